import Matter from 'matter-js';
import { expect } from 'vitest';
import type { Scene } from '../../scene/model/types';
import { simulate } from '../../sim/testing/simulation';
import { writeMatterModule } from '../matter/module';

/** Runs the scene's export on stock Matter.js. */
export async function build(scene: Scene, portableTrig = true) {
  const code = writeMatterModule(scene, { portableTrig });
  const module = await import(
    /* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
  );
  return module.default(Matter);
}

/**
 * The furthest that any body of the export ends from the app's, px. Both must end with the same
 * bodies and counts. `held` has the keys that are down in each equal part of the run.
 */
export async function drift(scene: Scene, steps = 60, held: string[][] = [[]]): Promise<number> {
  const [exported, app] = [await build(scene), await simulate(scene)];
  for (const keys of held) {
    for (const code of new Set(held.flat())) {
      exported.key(code, keys.includes(code));
      await app.session.apply({ type: 'key', code, down: keys.includes(code) });
    }
    for (let step = 0; step < steps / held.length; step++) exported.step();
    app.step(steps / held.length);
  }
  const bodies = app.bodies();
  expect(Object.keys(exported.bodies).sort()).toEqual(bodies.map(({ id }) => id).sort());
  expect({ ...exported.counts }).toEqual(app.view().counts);
  const gaps = bodies.map(({ id, centre }) => {
    const { x, y } = exported.bodies[id].position;
    return Math.hypot(x - centre[0], y - centre[1]);
  });
  return Math.max(...gaps);
}
