import { bodyCentre } from './placement';
import { ruleCounts } from '../model/rules';
import type { Scene } from '../model/types';
import { MOTION, type View } from './view';

/** A scene's start as a view, with no simulation behind it. */
export function stillView(scene: Scene): View {
  const { bodies, joints, emitters, forces } = scene;
  const motions = new Float64Array(bodies.length * MOTION.stride);
  bodies.forEach((body, index) => {
    const at = index * MOTION.stride;
    motions.set(body.position, at + MOTION.x);
    motions.set(bodyCentre(body), at + MOTION.centreX);
    motions.set(body.velocity, at + MOTION.vx);
    motions[at + MOTION.angle] = body.angle;
    motions[at + MOTION.spin] = body.angularVelocity;
  });
  return {
    step: 0,
    settings: scene,
    bodies,
    indexOf: new Map(bodies.map(({ id }, index) => [id, index])),
    motions,
    joints,
    emitters,
    forces,
    touchedSensors: new Set(),
    keys: [],
    counts: ruleCounts(scene.rules),
    underway: scene.underway,
    ongoingContacts: 0,
    contactPoints: new Float32Array(),
  };
}
