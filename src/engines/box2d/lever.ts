import { shapeProperties, shapeRadius } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { vecCross, vecDot, vecLength, vecRotate, vecSub, vecUnit } from '../../geometry/vec';
import type { EngineJoint, Motion } from '../engine';
import type { Tracked } from './tracked';

// A small body on a long arm turns more quickly than Box2D can follow. Each pass of the solver then
// overshoots more than the last, until the body is flung out of the scene. More inertia cures that,
// and what it takes is small beside the inertia of the swing, so the swing keeps its period.
// Whether it will happen depends on the motion. So it is cured only once it does, and a joint that
// holds moves exactly as Box2D has it.

/** An anchor is far at this many times the body's radius from its centre of mass. */
const FAR = 2;
/** px and px/s. A joint that opens wider or faster than this has torn. */
const TORN = { gap: 10, speed: 10_000 };
/** The same, for a body that has been steadied before, and has no stock motion left to keep. */
const TORN_AGAIN = { gap: 1, speed: 100 };
/** The first cure, as a share of the swing's inertia. It lengthens the period by half as much. */
const FIRST_SHARE = 0.004;
const GROWTH = 4;

/** By slot, as the substep began. */
type Bodies = readonly (Tracked | undefined)[];
/** By slot, the moving bodies that levers join, as the substep left them. */
type Moved = ReadonlyMap<number, Motion>;

/** Where a joint holds a body, or the world if there is no slot. */
interface End {
  readonly slot: number | undefined;
  readonly anchor: Vec;
}

/** A moving body on a joint that is anchored far outside it. */
export interface Lever extends End {
  readonly slot: number;
  readonly other: End;
  /** px between the anchors. 0 for a pin. */
  readonly length: number;
  /** The inertia of its swing about the anchor, as a multiple of its own. */
  readonly swingScale: number;
}

/** What a body takes a substep again with. */
export interface Cure {
  readonly inertiaScale: number;
  readonly motion: Motion;
}

export function leversOf(joint: EngineJoint, bodies: Bodies): Lever[] {
  const length = joint.type === 'rod' ? joint.length : 0;
  const leverAt = ({ slot, anchor }: End, other: End): Lever[] => {
    if (slot === undefined) return [];
    const { shape, static: isStatic } = bodies[slot]!.definition;
    if (isStatic || vecLength(anchor) <= FAR * shapeRadius(shape)) return [];
    const { area, moment } = shapeProperties(shape);
    return [{ slot, anchor, other, length, swingScale: (area * vecDot(anchor, anchor)) / moment }];
  };
  const a = { slot: joint.a, anchor: joint.anchorA };
  const b = { slot: joint.b, anchor: joint.anchorB };
  return [...leverAt(a, b), ...leverAt(b, a)];
}

interface Span {
  /** From the body's centre of mass to its anchor. */
  readonly arm: Vec;
  /** Of its anchor, as seen from the other. */
  readonly offset: Vec;
  readonly velocity: Vec;
}

function spanOf(lever: Lever, bodies: Bodies, moved?: Moved): Span {
  const [own, other] = [lever, lever.other].map(({ slot, anchor }): Span => {
    if (slot === undefined) return { arm: anchor, offset: anchor, velocity: [0, 0] };
    const { x, y, angle, vx, vy, spin } = moved?.get(slot) ?? bodies[slot]!;
    const arm = vecRotate(anchor, angle);
    const velocity: Vec = [vx - spin * arm[1], vy + spin * arm[0]];
    return { arm, offset: [x + arm[0], y + arm[1]], velocity };
  }) as [Span, Span];
  const velocity = vecSub(own.velocity, other.velocity);
  return { arm: own.arm, offset: vecSub(own.offset, other.offset), velocity };
}

function hasTorn(lever: Lever, bodies: Bodies, moved: Moved): boolean {
  const { inertiaScale } = bodies[lever.slot]!;
  // With this much, the turning is not what tears it.
  if (inertiaScale >= lever.swingScale) return false;
  const limit = inertiaScale === 1 ? TORN : TORN_AGAIN;
  const gapOf = ({ offset }: Span): number => Math.abs(vecLength(offset) - lever.length);
  const now = spanOf(lever, bodies, moved);
  const gap = gapOf(now);
  const speed = lever.length > 0 ? Math.abs(vecDot(vecUnit(now.offset), now.velocity)) : 0;
  // A joint may have been made with a gap, which it is closing.
  const closed = gap <= limit.gap || gap <= gapOf(spanOf(lever, bodies));
  // Put this way round, a NaN has torn too.
  return !(closed && speed <= limit.speed);
}

/** The body keeps the spin of its swing, loses most of its wobble, and gains no energy. */
function cureOf(lever: Lever, bodies: Bodies, inertiaScale: number): Cure {
  const body = bodies[lever.slot]!;
  const { x, y, angle, vx, vy } = body;
  const { arm, velocity } = spanOf(lever, bodies);
  const wobble = vecCross(arm, velocity) / vecDot(arm, arm);
  const spin = body.spin - wobble * (1 - body.inertiaScale / inertiaScale);

  const { area, moment } = shapeProperties(body.definition.shape);
  const energy = (scale: number, rate: number): number =>
    area * (vx * vx + vy * vy) + moment * scale * rate * rate;
  const [before, after] = [energy(body.inertiaScale, body.spin), energy(inertiaScale, spin)];
  const kept = after > before ? Math.sqrt(before / after) : 1;
  return { inertiaScale, motion: { x, y, angle, vx: vx * kept, vy: vy * kept, spin: spin * kept } };
}

/**
 * By slot, or null if every lever held. Once one has torn, the others get the
 * first cure too, or each might cost a new start of its own.
 */
export function findCures(
  levers: readonly Lever[],
  bodies: Bodies,
  moved: Moved,
): Map<number, Cure> | null {
  const torn = new Set(levers.filter((lever) => hasTorn(lever, bodies, moved)));
  if (torn.size === 0) return null;
  const cures = new Map<number, Cure>();
  for (const lever of levers) {
    const body = bodies[lever.slot]!;
    const grown = torn.has(lever) ? GROWTH * body.inertiaScale : 0;
    const scale = Math.max(grown, FIRST_SHARE * lever.swingScale);
    if (scale > (cures.get(lever.slot) ?? body).inertiaScale) {
      cures.set(lever.slot, cureOf(lever, bodies, scale));
    }
  }
  return cures;
}
