import { describe, expect, it } from 'vitest';
import { polygonArea } from '../../geometry/polygon';
import { svgBodies } from './bodies';
import cases from './fixtures/cases.json';
import { svgShapes } from './shapes';

const DROP = { centre: [0, 0], size: 240 };

const svg = (content, attributes = 'viewBox="0 0 100 100"') =>
  `<svg ${attributes}>${content}</svg>`;
const bodiesOf = (text, fit) => svgBodies(svgShapes(text, fit).shapes, 'default', new Set());
const areasOf = (text, fit) => bodiesOf(text, fit).map(({ shape }) => polygonArea(shape));
const near = (areas) => areas.map((area) => expect.toSatisfy((a) => Math.abs(a / area - 1) < 0.01));
const times = (count, part) => Array.from({ length: count }, (_, i) => part(i)).join(' ');

const square = (more = '') => `<rect x="30" y="30" width="40" height="40" ${more}/>`;
const page = (more = '') => `<rect width="100" height="100" ${more}/>`;
const band = (more) => `<rect x="45" y="30" width="10" height="40" ${more}/>`;

it.each(cases)('reads $name', ({ svg: text, bodies, area }) => {
  const areas = areasOf(text);
  expect(areas).toHaveLength(bodies);
  expect([areas.reduce((sum, part) => sum + part)]).toEqual(near([area]));
});

describe('masks', () => {
  const white = `<mask id="m">${square('fill="#fff"')}</mask>`;
  const masked = page('mask="url(#m)"');

  it.each([
    [`${white}${masked}`, [1600]],
    [`${white}<style>.a{mask:url("#m")}</style><g class="a">${page()}</g>`, [1600]],
    [`${white}${page('style="mask-image:url(#m)"')}`, [1600]],
    [`${white}<defs>${page('id="p"')}</defs><use href="#p" mask="url(#m)" x="50"/>`, [400 * 2]],
    [`${white}<g transform="scale(.5)">${masked}</g>`, [400]],
    [`<mask id="m" mask-type="alpha">${square()}</mask>${masked}`, [1600]],
    [`<mask id="m">${page('fill="white"')}${square()}</mask>${masked}`, [8400]],
    [`<mask id="m">${square('fill="#ccc"')}${band('')}</mask>${masked}`, [600, 600]],
    [`<mask id="m"><path d="M0 9H50" stroke="#fff"/></mask>${masked}`, [50]],
    [`<mask id="m" width=".6">${page('fill="#fff"')}</mask>${masked}`, [5000]],
    [`<mask id="m">${page()}</mask>${square()}${masked}`, [1600]],
    [`<mask id="m">${square('fill="#fff" mask="url(#m)"')}</mask>${masked}`, [1600]],
  ])('applies %s', (content, areas) => {
    expect(areasOf(svg(content))).toEqual(near(areas));
  });

  it.each(['', '<mask id="m"><image href="a.png"/></mask>'])('keeps all under "%s"', (mask) => {
    expect(areasOf(svg(mask + masked))).toEqual([10_000]);
    expect(svgShapes(svg(mask + masked)).report).toContain('1 mask or clip that cannot be read');
  });
});

describe('strokes', () => {
  const line = (more, d = 'M20 50H80') =>
    `<path d="${d}" fill="none" stroke="red" stroke-width="10" ${more}/>`;

  it.each([
    [line(''), [600]],
    [line('stroke-linecap="square"'), [700]],
    [line('stroke-linecap="round"'), [600 + 25 * Math.PI]],
    [line('stroke-linecap="round"', 'M50 50h0'), [25 * Math.PI]],
    [line('stroke-linecap="square"', 'M50 50z'), [100]],
    [line('stroke-linecap="square"', `M10 50${'h1'.repeat(80)}`), [900]],
    [line('', 'M20 20h8v8'), [160]],
    [line('stroke-linejoin="bevel"', 'M20 20h8v8'), [147.5]],
    [line('stroke-miterlimit="1.4"', 'M20 20h8v8'), [147.5]],
    [line('stroke-linejoin="round"', 'M20 20h8v8'), [135 + 6.25 * Math.PI]],
    [line('', 'M20 20H60V60H20z'), [1600]],
    [line('stroke-dasharray="25 10"'), [250, 250]],
    [line('stroke-dasharray="30 20"', 'M20 20H60V60'), [300, 300]],
    [line('stroke-dasharray="100 60" stroke-dashoffset="10"', 'M20 20H60V60H20z'), [1000]],
    ['<circle cx="50" cy="50" r="9" fill="none" stroke="red" stroke-width="42"/>', [900 * Math.PI]],
    [line('transform="scale(1 .5)"'), [300]],
    [line('transform="scale(1 .5)" vector-effect="non-scaling-stroke"'), [600]],
    [line('transform="scale(1 3)" vector-effect="non-scaling-stroke"', 'M20 20H80'), [600]],
    [line('') + line('', 'M50 20V80'), [1100]],
    [line('id="a"') + line('id="b"', 'M50 20V80'), [250, 250, 600]],
    [square('stroke="red" stroke-width="20%"'), [3600]],
    [`<style>g{stroke:red;stroke-width:15pt}</style><g>${square()}</g>`, [3600]],
    [`<defs>${square('id="a"')}</defs><use href="#a" stroke="red" stroke-width="20"/>`, [3600]],
    [square('stroke="red" stroke-width="20" stroke-opacity=".1"'), [1600]],
    [square('stroke="red" stroke-width="0"'), [1600]],
  ])('widens %s', (content, areas) => {
    expect(areasOf(svg(content))).toEqual(near(areas));
  });

  it("keeps an icon's thin ring a ring", () => {
    const icon = svg(
      '<circle cx="12" cy="12" r="10" fill="none" stroke="red"/>',
      'viewBox="0 0 24 24"',
    );
    expect(areasOf(icon)).toEqual(near([20 * Math.PI]));
    expect(bodiesOf(icon, DROP).map(({ shape }) => shape.holes.length)).toEqual([1]);
  });
});

