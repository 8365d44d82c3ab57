import { expect, test } from 'vitest';
import { decompressJson } from './link/compression';
import { unsealLink } from './link/envelope';
import { readSource } from './source';
import { frozenJson, frozenText } from './testing/frozen';
import { linkHolding } from './testing/links';

function refusal(source: unknown): string {
  try {
    readSource(source);
    return 'opened';
  } catch (error) {
    return (error as Error).message;
  }
}

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, at) => from + at);

const scene = frozenText('saved.json').trim();
const link = frozenText('replay-link.txt').trim();
const SMALL =
  '{"version": 1, /* é */ "title": "箱\\u00e9\\n", "x": [-1.5e+3, true, null], "y": {}}';

test.each([
  ['a scene', Buffer.from(scene), 1],
  ['every sort of token', Buffer.from(SMALL), 1],
  ['a scene under a comment', Buffer.from(`/* A note */ // and one more\n${SMALL}`), 1],
  ['UTF-16', Buffer.from(`\ufeff${SMALL}`, 'utf16le'), 4],
  ['a Markdown fence', Buffer.from(`\`\`\`json\n${SMALL}`), 9],
  ['a downloaded save', Buffer.from(frozenText('save.json')).subarray(0, 1500), 1],
  ['a link', Buffer.from(link), link.indexOf('#') + 1],
])('%s, cut at any byte, is said to be cut short', (_name, bytes, first) => {
  const refusals = range(first, bytes.length).map((end) => refusal(bytes.subarray(0, end)));
  expect(refusals.filter((text) => !text.includes('cut short'))).toEqual([]);
});

test('so is a download that was padded with zeros', () => {
  expect(refusal(scene.slice(0, 200).padEnd(900, '\0'))).toContain('cut short');
});

test.each([
  [
    '<!DOCTYPE html>\n<html><head><title>404 Not Found</title><style>a { color: #fff }</style>',
    /an HTML web page.*It says "404 Not Found"/,
  ],
  ['\ufeff<!-- x -->\n<HTML><a href="https://example.org/#top"><svg></svg>', /an HTML web page/],
  ['<?xml version="1.0"?><!DOCTYPE html PUBLIC "a"><html><h1>Gone</h1>', /HTML.*"Gone"/],
  ['<h1>502 Bad Gateway</h1>', /HTML.*"502 Bad Gateway"/],
  ['<?xml version="1.0"?><Error><Message>Access Denied</Message>', /XML.*"Access Denied"/],
])('the error page %j is called that', (page, message) => {
  expect(refusal(page)).toMatch(message);
});

test.each([
  ['404: Not Found', 'it reads "404: Not Found"'],
  ['<svg xmlns="http://www.w3.org/2000/svg"><use href="#v1"/></svg>', 'an SVG drawing, not a'],
  ['{"version": 1, "bodies": [}', 'not valid JSON at "}"'],
  [undefined, 'is missing'],
  [`<${link}>`, 'opened'],
  [`<plist><string>${link}</string></plist>`, 'opened'],
])('source %# is not mistaken for either', (source, message) => {
  expect(refusal(source)).toContain(message);
});

/** Each way to leave one field out. */
function withOneMissing(value: unknown): unknown[] {
  if (Array.isArray(value))
    return value.flatMap((item, at) => withOneMissing(item).map((less) => value.with(at, less)));
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, field]) =>
    [undefined, ...withOneMissing(field)].map((less) => ({ ...value, [key]: less })),
  );
}

const save = frozenJson('save.json');
const json = (value: unknown) => JSON.stringify(value);

test.each([
  ['a scene', frozenJson('typed.json'), json],
  ['a script’s object', frozenJson('typed.json'), (less: unknown) => less],
  ['a link', decompressJson(unsealLink(link)), (less: unknown) => linkHolding(json(less))],
  ['a save', save, json],
  ['a save’s run', JSON.parse(save.run), (less: unknown) => json({ ...save, run: json(less) })],
])('whatever is missing from %s, nothing is "undefined"', (_name, whole, write) => {
  const refusals = withOneMissing(whole).map((less) => refusal(write(less)));
  expect(refusals).toContainEqual(expect.stringContaining('is missing'));
  expect(refusals.filter((text) => /undefined|Invalid/.test(text))).toEqual([]);
});

test('a missing integer is missing', () => {
  expect(refusal({ version: 1, bodies: [], categories: [{ name: 'a' }] })).toBe(
    'categories[0] "a", bit: is missing',
  );
});
