import { angleNear } from '../../geometry/angle';
import type { Motion } from '../engine';
import { MOTION_LENGTH, packMotion, unpackMotion } from '../motion';
import type { RawMotion } from './heap-reader';
import { PIXELS_PER_UNIT } from './module';
import type { Runtime } from './runtime';
import { NUMBER, waypoint, type Bodies, type BodyNumbers } from './tracked';

/** Box2D counts no turns, so the angle is the one nearest to `expectedAngle`. */
function packRaw(raw: RawMotion, expectedAngle: number, into: Float64Array, at: number): void {
  into[at + NUMBER.x] = raw.x * PIXELS_PER_UNIT;
  into[at + NUMBER.y] = raw.y * PIXELS_PER_UNIT;
  into[at + NUMBER.angle] = angleNear(raw.cos, raw.sin, expectedAngle);
  into[at + NUMBER.vx] = raw.vx * PIXELS_PER_UNIT;
  into[at + NUMBER.vy] = raw.vy * PIXELS_PER_UNIT;
  into[at + NUMBER.spin] = raw.spin;
}

/** Holds the bodies' numbers. After a substep it reads the bodies that moved, and no others. */
export class Motions implements BodyNumbers {
  values: Float64Array;
  /** The slots of those that have taken part in the substep. */
  readonly moved: number[] = [];
  readonly #runtime: Runtime;
  readonly #bodies: Bodies;
  readonly #slotByIndex: readonly number[];
  readonly #raw: RawMotion = { body: 0, x: 0, y: 0, cos: 1, sin: 0, vx: 0, vy: 0, spin: 0 };
  /** Those that fell asleep in the substep. */
  readonly #sleepers: number[] = [];
  /** Counts the substeps that this has seen. */
  #substep = 1;
  #waypoints = 0;
  #readsPerSecond = 0;

  constructor(
    runtime: Runtime,
    bodies: Bodies,
    slotByIndex: readonly number[],
    saved: Float64Array,
  ) {
    this.values = saved.slice();
    for (let at = NUMBER.substep; at < saved.length; at += NUMBER.stride) this.values[at] = 0;
    this.#runtime = runtime;
    this.#bodies = bodies;
    this.#slotByIndex = slotByIndex;
  }

  /** Each body that moves in this substep gets so many waypoints, of which the first is its start. */
  begin(waypoints: number, readsPerSecond: number): void {
    this.#substep++;
    this.#waypoints = waypoints;
    this.#readsPerSecond = readsPerSecond;
    this.moved.length = 0;
    for (const slot of this.#sleepers.splice(0)) {
      const tracked = this.#bodies[slot];
      if (tracked) tracked.path.length = 0;
    }
  }

  /** For a body that is new in Box2D. */
  add(slot: number, motion: Readonly<Motion>, bulletSpeedSquared: number): void {
    const at = slot * NUMBER.stride;
    if (at >= this.values.length) {
      const old = this.values;
      this.values = new Float64Array((slot + (slot >> 1) + 1) * NUMBER.stride);
      this.values.set(old);
    }
    const { values } = this;
    values.fill(0, at, at + NUMBER.stride);
    packMotion(motion, values, at);
    values[at + NUMBER.inertiaScale] = 1;
    values[at + NUMBER.bulletSpeedSquared] = bulletSpeedSquared;
    this.#updateBullet(slot);
  }

  read(slot: number, into: Motion): void {
    unpackMotion(this.values, slot * NUMBER.stride, into);
  }

  setVelocity(slot: number, vx: number, vy: number, spin: number): void {
    const at = slot * NUMBER.stride;
    this.values[at + NUMBER.vx] = vx;
    this.values[at + NUMBER.vy] = vy;
    this.values[at + NUMBER.spin] = spin;
    this.#updateBullet(slot);
  }

  setInertiaScale(slot: number, scale: number): void {
    this.values[slot * NUMBER.stride + NUMBER.inertiaScale] = scale;
  }

  hasMoved(slot: number): boolean {
    return this.values[slot * NUMBER.stride + NUMBER.substep] === this.#substep;
  }

  /** Call it before the substep changes the body's motion. */
  join(slot: number): void {
    if (this.hasMoved(slot)) return;
    this.values[slot * NUMBER.stride + NUMBER.substep] = this.#substep;
    this.moved.push(slot);
    const count = this.#waypoints;
    if (count === 0) return;
    const tracked = this.#bodies[slot]!;
    if (tracked.path.length > count) tracked.path.length = count;
    for (let index = 0; index < count; index++) this.read(slot, waypoint(tracked, index));
  }

  /** Box2D sweeps every fast body against static ones, but only bullets against moving ones. */
  #updateBullet(slot: number): void {
    const { values } = this;
    const at = slot * NUMBER.stride;
    const vx = values[at + NUMBER.vx]!;
    const vy = values[at + NUMBER.vy]!;
    const bullet = vx * vx + vy * vy > values[at + NUMBER.bulletSpeedSquared]!;
    if (bullet === (values[at + NUMBER.bullet] === 1)) return;
    values[at + NUMBER.bullet] = Number(bullet);
    this.#runtime.box2d.b2Body_SetBullet(this.#bodies[slot]!.body.id, bullet);
  }

  /** Brings a body up to date, a substep or less after the last time. */
  readonly #take = (raw: RawMotion): void => {
    const slot = this.#slotByIndex[raw.body]!;
    const at = slot * NUMBER.stride;
    this.join(slot);
    packRaw(
      raw,
      this.values[at + NUMBER.angle]! + raw.spin / this.#readsPerSecond,
      this.values,
      at,
    );
    this.#updateBullet(slot);
  };

  readAwake(): void {
    this.#runtime.reader.forEachDynamicBody(this.#raw, this.#take);
  }

  /** For the sets of bodies that the last pass put to sleep. */
  readAsleep(sets: readonly number[]): void {
    for (const set of sets) {
      this.#runtime.reader.forEachSleepingBody(set, this.#raw, (raw) => {
        this.#take(raw);
        this.#sleepers.push(this.#slotByIndex[raw.body]!);
      });
    }
  }

  /** Notes where each awake body is, `seconds` after it was last brought up to date. */
  noteWaypoint(index: number, seconds: number): void {
    const packed = new Float64Array(MOTION_LENGTH);
    this.#runtime.reader.forEachDynamicBody(this.#raw, (raw) => {
      const tracked = this.#bodies[this.#slotByIndex[raw.body]!]!;
      this.join(tracked.slot);
      packRaw(raw, tracked.angle + raw.spin * seconds, packed, 0);
      unpackMotion(packed, 0, waypoint(tracked, index));
    });
  }
}
