import type { Vec } from '../../geometry/types';
import { vecLength } from '../../geometry/vec';
import type { Sleep } from '../engine';
import { clamp } from '../joint-geometry';
import { PIXELS_PER_UNIT } from './module';
import type { Motions } from './motions';
import type { Runtime } from './runtime';
import { canMove, type Bodies, type Tracked } from './tracked';

// Box2D puts bodies that touch or are joined to sleep together, once all have been slow for half
// a second. It wakes them for a new touch or a removed one. Every other cause is ours to see to.

/**
 * A body is slow below the speed that gravity gives it in this many seconds, within the limits,
 * which are in px/s. So weak gravity leaves nothing hanging, and a drift without gravity goes on.
 */
const SLOW = { seconds: 0.002, least: 0.01, most: 1 };

export class Box2DSleep implements Sleep {
  readonly #runtime: Runtime;
  readonly #bodies: Bodies;
  readonly #slotByIndex: readonly number[];
  readonly #motions: Motions;

  constructor(runtime: Runtime, bodies: Bodies, slotByIndex: readonly number[], motions: Motions) {
    this.#runtime = runtime;
    this.#bodies = bodies;
    this.#slotByIndex = slotByIndex;
    this.#motions = motions;
  }

  get moved(): readonly number[] {
    return this.#motions.moved;
  }

  hasMoved(slot: number): boolean {
    return this.#motions.hasMoved(slot);
  }

  awake(): number[] {
    return this.#runtime.reader.awakeBodies().map((index) => this.#slotByIndex[index]!);
  }

  wake(slot: number): void {
    const tracked = this.#bodies[slot];
    if (!tracked || !canMove(tracked)) return;
    const { box2d, reader } = this.#runtime;
    const { id } = tracked.body;
    if (reader.isAsleep(id.index1 - 1)) box2d.b2Body_SetAwake(id, true);
    else reader.resetSleepTime(id.index1 - 1);
  }

  /** Sets how slow the body must be under this gravity, and wakes it. */
  admit(tracked: Tracked, gravity: Vec): void {
    if (!canMove(tracked)) return;
    const slow = clamp(vecLength(gravity) * SLOW.seconds, SLOW.least, SLOW.most);
    this.#runtime.box2d.b2Body_SetSleepThreshold(tracked.body.id, slow / PIXELS_PER_UNIT);
    this.wake(tracked.slot);
  }

  /** A conveyor keeps its load awake, however slowly it runs. */
  keepConveyedAwake(slotByShape: readonly number[]): void {
    const conveys = (slot: number): boolean => Boolean(this.#bodies[slot]!.definition.surfaceSpeed);
    this.#runtime.reader.forEachTouch(slotByShape, [], (a, b) => {
      if (!conveys(a) && !conveys(b)) return;
      this.wake(a);
      this.wake(b);
    });
  }
}
