import type { Motion } from '../../engines/engine';
import { memoize } from '../../geometry/memo';
import { cos, sin } from '../../geometry/trig';
import type { ForceKind } from '../../scene/model/measures';
import type { LiveBody } from '../world/live-body';
import type { World } from '../world/world';
import { bounded } from './bounded';
import { figureOf, type Figure } from './figure';

/** Acts for `seconds`, from `time` seconds after step 0. */
export type Act = (time: number, seconds: number) => void;

/** The most that one impulse adds: px/s that leave the scene in a step, and rad/s. */
const MOST_GAIN = 1e8;
const MOST_SPIN_GAIN = 1e5;

/**
 * A body as forces see it. It gathers the impulses of a pass, so that all are worked
 * out from the same velocity, and the engine is told once.
 */
export class Target {
  readonly live: LiveBody;
  readonly slot: number;
  readonly motion: Motion;
  readonly figure: Figure;
  /** The figure's, which every pass reads. Here they lie in memory beside the rest. */
  readonly area: number;
  readonly reach: number;
  readonly depth: number;
  category = 0;
  readonly mass: number;
  /** The true moment, kg·px². */
  readonly inertia: number;
  /** Of the mass and inertia that it moves with. Both are 0 for a static body. */
  readonly inverseMass: number;
  inverseInertia = 0;
  /** Of its angle, as of the last `turn`. */
  cos = 1;
  sin = 0;
  readonly #world: World;
  #angle = 0;
  #x = 0;
  #y = 0;
  #twist = 0;
  #pushed = false;
  /** Whether a push of its own is among them. That may stop at any time, so it allows no sleep. */
  #driven = false;

  constructor(world: World, live: LiveBody) {
    const { slot, motion, body, mass, inertia } = live;
    this.live = live;
    this.#world = world;
    this.slot = slot;
    this.motion = motion;
    this.figure = figureOf(body.shape);
    this.area = this.figure.area;
    this.reach = this.figure.reach;
    this.depth = this.figure.depth;
    this.mass = mass;
    this.inertia = inertia;
    this.inverseMass = body.static ? 0 : 1 / mass;
    this.refresh();
  }

  /** Takes up what may change from step to step while the body stays the same. */
  refresh(): this {
    const { colliders, engine } = this.#world;
    this.category = colliders[this.slot]!.filter.category;
    if (this.inverseMass > 0)
      this.inverseInertia = 1 / (this.inertia * engine.inertiaScale(this.slot));
    return this;
  }

  turn(): void {
    const { angle } = this.motion;
    if (angle === this.#angle) return;
    this.#angle = angle;
    this.cos = cos(angle);
    this.sin = sin(angle);
  }

  /** The impulse is in kg·px/s, and its twist about the centre of mass in kg·px²/s. */
  push(kind: ForceKind, x: number, y: number, twist: number): void {
    const most = this.inverseMass > 0 ? this.mass * MOST_GAIN : undefined;
    const takenX = bounded(x, most);
    const takenY = bounded(y, most);
    this.#x += takenX;
    this.#y += takenY;
    this.#twist += bounded(twist, this.inertia * MOST_SPIN_GAIN);
    if (kind === 'push') this.#driven = true;
    this.#note(kind, takenX, takenY);
  }

  /** As `push`, but it slows the body at once, so that two drags cannot both take the same motion. */
  drag(x: number, y: number, twist: number): void {
    this.#accelerate(x, y, twist);
    this.#note('drag', x, y);
  }

  /** Hands what it has gathered to the engine. It may fall asleep only under `steady` fields. */
  flush(steady: boolean): void {
    if (!this.#pushed) return;
    const { motion } = this;
    this.#accelerate(this.#x, this.#y, this.#twist);
    this.#world.engine.setVelocity(
      this.slot,
      motion.vx,
      motion.vy,
      motion.spin,
      steady && !this.#driven,
    );
    this.#x = this.#y = this.#twist = 0;
    this.#pushed = this.#driven = false;
  }

  #accelerate(x: number, y: number, twist: number): void {
    const { motion } = this;
    motion.vx += x * this.inverseMass;
    motion.vy += y * this.inverseMass;
    motion.spin += twist * this.inverseInertia;
  }

  #note(kind: ForceKind, x: number, y: number): void {
    this.#pushed = true;
    this.#world.surroundings.meter?.add(this.slot, kind, x, y);
  }
}

/** By slot. They are kept only because making them anew for each step is slow. */
const keptTargets = memoize((_world: World): Target[] => []);

export function targetOf(world: World, live: LiveBody): Target {
  const kept = keptTargets(world);
  const old = kept[live.slot];
  return old?.live === live ? old.refresh() : (kept[live.slot] = new Target(world, live));
}
