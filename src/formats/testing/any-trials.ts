import fc from 'fast-check';
import { QUANTITIES } from '../../scene/model/measures';
import { MEASURES, TRANSFORMS, type Trials } from '../../scene/model/trials';
import { packValues } from '../../scene/trials/curve';
import { anyName, between, on, optional, some } from './any-value';

const numberName = { target: anyName, field: anyName };
const numbers = some(fc.record({ ...numberName, value: between(-1e6, 1e6) }));
const transform = fc.constantFrom(...TRANSFORMS);

const line = fc
  .tuple(
    fc.constantFrom(...QUANTITIES),
    fc.oneof(optional({ body: anyName }), fc.record({ joint: anyName })),
  )
  .map(([quantity, subject]) => ({ quantity, ...subject }));

const curve = fc
  .tuple(line, fc.array(fc.option(between(-1e4, 1e4)), { minLength: 1 }))
  .map(([name, values]) => ({ ...name, ...packValues(values) }));

const run = fc.record(
  {
    number: fc.integer({ min: 1 }),
    values: numbers,
    rest: fc.nat(),
    curves: some(curve),
    passing: on,
  },
  { requiredKeys: ['number', 'values', 'rest', 'curves'] },
);

export const anyTrials = optional({
  measure: fc.constantFrom(...MEASURES),
  of: line,
  span: fc.tuple(between(0, 5), between(6, 60)),
  against: fc.record(numberName),
  x: transform,
  y: transform,
  shared: numbers,
  runs: fc.uniqueArray(run, { selector: ({ number }) => number, maxLength: 3 }),
} satisfies Record<keyof Trials, unknown>);
