import { compile, type Options } from 'css-select';
import { isTraversal, parse, SelectorType, type Selector } from 'css-what';
import { appendTo } from '../../geometry/grouping';
import { memoize } from '../../geometry/memo';
import type { SvgElement } from './document';
import { ElementGroups, type Group } from './element-groups';

// Trying every rule on every element would be quadratic. So, as in a browser, each rule is filed
// under the rarest part of its selector, and is tried only near the elements that have that part.

/** What the element with that part is to the one that the rule styles. */
type Relation = 'self' | 'ancestor' | 'previous';

interface Entry<Rule> {
  readonly rule: Rule;
  readonly order: number;
  readonly matches: (element: SvgElement) => boolean;
}

interface Anchor {
  readonly relation: Relation;
  readonly group: Group;
}

function previousOf({ parent, index }: SvgElement): SvgElement | null {
  return parent?.children[index - 1] ?? null;
}

const SELECT_OPTIONS: Options<SvgElement, SvgElement> = {
  xmlMode: true,
  adapter: {
    isTag: (node): node is SvgElement => node !== null,
    getAttributeValue: (element, name) => element.attributes.get(name),
    hasAttrib: (element, name) => element.attributes.has(name),
    getChildren: (element) => element.children,
    getName: (element) => element.name,
    getParent: (element) => element.parent,
    getSiblings: (element) => element.parent?.children ?? [element],
    getText: (element) => element.text,
    prevElementSibling: previousOf,
    removeSubsets: (elements) => elements,
  },
};

const descendantCount: (group: Group) => number = memoize((group: Group) =>
  group.reduce((sum, { children }) => sum + children.length + descendantCount(children), 0),
);

/** How many elements a rule would be tried on. */
function reach({ relation, group }: Anchor): number {
  return relation === 'ancestor' ? descendantCount(group) : group.length;
}

function relationBefore({ type }: Selector, after: Relation | undefined): Relation | undefined {
  if (type === SelectorType.Descendant || type === SelectorType.Child) return 'ancestor';
  return type === SelectorType.Adjacent && after === 'self' ? 'previous' : undefined;
}

function rarestPart(parts: readonly Selector[], groups: ElementGroups, all: Group): Anchor {
  let rarest: Anchor = { relation: 'self', group: all };
  let relation: Relation | undefined = 'self';
  for (const part of parts.toReversed()) {
    if (isTraversal(part)) relation = relationBefore(part, relation);
    else if (relation) {
      const anchor = { relation, group: groups.of(part) };
      if (reach(anchor) < reach(rarest)) rarest = anchor;
    }
  }
  return rarest;
}

/** As in a browser, a selector that is not understood matches nothing. */
function understood(selector: string): [Selector[], Entry<unknown>['matches']] | undefined {
  try {
    return [parse(selector)[0]!, compile(selector, SELECT_OPTIONS)];
  } catch {
    return undefined;
  }
}

/** Gives the rules that match an element, in the order in which they are given. */
export function ruleFinder<Rule extends { readonly selector: string }>(
  elements: Group,
  rules: readonly Rule[],
): (element: SvgElement) => Rule[] {
  const groups = new ElementGroups(elements);
  const filed: Record<Relation, Map<Group, Entry<Rule>[]>> = {
    self: new Map(),
    ancestor: new Map(),
    previous: new Map(),
  };
  rules.forEach((rule, order) => {
    const [parts, matches] = understood(rule.selector) ?? [];
    if (!parts || !matches) return;
    const { relation, group } = rarestPart(parts, groups, elements);
    appendTo(filed[relation], group, { rule, order, matches });
  });
  const groupsOf = new Map<SvgElement | null, Group[]>();
  for (const group of new Set(Object.values(filed).flatMap((lists) => [...lists.keys()]))) {
    for (const element of group) appendTo(groupsOf, element, group);
  }
  const filedAt = (element: SvgElement | null, relation: Relation): Entry<Rule>[] =>
    groupsOf.get(element)?.flatMap((group) => filed[relation].get(group) ?? []) ?? [];

  return (element) => {
    const lists = [filedAt(element, 'self'), filedAt(previousOf(element), 'previous')];
    for (let up = element.parent; up; up = up.parent) lists.push(filedAt(up, 'ancestor'));
    return [...new Set(lists.flat())]
      .filter(({ matches }) => matches(element))
      .sort((a, b) => a.order - b.order)
      .map(({ rule }) => rule);
  };
}
