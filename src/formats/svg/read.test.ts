import { describe, expect, it } from 'vitest';
import { boundsOfPoints } from '../../geometry/bounds';
import { polygonArea } from '../../geometry/polygon';
import { svgRead } from './read';
import { reportText } from './report';

const svg = (content, attributes = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;
const islands = (content, attributes) => svgRead(svg(content, attributes)).islands;
const areas = (content, attributes) =>
  islands(content, attributes).map((i) => polygonArea(i.polygon));
const boundsOf = (content, attributes) =>
  Object.values(boundsOfPoints(islands(content, attributes)[0].polygon.outline));

const SQUARE = '<rect width="10" height="10"/>';
const NESTED = 'M0 0H30V30H0Z M10 10H20V20H10Z';

describe('shapes', () => {
  it.each([
    ['<rect width="40" height="20" rx="99"/>', 200 * Math.PI],
    ['<rect width="40" height="20" ry="5"/>', 700 + 25 * Math.PI],
    ['<rect width="1in" height="3pt"/>', 384],
    ['<circle r="0.01"/>', 1e-4 * Math.PI],
    ['<circle r="5000"/>', 25e6 * Math.PI],
    ['<ellipse rx="30" ry="2"/>', 60 * Math.PI],
    ['<polygon points="0,0 10-10 2e1,0 7"/>', 100],
    ['<polyline points="0 0 10 0 10 10"/>', 50],
    ['<path d="M0 0Q50 4 100 0"/>', 400 / 3],
    ['<path d="M0 0C0 50 100 50 100 0"/>', 3000],
    ['<path d="m0 0a1 1 0 0120 0z"/>', 50 * Math.PI],
  ])('gives %s its area to 0.1%%', (content, area) => {
    expect(Math.abs(areas(content)[0] / area - 1)).toBeLessThan(1e-3);
  });

  it('obeys both fill rules', () => {
    expect(areas(`<path d="${NESTED}"/>`)).toEqual([900]);
    expect(areas('<path d="M0 0H30V30H0Z M10 10V20H20V10Z"/>')).toEqual([800]);
    expect(areas(`<g fill-rule="evenodd"><path d="${NESTED}"/></g>`)).toEqual([800]);
  });

  it('makes an island of each separate part, also within a hole', () => {
    const path = `<path fill-rule="evenodd" d="${NESTED} M14 14h2v2h-2z M40 0h5v5z"/>`;
    expect(areas(path).sort((a, b) => a - b)).toEqual([4, 12.5, 800]);
  });

  it('keeps only what shows of a shape under another', () => {
    expect(areas(`${SQUARE}<rect width="30" height="30"/>${SQUARE}`)).toEqual([800, 100]);
  });

  it('follows curves less closely where a shape would have too many points', () => {
    const scallops = 'a3 3 0 0 1 6 0'.repeat(500);
    const [{ polygon }] = islands(`<path d="M0 0${scallops}v9H0z"/>`);
    expect(polygon.outline.length).toBeLessThan(5000);
    expect(polygonArea(polygon) / (27_000 + 2250 * Math.PI)).toBeCloseTo(1, 2);
  });
});

describe('places', () => {
  it.each([
    [
      `<g transform="translate(100)"><g transform="scale(2\n3)">${SQUARE}</g></g>`,
      [100, 0, 120, 30],
    ],
    [`<g transform="translate(5-5),rotate(90 10 0)">${SQUARE}</g>`, [5, -15, 15, -5]],
    [`<g transform="matrix(-1 0 0 1 0 0) skewX(45)">${SQUARE}</g>`, [-20, 0, 0, 10]],
    [
      `<g style="transform: rotate(.5turn); transform-origin: 20px 20px">${SQUARE}</g>`,
      [30, 30, 40, 40],
    ],
    [
      `<defs><g id="a">${SQUARE}</g></defs><use href="#a" x="5" transform="scale(2)"/>`,
      [10, 0, 30, 20],
    ],
    [`<svg x="5" width="40" height="20" viewBox="0 0 10 10">${SQUARE}</svg>`, [15, 0, 35, 20]],
  ])('places %s', (content, bounds) => {
    expect(boundsOf(content)).toEqual(bounds);
  });

  it("is cropped by the root's view box, but not scaled or moved", () => {
    expect(boundsOf(SQUARE, 'width="500" height="500" viewBox="4 4 50 50"')).toEqual([
      4, 4, 10, 10,
    ]);
  });
});

describe('colours', () => {
  const gradient =
    '<linearGradient id="g"><stop stop-color="#000"/><stop style="stop-color:#888"/></linearGradient>';

  it.each([
    ['', '', '#000000'],
    ['', 'fill=" RebeccaPurple "', '#663399'],
    ['', 'fill="rgb(100% 0% 0% / 50%)"', '#ff0000'],
    ['', 'fill="red" style="fill: #0F0"', '#00ff00'],
    ['', 'fill="currentColor" color="blue"', '#0000ff'],
    ['', 'style="fill: var(--missing, blue)"', '#0000ff'],
    ['', 'fill="url(https://example.com/a.svg#g) blue"', '#0000ff'],
    [
      '<style><![CDATA[.a{fill:blue} rect{fill:red}]]></style>',
      'class="b a" fill="lime"',
      '#0000ff',
    ],
    ['<style>rect{fill:blue !important}</style>', 'style="fill:red"', '#0000ff'],
    [
      '<style>:root{--c:blue} @media print{rect{fill:red}}</style>',
      'style="fill:var(--c)"',
      '#0000ff',
    ],
    ['', 'fill="reed"', '#000000'],
    ['', 'fill="blue" style="fill: #12345"', '#0000ff'],
    ['<style>rect{fill:blue; fill:rgb(1,2)} svg rect{fill:ff0000}</style>', '', '#0000ff'],
    ['<style>svg{fill:blue}</style>', 'fill="undefined"', '#0000ff'],
    ['<style>svg{fill:blue; --c:12px}</style>', 'fill="red" style="fill:var(--c)"', '#0000ff'],
    ['<style>svg{color:blue}</style>', 'fill="currentColor" color="null"', '#0000ff'],
    ['', 'fill="oklch(0.452 0.3133 264.05)"', '#0000ff'],
    ['', 'fill="blue" style="fill:color(display-p3 0 0 1)"', '#0000ff'],
    ['', 'fill="color-mix(in srgb, red, blue)"', '#808080'],
    [`${gradient}<radialGradient id="h" href="#g"/>`, 'fill="url(#h)"', '#444444'],
  ])('reads %s %s', (before, attributes, color) => {
    expect(islands(`${before}<rect width="9" height="9" ${attributes}/>`)[0].color).toBe(color);
  });

  it.each([
    'fill="none"',
    'fill="transparent"',
    'fill="none" style="fill:reed" stroke="reed"',
    'opacity="0"',
    'fill-opacity="0%"',
    'display="none"',
    'visibility="hidden"',
  ])('finds nothing under %s', (attributes) => {
    expect(islands(`<g ${attributes}>${SQUARE}</g>`)).toEqual([]);
  });
});

describe('files', () => {
  it('reports what it skips', () => {
    const { notes } = svgRead(
      svg(`<text>a</text><text>b</text><image href="a.png"/>
        <use href="other.svg#a"/><path d="M0 0H9V9 L oops"/><script>alert(1)</script>`),
    );
    expect(reportText(notes)).toBe(
      'Skipped 2 pieces of text, 1 image, ' +
        '1 reference to something not in the file and 1 faulty end of a path.',
    );
  });

  it.each([
    `\uFEFF\r\n<?xml version="1.0"?><!-- a -->${svg(SQUARE)}\r\n`,
    '<s:svg xmlns:s="http://www.w3.org/2000/svg"><s:rect width="10" height="10"/></s:svg>',
    `<!DOCTYPE svg [<!ENTITY ten "10">]>${svg('<rect width="&ten;" height="&ten;"/>')}`,
    svg(`<switch><foreignObject requiredExtensions="x"/>${SQUARE}<circle r="99"/></switch>`),
    svg(`<g id="a">${SQUARE}<use href="#a" x="20"/></g>`),
  ])('finds one square in %s', (text) => {
    expect(svgRead(text).islands.map(({ polygon }) => polygonArea(polygon))).toEqual([100]);
  });

  it('says that a file was cut short, wherever that was', () => {
    const text = `<?xml version="1.0"?><!-- a -->${svg(`<svg id="&amp;">${SQUARE}</svg><svg/>`)}`;
    for (let end = 1; end < text.length; end++) {
      expect(() => svgRead(text.slice(0, end))).toThrow('cut short');
    }
  });

  const doubling = Array.from(
    { length: 40 },
    (_, i) => `<g id="${i}">${`<use href="#${i + 1}"/>`.repeat(2)}</g>`,
  );

  it.each([
    [/not well-formed XML.*line 1/, '<svg><rect></svg>'],
    [/not well-formed XML/, '<svg a=b/>'],
    [/not well-formed XML/, 'a few words'],
    [/is empty/, ''],
    [/not an SVG.*<html>/, '<html/>'],
    [/nested more than 200 deep/, svg('<g>'.repeat(50_000) + '</g>'.repeat(50_000))],
    [/too many elements/, svg(doubling.join(''))],
    [/±100,000 px/, svg('<rect width="1e999" height="5"/><rect width="1e9" height="5"/>')],
  ])('refuses with %s', (message, text) => {
    expect(() => svgRead(text)).toThrow(message);
  });
});
