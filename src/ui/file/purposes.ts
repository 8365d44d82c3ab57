import { PRECISE_ENGINE } from '../../engines/catalogue';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import type { Scene, WorldSettings } from '../../scene/model/types';
import { EARTH_GRAVITY, STEPS_PER_SECOND } from '../../scene/model/units';

/** What a new scene is for. */
export type Purpose = 'sandbox' | 'lab' | 'game';

/** Matter's `frictionAir` for a body that is given none: the share of its speed lost in a step. */
const MATTER_FRICTION_AIR = 0.01;

function blank(world: Partial<WorldSettings>): Scene {
  return { ...EMPTY_SCENE, world: { ...EMPTY_SCENE.world, ...world } };
}

export const BLANK_SCENES: Readonly<Record<Purpose, Scene>> = {
  sandbox: EMPTY_SCENE,
  lab: blank({ engine: PRECISE_ENGINE, gravity: [0, EARTH_GRAVITY], fine: true }),
  game: blank({ substeps: 1, newBodyAirDrag: MATTER_FRICTION_AIR * STEPS_PER_SECOND }),
};
