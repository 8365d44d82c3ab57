import fc from 'fast-check';
import { expect, it } from 'vitest';
import { logOf, worldAfter } from '../../library/inspect/testing/game';
import { buildTape, tapeBody, tapeHit } from '../../scene/tape/testing/build';
import { frozenText } from '../testing/frozen';
import { GameMessageReader } from './live-reader';
import { readTape } from './read';
import { writeTape } from './write';

const FILE = frozenText('recording.json');

it('opens the frozen recording as it first did', () => {
  const tape = readTape(FILE);
  expect(logOf(tape)).toEqual([
    '1 start allié+floor',
    '1 start floor+table',
    '5 start allié+bullet',
    '5 removed allié+bullet',
    '7 filter allié+floor',
  ]);
  expect(tape.steps[5].hits).toMatchObject([{ normal: [1, 0], speed: expect.closeTo(356.4) }]);
  expect(tape.steps[0].joints).toMatchObject([{ type: 'rod', length: 50 }]);
  expect(tape.categories).toContainEqual({ name: 'shot', bit: 2 });
  const { motions, bodies, gravity, joints, warnings } = worldAfter(tape.steps);
  expect([...motions.subarray(8, 10)]).toEqual([5.870685806669794, 89.93254562848665]);
  expect(bodies.get(1).bits).toEqual({ category: 2, mask: 4, group: 0 });
  expect(bodies.get(2).body).toMatchObject({ shape: { type: 'compound' }, sensors: [{}] });
  expect([gravity, joints.size, warnings.size]).toEqual([[0, 500], 0, 1]);
  expect(readTape(writeTape(tape))).toEqual(tape);
});

it('opens a file that an editor or a formatter has saved again', () => {
  const sorted = (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value;
  const text = JSON.stringify(JSON.parse(FILE), sorted, '\t').replaceAll('\n', '\r\n');
  expect(readTape(`\ufeff${text}`)).toEqual(readTape(FILE));
});

it.each([
  ['cut short', FILE.slice(0, 3000), 'cut short'],
  ['without its end', FILE.slice(0, FILE.lastIndexOf('\n]')), 'cut short'],
  ['edited', FILE.replace('"mask":4,', '"mask":5,'), 'changed after it was recorded'],
  ['short of a step', FILE.split('\n').toSpliced(3, 1).join('\n'), 'changed after it was recorded'],
  ['mistyped', FILE.replace('"width":2000', '"width":-1'), 'body "1", shape.width: must be more'],
  ['garbled', FILE.replace('"motions":"A', '"motions":"?'), 'step 0, motions: cannot be unpacked'],
  ['newer', FILE.replace('"version":1', '"version":2') + '!', 'made by a newer Bitslice'],
  ['too large', FILE.padEnd(64 * 2 ** 20 + 1), 'larger than the limit of 64 MB'],
  ['a scene', frozenText('saved.json'), 'not a Bitslice recording'],
])('names the cause for a file that is %s', (_name, text, cause) => {
  expect(() => readTape(text)).toThrow(cause);
});

const pin = { id: 'j', type: 'pin', a: '0', anchorA: [0, 0], anchorB: [0, 0] };

it.each([
  [{ hits: [tapeHit(0, 7)] }, 'hits[0]: there is no body in slot 7'],
  [{ hits: [tapeHit(0, 0)] }, 'cannot touch itself'],
  [{ hits: [tapeHit(0, 1), tapeHit(1, 0)] }, 'touch already'],
  [{ partings: [{ a: 0, b: 1, reason: 'removed' }] }, 'do not touch'],
  [{ goneBodies: [0] }, 'still has a contact or a joint'],
  [{ goneJoints: ['k'] }, 'there is no joint "k"'],
  [{ joints: [{ ...pin, b: '9' }] }, 'there is no body "9"'],
  [{ bodies: [tapeBody(2, 'c')] }, 'has no pose'],
  [{ bodies: [tapeBody(2, 'c', { id: '1' })] }, 'another body has this id'],
  [{ bodies: [tapeBody(1, 'c', { id: '5' })] }, 'holds the body "1" already'],
  [{ moves: [[1, NaN]] }, 'motions: holds NaN'],
  [{ delta: -1 }, 'delta: must be 0 or more'],
])('refuses a step that cannot follow, in a file or a message: %#', (step, cause) => {
  const start = { bodies: [tapeBody(0, 'a'), tapeBody(1, 'b')], joints: [pin], moves: [[0], [1]] };
  const tape = buildTape(start, step);
  expect(() => readTape(writeTape(tape))).toThrow(cause);
  const reader = new GameMessageReader();
  expect(() => reader.read({ bitslice: 1, type: 'tape', seconds: 1, ...tape })).toThrow(cause);
  const more = { bitslice: 1, type: 'steps', steps: buildTape({}).steps };
  expect(() => reader.read(more)).toThrow('no recording for them to follow');
});

it('gives the same recording or a plain refusal, whatever is done to the text', () => {
  const original = readTape(FILE);
  const put = fc.constantFrom('', '0', '7', '-', 'A', '"', ',', '}', 'null', '[]', '1e999', '\0');
  fc.assert(
    fc.property(fc.nat(FILE.length), fc.nat(3), put, (at, length, text) => {
      let tape;
      try {
        tape = readTape(FILE.slice(0, at) + text + FILE.slice(at + length));
      } catch (error) {
        expect(error.message).toMatch(/^This (recording|is not a Bitslice recording)/);
        expect((error.cause ?? error).name).toBe('Error');
        return;
      }
      expect(tape).toEqual(original);
    }),
    { seed: 19, numRuns: 300 },
  );
});
