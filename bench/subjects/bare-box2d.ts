import { loadModule, PIXELS_PER_UNIT } from '../../src/engines/box2d/module';
import { createRuntime, SOLVER_STEPS } from '../../src/engines/box2d/runtime';
import { DEFAULT_FILTER } from '../../src/scene/model/defaults';
import { STEPS_PER_SECOND } from '../../src/scene/model/units';
import { parseScene } from '../../src/scene/schema/parse';
import { pileScene } from '../../src/sim/testing/pile';
import { engineFields } from '../../src/sim/world/body-change';
import { createLiveBody } from '../../src/sim/world/live-body';
import { LANDED, ROUND_STEPS, timeEach, type Subject } from './subject';

/** `b2World_Step` alone, on the landed pile. Our code only builds the world, so that its settings are ours. */
export async function bareBox2DStep(count: number, substeps: number): Promise<Subject> {
  const { box2d, world, builder } = createRuntime(await loadModule());
  const scene = parseScene(pileScene(count, 'box2d'));
  box2d.b2World_SetGravity(world, new box2d.b2Vec2(0, scene.world.gravity[1] / PIXELS_PER_UNIT));
  for (const body of scene.bodies) {
    const { centroid, mass, inertia, motion } = createLiveBody(0, body, 0);
    builder.create(
      { centroid, mass, inertia, filter: DEFAULT_FILTER, ...engineFields(body) },
      motion,
    );
  }
  const step = (): void => {
    for (let taken = 0; taken < substeps; taken++) {
      box2d.b2World_Step(world, 1 / (STEPS_PER_SECOND * substeps), SOLVER_STEPS);
    }
  };
  timeEach(LANDED, step);
  return () => timeEach(ROUND_STEPS, step);
}
