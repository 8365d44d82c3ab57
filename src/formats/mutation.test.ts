import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runFold } from '../scene/run/run';
import { parseScene } from '../scene/schema/parse';
import { decompressJson } from './link/compression';
import { sealFragment, unsealLink } from './link/envelope';
import { readSource } from './source';
import { frozenText } from './testing/frozen';
import { linkHolding } from './testing/links';

const EACH = 2000;

const file = frozenText('typed.json');
const labs = frozenText('labs-typed.json');
const sliders = frozenText('player-typed.json');
const link = frozenText('replay-link.txt').trim();
const payload = JSON.stringify(decompressJson(unsealLink(link)));

// prettier-ignore
const VALUES = ['null', 'true', '0', '-1', '0.5', '1e308', '1e999', '1e-320', '4294967296', '""',
  '"x"', '"__proto__"', '"default"', '"hero"', '[]', '{}', '[[]]', '[0,0]', '{"__proto__":{}}'];
const SCRAPS = ['', ...Array.from('{}[]",:.-_%#\\/* \n\0aZ9é'), ...VALUES];
const TOKEN = /"(?:[^"\\]|\\.)*"|-?[\d.e+-]+(?<=\d)|true|false|null|\[[^[\]{}]*\]/g;

const anyPlace = fc.noBias(fc.nat());
const anyChanges = fc.array(fc.tuple(anyPlace, fc.nat(6), fc.noBias(fc.nat(255))), {
  minLength: 1,
  maxLength: 2,
});

type Change = [place: number, length: number, pick: number];

function spliced(text: string, [place, length, pick]: Change): string {
  const at = place % (text.length + 1);
  const tail = length === 6 ? '' : text.slice(at + length);
  return text.slice(0, at) + SCRAPS[pick % SCRAPS.length] + tail;
}

/** Keeps the JSON well formed, mostly, so that the mutation reaches the schema. */
function revalued(text: string, [place, , pick]: Change): string {
  const tokens = [...text.matchAll(TOKEN)].filter(
    ({ 0: token, index }) => text[index + token.length] !== ':',
  );
  const { 0: token, index } = tokens[place % tokens.length]!;
  return text.slice(0, index) + VALUES[pick % VALUES.length] + text.slice(index + token.length);
}

function withBytes(bytes: Uint8Array, changes: Change[]): Uint8Array {
  const copy = bytes.slice();
  for (const [place, , pick] of changes) copy[place % copy.length] = pick;
  return copy;
}

const packed = unsealLink(link);

const MUTATIONS: [string, (changes: Change[]) => unknown][] = [
  ['the text of a file', (changes) => changes.reduce(spliced, file)],
  ['the values in a file', (changes) => changes.reduce(revalued, file)],
  ['the values in a file of forces and trials', (changes) => changes.reduce(revalued, labs)],
  ['the values in a file of sliders', (changes) => changes.reduce(revalued, sliders)],
  ['the text of a link', (changes) => changes.reduce(spliced, link)],
  ['the bytes under a checksum', (changes) => `#${sealFragment(withBytes(packed, changes))}`],
  ['the values in a link', (changes) => linkHolding(changes.reduce(revalued, payload))],
];

test.each(MUTATIONS)(`${EACH} mutations of %s each open or get a clear error`, (_name, mutate) => {
  const errors = new Set<string>();
  for (const changes of fc.sample(anyChanges, { seed: 11, numRuns: EACH })) {
    let recording;
    try {
      ({ recording } = readSource(mutate(changes)));
    } catch (error) {
      // A TypeError, RangeError or SyntaxError would be a crash, not a refusal.
      if (!(error instanceof Error) || error.constructor !== Error) throw error;
      errors.add(error.message);
      continue;
    }
    expect(parseScene(runFold(recording.start, recording.run)).version).toBe(1);
  }
  expect(errors.size).toBeGreaterThan(1);
  const unclear = /undefined|\[object|Invalid input|Cannot read|\n/;
  expect([...errors].filter((text) => unclear.test(text) || text.length > 400)).toEqual([]);
});
