import type { LiveBody } from './live';

/**
 * What a piece has of its own: identity, shape, mass, motion and listeners. The last line is
 * Phaser's. All else is inherited, so a game's own fields and a plugin's are too.
 */
const OWN = `id parent parts vertices axes bounds area circleRadius chamfer region cutout
  mass inverseMass inertia inverseInertia density _original isStatic
  position positionPrev velocity speed force torque constraintImpulse totalContacts
  isSleeping sleepCounter motion events
  gameObject scale centerOfMass centerOffset onCollideWith`;

/** Settings that Matter and Phaser change in place. Any other object is shared. */
const COPIED = [
  'collisionFilter',
  'render',
  'plugin',
  'positionImpulse',
  'gravityScale',
  'attractors',
];

let ownFields: Set<string> | undefined;

/** One level deep, because a plugin's data may refer to bodies, or to itself. */
function copied(value: unknown): unknown {
  if (Array.isArray(value)) return [...value];
  return typeof value === 'object' && value?.constructor === Object ? { ...value } : value;
}

/** Functions stay behind: a callback was written for the body that it was put on. */
export function inherit(heir: LiveBody, source: LiveBody): void {
  ownFields ??= new Set(OWN.split(/\s+/));
  for (const [field, value] of Object.entries(source)) {
    if (ownFields.has(field) || typeof value === 'function') continue;
    Reflect.set(heir, field, COPIED.includes(field) ? copied(value) : value);
  }
  if (heir.render.sprite) heir.render.sprite = { ...heir.render.sprite };
}
