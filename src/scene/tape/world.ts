import { pairKey } from '../../contacts/tracker';
import type { Vec } from '../../geometry/types';
import type { Joint } from '../model/types';
import { TAPE_STRIDE, type TapeBody, type TapeHit, type TapeStep } from './types';

/**
 * The world that a tape's steps lead to. To drop a tape's oldest steps, or to keep a checkpoint,
 * apply them and put `asStart()` in their place.
 */
export class TapeWorld {
  /** By slot, in the order that they came. */
  readonly bodies = new Map<number, TapeBody>();
  readonly joints = new Map<string, Joint>();
  /** By `pairKey`, oldest first. */
  readonly contacts = new Map<number, TapeHit>();
  readonly warnings = new Set<string>();
  gravity: Vec = [0, 0];
  /** A body's share begins at its slot times the stride. */
  motions = new Float64Array(0);

  apply(step: TapeStep): void {
    for (const one of step.atHit ?? []) this.bodies.set(one.slot, one);
    for (const hit of step.hits ?? []) this.contacts.set(pairKey(hit.a, hit.b), hit);
    for (const one of step.bodies ?? []) this.bodies.set(one.slot, one);
    for (const { a, b } of step.partings ?? []) this.contacts.delete(pairKey(a, b));
    for (const id of step.goneJoints ?? []) this.joints.delete(id);
    for (const slot of step.goneBodies ?? []) this.bodies.delete(slot);
    for (const joint of step.joints ?? []) this.joints.set(joint.id, joint);
    for (const warning of step.warnings ?? []) this.warnings.add(warning);
    this.gravity = step.gravity ?? this.gravity;
    this.#move(step.motions);
  }

  /** The step 0 that makes this world from nothing. */
  asStart(): TapeStep {
    const motions = new Float64Array(this.bodies.size * TAPE_STRIDE);
    [...this.bodies.keys()].forEach((slot, index) =>
      motions.set(
        this.motions.subarray(slot * TAPE_STRIDE, (slot + 1) * TAPE_STRIDE),
        index * TAPE_STRIDE,
      ),
    );
    return {
      delta: 0,
      atHit: [...this.bodies.values()],
      hits: [...this.contacts.values()],
      joints: [...this.joints.values()],
      motions,
      gravity: this.gravity,
      warnings: [...this.warnings],
    };
  }

  #move(moved: Float64Array): void {
    for (let from = 0; from < moved.length; from += TAPE_STRIDE) {
      const to = moved[from]! * TAPE_STRIDE;
      if (to >= this.motions.length) {
        const grown = new Float64Array(2 * (to + TAPE_STRIDE));
        grown.set(this.motions);
        this.motions = grown;
      }
      const { motions } = this;
      for (let field = 0; field < TAPE_STRIDE; field++) motions[to + field] = moved[from + field]!;
    }
  }
}
