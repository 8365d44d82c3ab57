import type { RawMotion } from './heap-reader';
import type { Runtime } from './runtime';
import { copyMotion, readRawMotion, waypoint, type Bodies, type Tracked } from './tracked';

/** Reads the bodies that a substep moves, and no others. */
export class Motions {
  /** The slots of those that have taken part in the substep. */
  readonly moved: number[] = [];
  readonly #runtime: Runtime;
  readonly #bodies: Bodies;
  readonly #slotByIndex: readonly number[];
  readonly #raw: RawMotion = { body: 0, x: 0, y: 0, cos: 1, sin: 0, vx: 0, vy: 0, spin: 0 };
  /** Those that fell asleep in the substep. */
  readonly #sleepers: Tracked[] = [];
  /** Counts the substeps that this has seen. */
  #substep = 0;
  #waypoints = 0;
  #readsPerSecond = 0;

  constructor(runtime: Runtime, bodies: Bodies, slotByIndex: readonly number[]) {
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
    for (const { path } of this.#sleepers.splice(0)) path.length = 0;
  }

  hasMoved(slot: number): boolean {
    return this.#bodies[slot]!.substep === this.#substep;
  }

  /** Call it before the substep changes the body's motion. */
  join(tracked: Tracked): void {
    if (tracked.substep === this.#substep) return;
    tracked.substep = this.#substep;
    this.moved.push(tracked.slot);
    const count = this.#waypoints;
    if (count === 0) return;
    if (tracked.path.length > count) tracked.path.length = count;
    for (let index = 0; index < count; index++) copyMotion(tracked, waypoint(tracked, index));
  }

  /** Box2D sweeps every fast body against static ones, but only bullets against moving ones. */
  updateBullet(tracked: Tracked): void {
    const bullet = tracked.vx * tracked.vx + tracked.vy * tracked.vy > tracked.bulletSpeedSquared;
    if (bullet === tracked.bullet) return;
    tracked.bullet = bullet;
    this.#runtime.box2d.b2Body_SetBullet(tracked.body.id, bullet);
  }

  #joined({ body }: RawMotion): Tracked {
    const tracked = this.#bodies[this.#slotByIndex[body]!]!;
    this.join(tracked);
    return tracked;
  }

  /** Brings a body up to date, a substep or less after the last time. */
  readonly #take = (raw: RawMotion): void => {
    const tracked = this.#joined(raw);
    readRawMotion(raw, tracked.angle + raw.spin / this.#readsPerSecond, tracked);
    this.updateBullet(tracked);
  };

  readAwake(): void {
    this.#runtime.reader.forEachDynamicBody(this.#raw, this.#take);
  }

  /** For the sets of bodies that the last pass put to sleep. */
  readAsleep(sets: readonly number[]): void {
    for (const set of sets) {
      this.#runtime.reader.forEachSleepingBody(set, this.#raw, (raw) => {
        this.#take(raw);
        this.#sleepers.push(this.#joined(raw));
      });
    }
  }

  /** Notes where each awake body is, `seconds` after it was last brought up to date. */
  noteWaypoint(index: number, seconds: number): void {
    this.#runtime.reader.forEachDynamicBody(this.#raw, (raw) => {
      const tracked = this.#joined(raw);
      readRawMotion(raw, tracked.angle + raw.spin * seconds, waypoint(tracked, index));
    });
  }
}
