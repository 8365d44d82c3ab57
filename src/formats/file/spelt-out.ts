import { SHATTER_PIECES } from '../../scene/model/rules';
import type { BodyTemplate, Scene } from '../../scene/model/types';
import { without } from '../document';

// What each optional field means by its absence.
const WORLD = { fine: false, sleep: false, newBodyAirDrag: 0 };
const BODY = { fixedRotation: false, surfaceSpeed: 0, oneWay: false };
const OVERLAYS = { forces: false };
const PERIODIC = { phase: 0 };
const SCATTER = { elapsed: 0 };
const JOINT = { collide: true };
const RULE = { minSpeed: 0, after: 0, pieces: SHATTER_PIECES.usual, count: 0 };

function trimmed<T extends object>(defaults: Partial<NoInfer<T>>, fields: T): T {
  return without(defaults, fields) as T;
}

function trimmedBody<T extends BodyTemplate>(body: T): T {
  const motion = body.motion && trimmed(PERIODIC, body.motion);
  return { ...trimmed<BodyTemplate>(BODY, body), motion } as T;
}

/** Drops each optional field that only spells out its default. A link keeps them, to be exact. */
export function withoutSpeltOutDefaults(scene: Scene): Scene {
  return {
    ...scene,
    world: trimmed(WORLD, scene.world),
    overlays: trimmed(OVERLAYS, scene.overlays),
    rules: scene.rules.map((rule) => trimmed({ ...RULE, label: rule.id }, rule)),
    bodies: scene.bodies.map(trimmedBody),
    joints: scene.joints.map((joint) => trimmed(JOINT, joint)),
    emitters: scene.emitters.map((emitter) => ({
      ...emitter,
      scatter: emitter.scatter && trimmed(SCATTER, emitter.scatter),
      body: trimmedBody(emitter.body),
    })),
    forces: scene.forces.map((force) => (force.type === 'push' ? trimmed(PERIODIC, force) : force)),
  };
}
