import { expect, it } from 'vitest';
import { svgParse } from './document';
import { ruleFinder } from './selectors';

const { elements } = svgParse(`<svg id="root">
  <g id="left" class="layer  big"><rect id="a" class="big 1st" lang="en-GB"/><circle id="b" data-n=""/>
    <g id="inner" class="layer"><rect id="c" data-n="ab-cd"/></g></g>
  <rect id="d" data-n="AB"/><rect id="e" d="${'M0 0 '.repeat(20)}z"/></svg>`);

it.each([
  ['.big', 'left a'],
  ['.\\31 st', 'a'],
  ['#c', 'c'],
  ['*:root', 'root'],
  ['.layer rect', 'a c'],
  ['#left > rect', 'a'],
  ['#left > #b + g > *', 'c'],
  ['#a + *', 'b'],
  ['#left + * + *', 'e'],
  ['#a ~ *', 'b inner'],
  ['[data-n]', 'b c d'],
  ['[data-n=""]', 'b'],
  ['[data-n="AB"]', 'd'],
  ['[data-n^="ab" i]', 'c d'],
  ['[data-n^="ab"]', 'c'],
  ['[data-n$="cd"]', 'c'],
  ['[data-n*="b-c"]', 'c'],
  ['[d*="0 z"]', 'e'],
  ['[lang|="en"]', 'a'],
  ['rect:not(.big)', 'c d e'],
  [':nth-child(2)', 'b d'],
  ['rect:nth-child(odd)', 'a c e'],
  [':nth-of-type(2)', 'e'],
  ['rect:unheard-of', ''],
])('%s styles "%s"', (selector, ids) => {
  const rulesFor = ruleFinder(elements, [{ selector }]);
  const styled = elements.filter((element) => rulesFor(element).length > 0);
  expect(styled.map(({ attributes }) => attributes.get('id')).join(' ')).toBe(ids);
});

it('gives each rule once, in the order given', () => {
  const rules = ['.layer *', '#c', 'rect', '#inner > *'].map((selector) => ({ selector }));
  expect(ruleFinder(elements, rules)(elements[5])).toEqual(rules);
});

it.each(['.n#', '[id="n#"]', '[id*="n#"]', 'svg .n# rect', '.n# + g'])(
  'looks at an element no more often among many rules like %s',
  (pattern) => {
    const looksEach = (count) => {
      const numbers = Array.from({ length: count }, (_, n) => String(n + 1000));
      const groups = numbers.map((n) => `<g id="n${n}" class="n${n}"><rect/></g>`);
      const all = svgParse(`<svg>${groups.join('')}</svg>`).elements;
      let looks = 0;
      for (const { attributes } of all) {
        const get = attributes.get.bind(attributes);
        attributes.get = (name) => (looks++, get(name));
      }
      all.forEach(
        ruleFinder(
          all,
          numbers.map((n) => ({ selector: pattern.replace('#', n) })),
        ),
      );
      return looks / count;
    };
    expect(looksEach(200)).toBeLessThan(1.1 * looksEach(20));
  },
);
