import { describe, expect, test } from 'vitest';
import { PRECISE_ENGINE } from '../engines/catalogue';
import { openOn, TEXTBOOK } from './testing/textbook/table';

const goals = TEXTBOOK.flatMap(({ name, trials, tolerance, matterTolerance }) => [
  { name, trials, engine: PRECISE_ENGINE, tolerance },
  ...(matterTolerance === undefined
    ? []
    : [{ name, trials, engine: 'matter' as const, tolerance: matterTolerance }]),
]);
const opens = { matter: openOn('matter'), box2d: openOn('box2d') };

describe.each(goals)('$name, on $engine', ({ trials, engine, tolerance }) => {
  test.each(trials)('$name', async ({ error }) => {
    expect(await error(opens[engine])).toBeLessThanOrEqual(tolerance);
  });
});
