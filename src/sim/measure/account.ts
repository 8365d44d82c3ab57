import type { Motion } from '../../engines/engine';
import type { Vec } from '../../geometry/types';
import { vecAdd, vecCross, vecDot, vecLength, vecScale, vecSub } from '../../geometry/vec';
import { FORCE_KINDS, type ForceKind } from '../../scene/model/measures';
import { PIXELS_PER_METRE, STEPS_PER_SECOND } from '../../scene/model/units';
import type { BodyForces } from '../../scene/view/view';
import type { LiveBody } from '../world/live-body';

/** N, for each kg·px/s in a step. */
export const NEWTONS_PER_IMPULSE = STEPS_PER_SECOND / PIXELS_PER_METRE;

/** rad. Surfaces that are more nearly parallel than this count as one. */
const PARALLEL = 1e-3;
/** Of a body's momentum, what Box2D's 32-bit numbers may lose in a step. */
const ROUNDING = 1e-5;

const PARTS = FORCE_KINDS.filter((kind) => kind !== 'net');

/** The impulses on one body in one step, in kg·px/s. */
export class Account {
  readonly live: LiveBody;
  /** How many of the engine's joints hold it. */
  readonly joints: number;
  /** Of what it touches in the substep under way. */
  readonly normals: Vec[] = [];
  /** x and y of each of `FORCE_KINDS`. */
  sums = new Float64Array(2 * FORCE_KINDS.length);
  /** The kinds that could not be told apart. Their sum is still right. */
  readonly #unknown = new Set<ForceKind>();
  readonly #startVelocity: Vec;

  constructor(live: LiveBody, joints: number) {
    this.live = live;
    this.joints = joints;
    this.#startVelocity = [live.motion.vx, live.motion.vy];
  }

  add(kind: ForceKind, x: number, y: number): void {
    const at = 2 * FORCE_KINDS.indexOf(kind);
    this.sums[at]! += x;
    this.sums[at + 1]! += y;
  }

  #sum(kind: ForceKind): Vec {
    const at = 2 * FORCE_KINDS.indexOf(kind);
    return [this.sums[at]!, this.sums[at + 1]!];
  }

  #total(): Vec {
    return PARTS.reduce<Vec>((total, kind) => vecAdd(total, this.#sum(kind)), [0, 0]);
  }

  /** The change in its momentum since the step began. */
  gain({ vx, vy }: Motion): Vec {
    return vecScale(vecSub([vx, vy], this.#startVelocity), this.live.mass);
  }

  /**
   * After a substep of an engine that reports its impulses. The little that is left of the change
   * in momentum is a joint's turning within a pass, a track's steering, or the engine's top speed.
   */
  balance(now: Motion, asleep = false): void {
    if (this.live.body.static) return;
    const left = vecSub(this.gain(now), this.#total());
    const momentum = this.live.mass * vecLength([now.vx, now.vy]) + vecLength(this.#sum('weight'));
    if (this.joints > 0) this.add('tension', ...left);
    else if (this.normals.length > 0 || (asleep && vecLength(this.#sum('normal')) > 0))
      this.add('normal', ...left);
    else if (vecLength(left) > ROUNDING * momentum) this.add('drag', ...left);
  }

  /**
   * After a substep of an engine that reports none. What is left of the change in momentum is the
   * work of joints and contacts, which can be named where it has only one cause.
   */
  infer(now: Motion): void {
    const doubt = (...kinds: ForceKind[]): void => kinds.forEach((kind) => this.#unknown.add(kind));
    if (this.live.body.static) {
      doubt('normal', 'friction', 'net');
      if (this.joints > 0) doubt('tension');
      return;
    }
    const [normal] = this.normals;
    if (!normal) return this.balance(now);
    const left = vecSub(this.gain(now), this.#total());
    const pressing = vecScale(normal, vecDot(left, normal));
    this.add('normal', ...pressing);
    this.add('friction', ...vecSub(left, pressing));
    if (this.joints > 0) doubt('normal', 'friction', 'tension');
    if (this.normals.some((other) => Math.abs(vecCross(other, normal)) > PARALLEL))
      doubt('normal', 'friction');
  }

  /** Once the step is over. Nothing moves a static body, so its net force is the load on it. */
  forces(): BodyForces {
    const { body, motion } = this.live;
    const net = body.static ? this.#total() : this.gain(motion);
    const force = (kind: ForceKind): Vec | null =>
      this.#unknown.has(kind)
        ? null
        : vecScale(kind === 'net' ? net : this.#sum(kind), NEWTONS_PER_IMPULSE);
    return Object.fromEntries(FORCE_KINDS.map((kind) => [kind, force(kind)])) as BodyForces;
  }
}