describe('hairlines', () => {
  const thin = (content) => svg(`<g fill="none" stroke="red">${content}</g>`);

  it.each([
    [square(), [1600]],
    [square('fill="transparent"'), [1600]],
    [square('fill="blue"'), [1600]],
    ['<polyline points="0 0 40 0 40 40 0 0"/>', [800]],
    ['<rect width="400" height="400" stroke-width="10" transform="scale(.1)"/>', [1600]],
    [square() + page(), [1600, 8400]],
    [square('fill="blue"') + page(), [1600]],
    [`${square('fill="blue"')}<path d="M30 50H70"/>`, [1600]],
    ['<path d="M30 50H70"/>', [40]],
  ])('reads %s', (content, areas) => {
    expect(areasOf(thin(content))).toEqual(near(areas));
  });

  it('says what it filled and widened on a drop', () => {
    const text = thin(`${square()}<path d="M0 9H100" stroke-width=".1"/>`);
    expect(svgShapes(text, DROP).report).toBe('Filled 1 thin outline. Widened 1 thin line.');
    expect(areasOf(text, DROP)).toEqual(near([96 * 96, 240 * 3]));
  });
});

describe('faint paint', () => {
  it.each([
    square() + band('opacity=".1"'),
    square() + band('fill="#ffffff66"'),
    square() + band('fill="rgba(0,0,0,.3)"'),
    `<style>.a{fill-opacity:20%}</style>${square()}${band('class="a"')}`,
    `${square()}<g opacity=".6">${band('opacity=".6"')}</g>`,
    `<linearGradient id="g"><stop/><stop stop-opacity="0"/></linearGradient>${square()}${band('fill="url(#g)"')}`,
    page('fill="#fff" fill-opacity=".01"') + square(),
    square() + page('opacity=".4"'),
  ])('is left out of %s', (content) => {
    expect(areasOf(svg(content))).toEqual([1600]);
    expect(svgShapes(svg(content)).report).toContain('Skipped 1 faint shape.');
  });

  it.each([
    [square('opacity=".1"'), [1600]],
    [`${square()}<rect width="9" height="9" opacity=".4"/>`, [1600, 81]],
    [square() + band('opacity=".8"'), [600, 600, 400]],
  ])('is a shape in %s', (content, areas) => {
    expect(areasOf(svg(content))).toEqual(areas);
  });
});

describe('a drop', () => {
  it('enlarges a drawing that would be mostly specks, and no other', () => {
    // At 240 px, each is 2 px wide.
    const dots = times(60, (i) => `<rect x="${(i * 238) / 59}" width="2" height="2"/>`);
    const bodies = bodiesOf(svg(dots, ''), { centre: [1000, 0], size: 240 });
    expect(bodies.map(({ shape }) => polygonArea(shape))).toEqual(near(Array(60).fill(8 * 8)));
    expect([bodies[0].position[0], bodies[59].position[0]]).toEqual(near([524, 1476]));
    const slab = '<rect y="10" width="240" height="50"/>';
    expect(areasOf(svg(dots + slab, ''), DROP)).toEqual(near([240 * 50]));
  });

  it.each([
    ['viewBox="0 0 4e6 4e6"', '<rect width="4e6" height="2e6"/>'],
    ['viewBox="0 0 1e12 1e12"', '<path d="M0 5e11H1e12" stroke="red" stroke-width="5e11"/>'],
    ['viewBox="5e6 5e6 20 10"', '<rect x="5e6" y="5e6" width="20" height="10"/>'],
    ['viewBox="0 0 2e-6 1e-6"', '<rect width="100%" height="100%"/>'],
    ['viewBox="0 0 200 100"', '<rect x="-1e6" y="-1e6" width="2e6" height="2e6"/>'],
    ['', '<rect width="2" height="1" transform="scale(1e9)"/>'],
    [
      'viewBox="0 0 1e6 1e6"',
      '<rect width="1e6" height="1e6" opacity=".01"/><path d="M0 0h2e3v1e3H0"/>',
    ],
  ])('scales %s %s to fit', (attributes, content) => {
    expect(areasOf(svg(content, attributes), DROP)).toEqual(near([240 * 120]));
  });
});

describe('heavy drawings', () => {
  const stroke = (more) => `<path fill="none" stroke="red" stroke-width="5" ${more}/>`;
  const scribble = times(2000, (i) => `${(i * 37) % 101} ${(i * i) % 97}`);
  const twice = (i) => page(`fill="#fff" mask="url(#m${i + 1})"`).repeat(2);

  it.each([
    ['strokes: the limit is 50,000', stroke('d="M0 0H99" stroke-dasharray="1e-7"')],
    ['A stroke crosses itself too often', stroke(`d="M${scribble}"`)],
    ['±100,000 px', stroke('d="M0 0H99" style="stroke-width:1e999"')],
    [
      'masks: the limit is 2,000',
      times(30, (i) => `<mask id="m${i}">${twice(i)}</mask>`) + twice(0),
    ],
  ])('refuses with "%s"', (message, content) => {
    expect(() => svgShapes(svg(content))).toThrow(message);
  });

  it('reads a blend of many shapes on one spot', () => {
    const blend = times(500, (i) => `<circle r="${1000 - i}"/>`);
    const areas = areasOf(svg(blend, ''));
    expect(areas).toHaveLength(500);
    expect([areas.reduce((sum, part) => sum + part)]).toEqual(near([1e6 * Math.PI]));
  });
});
