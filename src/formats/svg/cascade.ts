import type { CssNode, List, Selector } from 'css-tree';
import parse from 'css-tree/parser';
import { memoize } from '../../geometry/memo';
import { colorFallback, isUnreadColor } from './color';
import type { SvgDocument, SvgElement } from './document';
import { ruleFinder } from './selectors';

/** An element's attributes, overridden by the CSS that applies to it. Nothing is inherited yet. */
export type Properties = ReadonlyMap<string, string>;

interface Declaration {
  readonly property: string;
  readonly value: string;
  readonly important: boolean;
}

interface Rule {
  readonly selector: string;
  readonly specificity: number;
  readonly declarations: readonly Declaration[];
}

const SPECIFICITY = new Map([
  ['IdSelector', 1e6],
  ['ClassSelector', 1e3],
  ['AttributeSelector', 1e3],
  ['PseudoClassSelector', 1e3],
  ['TypeSelector', 1],
]);

function declarationsOf(nodes: List<CssNode>): Declaration[] {
  return nodes.toArray().flatMap((node) => {
    if (node.type !== 'Declaration' || node.value.type !== 'Raw') return [];
    const property = node.property.startsWith('--') ? node.property : node.property.toLowerCase();
    const value = node.value.value.replace(/\/\*.*?\*\//gs, '').trim();
    return [{ property, value, important: node.important !== false }];
  });
}

function specificityOf(selector: Selector): number {
  return selector.children.reduce((sum, part) => {
    const universal = part.type === 'TypeSelector' && part.name === '*';
    return sum + (universal ? 0 : (SPECIFICITY.get(part.type) ?? 0));
  }, 0);
}

/** At-rules are left out, so `@import` fetches nothing and `@media` does not apply. */
function rulesOf(css: string): Rule[] {
  const sheet = parse(css, { parseValue: false, positions: true });
  if (sheet.type !== 'StyleSheet') return [];
  return sheet.children.toArray().flatMap((rule) => {
    if (rule.type !== 'Rule' || rule.prelude.type !== 'SelectorList') return [];
    const declarations = declarationsOf(rule.block.children);
    return rule.prelude.children.toArray().flatMap((selector) => {
      if (selector.type !== 'Selector' || !selector.loc) return [];
      const text = css.slice(selector.loc.start.offset, selector.loc.end.offset);
      return [{ selector: text, specificity: specificityOf(selector), declarations }];
    });
  });
}

function inlineDeclarations(style: string | undefined): Declaration[] {
  if (style === undefined) return [];
  const list = parse(style, { context: 'declarationList', parseValue: false });
  return list.type === 'DeclarationList' ? declarationsOf(list.children) : [];
}

/** `onUnreadColor` is called once for each colour of an element that cannot be read. */
export function cascadeOf(
  document: SvgDocument,
  onUnreadColor: () => void,
): (element: SvgElement) => Properties {
  const rules = document.elements
    .flatMap(({ name, text }) => (name === 'style' ? rulesOf(text) : []))
    .sort((a, b) => a.specificity - b.specificity);
  const rulesFor = ruleFinder(document.elements, rules);
  return memoize((element: SvgElement) => {
    const declarations = [
      ...rulesFor(element).flatMap((rule) => rule.declarations),
      ...inlineDeclarations(element.attributes.get('style')),
    ].sort((a, b) => Number(a.important) - Number(b.important));
    const properties = new Map<string, string>();
    const set = (name: string, value: string): void => {
      const isUnread = isUnreadColor(name, value);
      if (isUnread) onUnreadColor();
      properties.set(name, isUnread ? colorFallback(value, properties.get(name)) : value);
    };
    for (const [name, value] of element.attributes) set(name, value.trim());
    for (const { property, value } of declarations) if (value !== '') set(property, value);
    return properties;
  });
}
