import { expect, test } from 'vitest';
import { simulate } from '../../sim/testing/simulation';
import { withJointsFitted } from '../arranging/fit-joints';
import { numberEdit } from '../controls/number-edit';
import { findTarget, readNumber } from '../model/numbers';
import { runFold } from '../run/run';
import { EXAMPLES } from './catalogue';

const STEPS = 15;
/** px/s. Nothing in these scenes is launched faster than 3,000. */
const FASTEST = 4000;

const scenes = EXAMPLES.filter(({ topic }) => topic === 'Physics').map(({ scene }) => scene);

test.each(scenes)(
  '$title has sliders that run at both ends, and plots for a visitor',
  async (scene) => {
    expect(scene.player!.panels).toContain('plots');
    expect(scene.controls!.length).toBeGreaterThan(0);
    for (const control of scene.controls!) {
      const { label, field, min, max } = control;
      const start = Number(readNumber(scene, control)!.toPrecision(6));
      expect(start, label).toBeGreaterThanOrEqual(min);
      expect(start, label).toBeLessThanOrEqual(max);
      for (const value of [min, max]) {
        const edits = withJointsFitted(scene, [
          numberEdit(findTarget(scene, control)!, field, value),
        ]);
        const changed = runFold(scene, [{ type: 'edit', step: 0, edits }]);
        expect(readNumber(changed, control)).toBeCloseTo(value, 9);
        const simulation = await simulate(changed);
        simulation.seek(STEPS);
        const { motions } = simulation.view();
        expect(
          motions.every((one) => Math.abs(one) < FASTEST),
          `${label} at ${value}`,
        ).toBe(true);
      }
    }
  },
);
