import { describe, expect, test } from 'vitest';
import { simulate } from '../../sim/testing/simulation';
import { BODY_DEFAULTS } from './defaults';
import { MATERIAL_NAMES, materialOf, MATERIALS } from './materials';

const box = (width, height) => ({ type: 'box', width, height });

test('a body shows a preset only while all three of its numbers match', () => {
  expect(MATERIAL_NAMES.map((name) => materialOf(MATERIALS[name]))).toEqual(MATERIAL_NAMES);
  expect(materialOf(BODY_DEFAULTS)).toBeNull();
  for (const field of Object.keys(MATERIALS.Wood))
    expect(materialOf({ ...MATERIALS.Wood, [field]: 0.7 })).toBeNull();
});

describe.each(['matter', 'box2d'])('on %s', (engine) => {
  const onWood = (angle, body) =>
    simulate({
      world: { engine },
      bodies: [
        { id: 'floor', shape: box(2000, 40), angle, static: true, ...MATERIALS.Wood },
        { id: 'thing', angle, ...body },
      ],
    });

  test.each(MATERIAL_NAMES)('%s slides down a gentle slope only if it is ice', async (name) => {
    const sim = await onWood(0.2, { shape: box(40, 40), position: [8, -39.2], ...MATERIALS[name] });
    const [x] = sim.step(60).body('thing').centre;
    if (name === 'Ice') expect(x).toBeGreaterThan(90);
    else expect(x).toBeLessThan(12);
  });

  test.each(MATERIAL_NAMES)('%s bounces high only if it is rubber', async (name) => {
    const shape = { type: 'circle', radius: 20 };
    const sim = await onWood(0, { shape, position: [0, -240], ...MATERIALS[name] });
    const height = -40 - sim.step(65).body('thing').centre[1];
    if (name === 'Rubber') expect(height).toBeGreaterThan(100);
    else expect(height).toBeLessThan(10);
  });
});
