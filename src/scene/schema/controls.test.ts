import { expect, test } from 'vitest';
import {
  shownRange,
  shownStep,
  suggestedRange,
  sceneRange,
  toShown,
} from '../../ui/controls/range';
import { EVERY_KIND } from '../controls/testing/every-kind';
import { EXAMPLES } from '../examples/catalogue';
import { numberText, sceneTargets, targetNumbers } from '../model/numbers';
import { METRIC } from '../model/unit-systems';
import { controlProblem } from './controls';
import { parseScene } from './parse';

const LENGTH = { label: 'Length', target: 'rod', field: 'length', min: 50, max: 300 };
const SCENE = {
  version: 1,
  bodies: [{ id: 'bob', shape: { type: 'circle', radius: 20, innerRadius: 10 } }],
  joints: [{ id: 'rod', type: 'rod', a: 'bob', anchorB: [0, -200] }],
};
const cannot = (what) => `reaches a value that the ${what} cannot have`;

test.each([
  [{ target: 'rood' }, 'target: there is no body, joint or force "rood"; did you mean "rod"?'],
  [{ field: 'lenght' }, 'field: "lenght" is not a number of "rod"; did you mean "length"?'],
  [{ field: 'type' }, 'field: "type" is not a number of "rod"; it has length, anchorA.0'],
  [{ field: '__proto__' }, 'field: "__proto__" is not a number of "rod"'],
  [{ target: 'bob', field: 'position' }, 'field: "position" is not a number of "bob"'],
  [{ target: 'bob', field: 'motion.period' }, 'field: "motion.period" is not a number of "bob"'],
  [{ label: '' }, 'label: must not be empty'],
  [{ min: 'short' }, 'min: must be a number'],
  [{ max: 50 }, 'max: must be more than min'],
  [{ step: 0 }, 'step: must be more than 0'],
  [{ step: 251 }, 'step: must not be more than the range'],
  [{ min: -1 }, `min: ${cannot('length of "rod"')}: it must be 0 or more`],
  [{ max: 1e6 }, `max: ${cannot('length of "rod"')}: it must be within the limit of ±100,000 px`],
  [
    { target: 'bob', field: 'mass', min: 0 },
    `min: ${cannot('mass of "bob"')}: it must be more than 0`,
  ],
  [
    { target: 'bob', field: 'mass', max: 1e200 },
    `max: ${cannot('mass of "bob"')}: the engine cannot`,
  ],
  [
    { target: 'bob', field: 'shape.innerRadius', min: 1, max: 20 },
    `max: ${cannot('shape.innerRadius of "bob"')}`,
  ],
  [
    { target: 'world', field: 'substeps', min: 1, max: 8, step: 0.5 },
    `step: ${cannot('substeps of "world"')}`,
  ],
  [{ target: 'world', field: 'gravity.1', min: -1e308, max: 1e308 }, 'max: is too wide'],
])('a control with %j is refused', (change, message) => {
  const controls = [LENGTH, { ...LENGTH, ...change }];
  expect(() => parseScene({ ...SCENE, controls })).toThrow(`controls[1].${message}`);
});

test.each([
  ['tap', 'every', 0, 60, 'min', '1 or more'],
  ['tap', 'limit', 1.5, 9, 'min', 'whole'],
  ['tap', 'phase', 0, 2, 'max', '0 to 1'],
  ['tap', 'body.mass', 1, 1e200, 'max', 'the engine cannot'],
  ['wedge', 'shape.width', -10, 60, 'min', 'more than 0'],
  ['eye', 'shape.radius', 0, 60, 'min', 'more than 0'],
  ['rail', 'axis', 0, 4, 'max', 'half a turn'],
  ['rope', 'pulleys.1.0', 0, 4, 'field', 'is not a number of "rope"'],
])('a control of %s’s %s from %d to %d is refused', (target, field, min, max, part, cause) => {
  expect(controlProblem(EVERY_KIND, { label: 'x', target, field, min, max })).toEqual({
    part,
    cause: expect.stringContaining(cause),
  });
});

test('a scene has at most 16 controls, and names only real tools and panels', () => {
  const withControls = (count) => parseScene({ ...SCENE, controls: Array(count).fill(LENGTH) });
  expect(withControls(16).controls).toHaveLength(16);
  expect(() => withControls(17)).toThrow('controls: 17 controls is over the limit of 16');
  expect(() => parseScene({ ...SCENE, player: { tools: ['knive'] } })).toThrow(
    /^player\.tools\[0\]: .*did you mean "knife"/,
  );
  expect(() => parseScene({ ...SCENE, player: { panels: ['plot'] } })).toThrow(
    /^player\.panels\[0\]: .*did you mean "plots"/,
  );
});

test('the range that is suggested for each kind of number is taken, and its step reaches both ends', () => {
  const tried = new Set<string>();
  for (const { scene } of [{ scene: EVERY_KIND }, ...EXAMPLES]) {
    for (const target of sceneTargets(scene)) {
      for (const [field, value] of targetNumbers(target)) {
        if (tried.has(`${target.kind} ${field}`)) continue;
        tried.add(`${target.kind} ${field}`);
        const name = { target: target.id, field };
        const { label, unit } = numberText(scene, name, METRIC);
        const range = suggestedRange(field, toShown(value, unit), unit);
        const control = { label, ...name, ...sceneRange(range, unit) };
        expect(controlProblem(scene, control), field).toBeUndefined();
        expect(shownRange(control, unit)).toEqual(range);
        const steps = (range.max - range.min) / shownStep(control, unit);
        expect(steps).toBeCloseTo(Math.round(steps), 6);
      }
    }
  }
  expect(tried.size).toBeGreaterThan(50);
});
