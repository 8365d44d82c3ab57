import { expect, test } from 'vitest';
import { runMarks } from './marks';

const cut = (step: number) => ({ type: 'cut', step, bodies: [], joints: [] }) as const;
const edit = (step: number) => ({ type: 'edit', step, edits: [] }) as const;

test('cuts and edits get marks, and drags do not', () => {
  expect(runMarks([edit(0), edit(0), cut(0), { type: 'release', step: 5 }, cut(30)])).toEqual([
    { type: 'edit', step: 0, count: 2 },
    { type: 'cut', step: 0, count: 1 },
    { type: 'cut', step: 30, count: 1 },
  ]);
});

test('a long run has few marks, which stand for every command', () => {
  const marks = runMarks(Array.from({ length: 100_000 }, (_, step) => cut(step)));
  expect(marks.length).toBeLessThanOrEqual(200);
  expect(marks.reduce((sum, { count }) => sum + count, 0)).toBe(100_000);
});

test('a drive is one mark, from its first press to its last release', () => {
  const key = (step: number, down: boolean) => ({ type: 'key', step, code: 'KeyA', down }) as const;
  const run = [key(10, true), cut(20), key(400, false), key(450, true), key(460, false)];
  expect(runMarks([...run, key(900, true), key(910, false)])).toEqual([
    { type: 'drive', step: 10, until: 460, count: 1 },
    { type: 'cut', step: 20, count: 1 },
    { type: 'drive', step: 900, until: 910, count: 1 },
  ]);
});
