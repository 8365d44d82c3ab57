import { AttributeAction, SelectorType, type AttributeSelector, type Selector } from 'css-what';
import { groupBy } from '../../geometry/grouping';
import { memoize } from '../../geometry/memo';
import type { SvgElement } from './document';

export type Group = readonly SvgElement[];

/** The parts of an attribute's text, one of which must be the selector's value. */
function partsCompared({ action, value: { length } }: AttributeSelector, text: string): string[] {
  if (action === AttributeAction.Element) return text.split(/\s+/);
  if (action === AttributeAction.Any)
    return Array.from({ length: text.length - length + 1 }, (_, at) => text.slice(at, at + length));
  if (action === AttributeAction.End) return [text.slice(-length)];
  return [action === AttributeAction.Equals ? text : text.slice(0, length)];
}

/** Characters. Listing every stretch of a longer text, such as a path's, would cost more than it saves. */
const LONGEST_SEARCHED = 64;

function longAttributes({ attributes }: SvgElement): string[] {
  return [...attributes].flatMap(([name, text]) => (text.length > LONGEST_SEARCHED ? name : []));
}

const placesByName = memoize((siblings: Group) => {
  const namesakes = [...groupBy(siblings, ({ name }) => [name]).values()];
  return new Map(namesakes.flatMap((group) => group.map((one, place) => [one, place])));
});

/** For the pseudo-classes that name a place among siblings: an element's, from 0. */
const PLACES = new Map<string, (element: SvgElement) => number>([
  ['nth-child', ({ index }) => index],
  ['nth-of-type', (one) => (one.parent ? placesByName(one.parent.children).get(one)! : 0)],
]);

const NOBODY: Group = [];

/** Finds the elements that one simple selector may match, without trying each. */
export class ElementGroups {
  readonly #elements: Group;
  readonly #indexes = new Map<string, Map<string, Group>>();

  constructor(elements: Group) {
    this.#elements = elements;
  }

  /** It may hold more than match. The same question gets the same array. */
  of(part: Selector): Group {
    if (part.type === SelectorType.Attribute) return this.#withAttribute(part);
    if (part.type === SelectorType.Tag) return this.#find('name', part.name, ({ name }) => [name]);
    if (part.type !== SelectorType.Pseudo) return this.#elements;
    if (part.name === 'root')
      return this.#find('root', 'root', ({ parent }) => (parent ? [] : ['root']));
    const placeOf = PLACES.get(part.name);
    if (!placeOf || typeof part.data !== 'string' || !/^[1-9]\d*$/.test(part.data))
      return this.#elements;
    return this.#find(part.name, part.data, (element) => [String(placeOf(element) + 1)]);
  }

  #withAttribute(part: AttributeSelector): Group {
    const { name, action, value, ignoreCase } = part;
    if (action === AttributeAction.Not || (value === '' && action !== AttributeAction.Exists))
      return this.#elements;
    const holders = this.#find('attributes', name, ({ attributes }) => attributes.keys());
    if (action === AttributeAction.Exists || ignoreCase === true) return holders;
    if (action === AttributeAction.Any && this.#find('long', name, longAttributes) !== NOBODY)
      return holders;
    const keysOf = ({ attributes }: SvgElement): string[] =>
      partsCompared(part, attributes.get(name)!);
    return this.#find(`${action} ${value.length} ${name}`, value, keysOf, holders);
  }

  #find(
    index: string,
    key: string,
    keysOf: (element: SvgElement) => Iterable<string>,
    among = this.#elements,
  ): Group {
    if (!this.#indexes.has(index)) this.#indexes.set(index, groupBy(among, keysOf));
    return this.#indexes.get(index)!.get(key) ?? NOBODY;
  }
}
