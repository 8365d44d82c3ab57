import { LIMITS } from '../../../scene/model/limits';
import type { GameBody, ReadOptions } from '../read/game';

/** Less than this, in px, is the wear of moving and turning. */
const LEAST_SHIFT = 1e-4;

/** Changes with a part's place in its body, as after `Body.setCentre`. */
function reach({ vertices }: GameBody, { position }: GameBody): number {
  const corner = vertices[0] ?? position;
  const x = corner.x - position.x;
  const y = corner.y - position.y;
  return Math.sqrt(x * x + y * y);
}

/** Changes with any of the body's amounts. The factors are arbitrary. */
function materialStamp(body: GameBody): number {
  const stamp =
    body.inverseMass +
    body.inverseInertia * 97 +
    body.friction * Math.PI +
    body.frictionAir * Math.E +
    body.frictionStatic * Math.LN2 +
    body.restitution * Math.SQRT2 +
    body.slop * Math.LN10 +
    (body.ignoreGravity ? 7 : (body.gravityScale?.y ?? 1));
  return stamp || 0;
}

/**
 * One of the game's bodies, and enough about it to notice a change. Games assign to bodies directly,
 * so this is looked at after every update, and must be far quicker than reading the body.
 */
export class Track {
  readonly id: string;
  body: GameBody;
  /** −1 while the tape does not hold it. */
  slot = -1;
  /** The last listing of the world that had it. */
  listing = 0;
  /** Whether a scene could hold it when it was last read. */
  isReadable = false;
  /** In the last step. */
  hasMoved = true;

  #isPlaced: boolean | undefined;
  /** Scaling a body, or setting its vertices or parts, gives it a new list. */
  #axes: unknown;
  #outline = NaN;
  #material = NaN;
  #category = 0;
  #mask = 0;
  #group: unknown;
  #isStatic = false;
  #label: unknown;
  #object: unknown;
  #objectName: unknown;
  #givenName: unknown;

  constructor(body: GameBody) {
    this.id = `${body.id}`;
    this.body = body;
  }

  /** Whether the body must be read again. It says so once. */
  hasChanged(options: ReadOptions): boolean {
    const { body } = this;
    const { position, parts, collisionFilter, gameObject, label, axes, isStatic } = body;
    const wasPlaced = this.#isPlaced;
    const isPlaced = (this.#isPlaced =
      Math.abs(position.x) <= LIMITS.extent &&
      Math.abs(position.y) <= LIMITS.extent &&
      Number.isFinite(body.angle));
    if (!isPlaced) return wasPlaced !== false;

    let outline = 0;
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at]!;
      outline += (reach(part, body) || 0) + (part.isSensor ? at + Math.PI : 0);
    }
    const material = materialStamp(body);
    const category = collisionFilter.category | 0;
    const mask = collisionFilter.mask | 0;
    // A group of NaN would never equal itself.
    const group = Number.isNaN(collisionFilter.group) ? null : collisionFilter.group;
    const objectName = gameObject?.name;
    const givenName = options.name && nameGiven(body, options);
    if (
      wasPlaced &&
      axes === this.#axes &&
      Math.abs(outline - this.#outline) < LEAST_SHIFT &&
      material === this.#material &&
      category === this.#category &&
      mask === this.#mask &&
      group === this.#group &&
      isStatic === this.#isStatic &&
      label === this.#label &&
      gameObject === this.#object &&
      objectName === this.#objectName &&
      givenName === this.#givenName
    ) {
      return false;
    }
    this.#axes = axes;
    this.#outline = outline;
    this.#material = material;
    this.#category = category;
    this.#mask = mask;
    this.#group = group;
    this.#isStatic = isStatic;
    this.#label = label;
    this.#object = gameObject;
    this.#objectName = objectName;
    this.#givenName = givenName;
    return true;
  }
}

function nameGiven(body: GameBody, options: ReadOptions): string | undefined {
  try {
    return String(options.name!(body));
  } catch {
    // The reader warns of it.
    return undefined;
  }
}
