import { describe, expect, test } from 'vitest';
import { parseScene } from '../schema/parse';
import { curveValues, packValues } from './curve';
import { pointsFit } from './fit';
import { measureValues } from './measure';

const sampled = (seconds, at) =>
  Array.from({ length: Math.round(seconds * 60) + 1 }, (_, step) => at(step / 60));
const kept = (values) => curveValues({ quantity: 'x', ...packValues(values) });

describe('a period', () => {
  test.each([0.37, 1.003, 2.84])('of %f s is right to 0.05%, also once it is kept', (period) => {
    for (const damping of [0, 0.02, 0.15])
      for (const offset of [0, -40])
        for (const phase of [0, 1, 2.5, 4])
          for (const swings of [3, 12]) {
            const values = sampled(swings * period, (time) => {
              const angle = (2 * Math.PI * time) / period;
              return offset + 0.3 * Math.exp(-damping * angle) * Math.cos(angle + phase);
            });
            for (const one of [values, kept(values)])
              expect(Math.abs(measureValues('period', one) / period - 1)).toBeLessThan(5e-4);
          }
  });

  test('takes one and a half swings from rest', () => {
    const swinging = (swings) => sampled(2.84 * swings, (time) => Math.cos(time / 0.452));
    expect(measureValues('period', swinging(1.6))).toBeCloseTo(2 * Math.PI * 0.452, 3);
    expect(measureValues('period', swinging(1.4))).toBeNull();
  });

  test.each([
    ['cusps', (time) => Math.abs(Math.sin((Math.PI * time) / 1.31))],
    ['jumps', (time) => Math.sign(Math.sin((2 * Math.PI * time) / 1.31))],
    ['a drift', (time) => 0.1 * time + Math.sin((2 * Math.PI * time) / 1.31)],
  ])('is found in a line with %s', (_, at) => {
    expect(measureValues('period', sampled(20, at))).toBeCloseTo(1.31, 2);
  });

  test.each([
    ['a steady value', () => 3],
    ['jitter', (time) => 3 + 1e-7 * Math.sin(9 * time)],
    ['a throw', (time) => time * (10 - time)],
    ['one swing', (time) => Math.cos(0.7 * time)],
    ['bounces that quicken', (time) => Math.abs(Math.cos(0.15 * time * time + time))],
    ['noise', (time) => (Math.sin(time * 12989.8) * 43758.5) % 1],
    ['a body that never exists', () => null],
  ])('is not found in %s', (_, at) => {
    expect(measureValues('period', sampled(10, at))).toBeNull();
  });
});

test('the other measures pass over gaps, and take two samples', () => {
  const values = [-1, -2, null, -4, -5];
  const measured = ['slope', 'mean', 'peak', 'amplitude'].map((measure) =>
    measureValues(measure, values),
  );
  expect(measured).toEqual([expect.closeTo(-60, 9), -3, -5, 2]);
  expect(measureValues('mean', [null, 4])).toBeNull();
});

test('a fit gives slope, intercept and R², where the points allow', () => {
  const through = (...ys) => pointsFit(ys.map((y, x) => [x, y]));
  expect(through(1, 3, 2, 6)).toEqual({
    slope: 1.4,
    intercept: expect.closeTo(0.9, 9),
    rSquared: expect.closeTo(0.7, 9),
  });
  expect(through(2, 2)).toEqual({ slope: 0, intercept: 2, rSquared: null });
  expect([through(), through(1)]).toEqual([null, null]);
});

test.each([
  [[null, 1.25, -3, null, 7.0004]],
  [[0, 0]],
  [[null, null]],
  [[9.81e20, 9.81e20]],
  [[1e-30, -1e-30]],
])('the curve %j can be kept in a scene', (values) => {
  const curves = [{ quantity: 'x', ...packValues(values) }];
  const runs = [{ number: 1, values: [], rest: 0, curves }];
  const [curve] = parseScene({ version: 1, bodies: [], trials: { runs } }).trials.runs[0].curves;
  expect(curveValues(curve)).toEqual(values.map((value) => value && expect.closeTo(value, 2)));
});

test.each([
  [{ measure: 'periood' }, /trials.*measure.*"period"/],
  [{ span: [2, 1] }, /span.*must end after it begins/],
  [{ runs: Array(21).fill({}) }, /21 kept runs.*20/],
  [
    {
      runs: [
        {
          number: 1,
          values: [],
          rest: 0,
          curves: [{ quantity: 'x', exponent: 0, samples: '0 '.repeat(3601) + '0' }],
        },
      ],
    },
    /samples.*at most 3,601/,
  ],
])('faulty trials are refused, with the place and the cause (%#)', (trials, message) => {
  expect(() => parseScene({ version: 1, bodies: [], trials })).toThrow(message);
});

test('an impulse is unknown across a gap, but not where the line starts late or ends early', () => {
  expect(measureValues('impulse', [-1, -2, null, -4, -5])).toBeNull();
  expect(measureValues('impulse', [-1, -2, -4, -5])).toBe(-11 / 60);
  expect(measureValues('impulse', [null, -2, -4, -5, null])).toBe(-11 / 60);
});
