import { parseXml, XmlElement, XmlText } from '@rgrove/parse-xml';
import { LIMITS } from '../../scene/model/limits';

/** Plain data. No part of a file ever becomes a node of the page. */
export interface SvgElement {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly parent: SvgElement | null;
  /** Its place among its parent's children, from 0. */
  readonly index: number;
  readonly children: SvgElement[];
  readonly text: string;
}

export interface SvgDocument {
  readonly root: SvgElement;
  /** In the file's order. */
  readonly elements: readonly SvgElement[];
  readonly byId: ReadonlyMap<string, SvgElement>;
}

export const MOST_DEPTH = 200;

const TOO_LARGE = `The SVG is larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB.`;
const CUT_SHORT = 'The SVG ends before its closing </svg>: the file may have been cut short.';
const TOO_DEEP = `The SVG is nested more than ${MOST_DEPTH} deep.`;

/** Illustrator declares entities for its styles. They are filled in once, and never fetched. */
function entityResolver(text: string): (entity: string) => string | undefined {
  const declarations = text.matchAll(/<!ENTITY\s+([\w.-]+)\s+(?:"([^"<]*)"|'([^'<]*)')/g);
  const values = new Map([...declarations].map(([, name, a, b]) => [`&${name};`, a ?? b]));
  let size = text.length;
  return (entity) => {
    const value = values.get(entity);
    size += value?.length ?? 0;
    if (size > LIMITS.fileBytes) throw new Error(TOO_LARGE);
    return value;
  };
}

/** Whether it ends within its opening lines, or with an `svg` element still open. */
function isCutShort(text: string): boolean {
  const count = (tag: RegExp): number => text.match(tag)?.length ?? 0;
  if (text.startsWith('<') && !/<[a-z][^<>]*>/i.test(text)) return true;
  return count(/<(\w+:)?svg\b[^<>]*(?<!\/)>/g) > count(/<\/(\w+:)?svg\s*>/g);
}

function parseRoot(text: string): XmlElement {
  try {
    const options = { ignoreUndefinedEntities: true, resolveUndefinedEntity: entityResolver(text) };
    return parseXml(text, options).root!;
  } catch (error) {
    if (error instanceof RangeError) throw new Error(TOO_DEEP);
    if (!(error instanceof Error) || error.name !== 'XmlError') throw error;
    if (isCutShort(text)) throw new Error(CUT_SHORT);
    throw new Error(`The SVG is not well-formed XML: ${error.message.split('\n')[0]}.`);
  }
}

export function svgParse(text: string): SvgDocument {
  if (text.length > LIMITS.fileBytes) throw new Error(TOO_LARGE);
  if (text.trim() === '') throw new Error('The SVG is empty.');
  const source = parseRoot(text.trim());
  const prefix = /^(.*:)?svg$/.exec(source.name);
  if (!prefix) throw new Error(`This is not an SVG: it begins with <${source.name}>.`);

  const elements: SvgElement[] = [];
  const byId = new Map<string, SvgElement>();
  function convert(node: XmlElement, parent: SvgElement | null, depth: number): SvgElement {
    if (depth > MOST_DEPTH) throw new Error(TOO_DEEP);
    const element: SvgElement = {
      name: node.name.replace(prefix?.[1] ?? '', ''),
      attributes: new Map(Object.entries(node.attributes)),
      parent,
      index: parent?.children.length ?? 0,
      children: [],
      text: node.children.map((child) => (child instanceof XmlText ? child.text : '')).join(''),
    };
    elements.push(element);
    const id = element.attributes.get('id');
    if (id !== undefined && !byId.has(id)) byId.set(id, element);
    for (const child of node.children) {
      if (child instanceof XmlElement) element.children.push(convert(child, element, depth + 1));
    }
    return element;
  }
  return { root: convert(source, null, 1), elements, byId };
}

/** What `url(#id)` names. Anything in another file is never followed. */
export function urlTarget(document: SvgDocument, value: string): SvgElement | undefined {
  const id = /^url\(\s*["']?#([^"')\s]+)/i.exec(value)?.[1];
  return id === undefined ? undefined : document.byId.get(id);
}

export function hrefTarget(document: SvgDocument, element: SvgElement): SvgElement | undefined {
  const { attributes } = element;
  const name = attributes.has('href') ? 'href' : [...attributes.keys()].find(isPrefixedHref);
  const href = attributes.get(name ?? 'href')?.trim();
  return href?.startsWith('#') ? document.byId.get(href.slice(1)) : undefined;
}

function isPrefixedHref(name: string): boolean {
  return name.endsWith(':href');
}
