import { pairKey } from '../../contacts/tracker';
import { LIMITS } from '../../scene/model/limits';
import { read } from '../../scene/schema/read';
import { refusalFor, refusalUnder, type Refuse } from '../../scene/schema/refuse';
import { checkShapes } from '../../scene/schema/shapes';
import { countText, quote, tooManyText } from '../../scene/schema/wording';
import {
  TAPE_MOTION,
  type TapeBody,
  type TapeHit,
  type TapeParting,
  type TapeStep,
} from '../../scene/tape/types';
import { stepSchema } from './schema';

/** Reads the steps of one tape in order, and refuses any that does not follow from those before. */
export class StepReader {
  /** Ids, by slot. */
  readonly #bodies = new Map<number, string>();
  readonly #ids = new Set<string>();
  /** Whether only sensors touch, by `pairKey`. */
  readonly #contacts = new Map<number, boolean>();
  readonly #joints = new Map<string, readonly string[]>();
  /** The contacts and joints of each body that has any, by id. */
  readonly #ties = new Map<string, number>();
  #count = 0;

  /** After it has thrown, the reader is of no more use. */
  read(input: unknown): TapeStep {
    const refuse = refusalFor(`step ${countText(this.#count)}`, input);
    const step = read(stepSchema, input, refuse);
    if (!this.#count++ && step.delta) refuse(['delta'], 'must be 0 at the start');
    const unplaced = new Set<number>();
    const define = (field: 'atHit' | 'bodies'): void =>
      step[field]?.forEach((one, at) => {
        if (this.#define(one, refusalUnder(refuse, field, at))) unplaced.add(one.slot);
      });
    define('atHit');
    step.hits?.forEach((hit, at) => this.#hit(hit, refusalUnder(refuse, 'hits', at)));
    define('bodies');
    step.partings?.forEach((one, at) => this.#part(one, refusalUnder(refuse, 'partings', at)));
    this.#rejoin(step, refuse);
    for (const slot of step.goneBodies ?? []) unplaced.delete(slot);
    this.#move(step, unplaced, refusalUnder(refuse, 'motions'));
    for (const [what, { size }] of [
      ['bodies', this.#bodies],
      ['joints', this.#joints],
    ] as const) {
      if (size > LIMITS[what]) refuse([], tooManyText(size, what, LIMITS[what]));
    }
    return step;
  }

  #idAt(slot: number, refuse: Refuse): string {
    return this.#bodies.get(slot) ?? refuse([], `there is no body in slot ${slot}`);
  }

  #tie(ids: readonly string[], change: 1 | -1): void {
    for (const id of ids) {
      const count = (this.#ties.get(id) ?? 0) + change;
      if (count) this.#ties.set(id, count);
      else this.#ties.delete(id);
    }
  }

  /** Whether the body is new. */
  #define({ slot, body }: TapeBody, refuse: Refuse): boolean {
    checkShapes(body, refusalUnder(refuse, 'body'));
    const held = this.#bodies.get(slot);
    if (held === body.id) return false;
    if (held !== undefined) refuse(['slot'], `holds the body ${quote(held)} already`);
    if (this.#ids.has(body.id)) refuse(['body'], 'another body has this id');
    this.#bodies.set(slot, body.id);
    this.#ids.add(body.id);
    return true;
  }

  #idsOf({ a, b }: TapeHit | TapeParting, refuse: Refuse): string[] {
    const ids = [this.#idAt(a, refuse), this.#idAt(b, refuse)];
    return a === b ? refuse([], 'a body cannot touch itself') : ids;
  }

  #hit(hit: TapeHit, refuse: Refuse): void {
    const [ids, key] = [this.#idsOf(hit, refuse), pairKey(hit.a, hit.b)];
    const wasSensed = this.#contacts.get(key);
    if (wasSensed === undefined) this.#tie(ids, 1);
    else if (!wasSensed || hit.sensor) refuse([], 'the two bodies touch already');
    this.#contacts.set(key, hit.sensor ?? false);
  }

  #part(parting: TapeParting, refuse: Refuse): void {
    const ids = this.#idsOf(parting, refuse);
    if (!this.#contacts.delete(pairKey(parting.a, parting.b)))
      refuse([], 'the two bodies do not touch');
    this.#tie(ids, -1);
  }

  /** Takes away the joints and bodies that go, and adds the joints that come. */
  #rejoin({ goneJoints, goneBodies, joints }: TapeStep, refuse: Refuse): void {
    goneJoints?.forEach((id, at) => {
      const ends = this.#joints.get(id);
      if (!ends) refuse(['goneJoints', at], `there is no joint ${quote(id)}`);
      this.#tie(ends, -1);
      this.#joints.delete(id);
    });
    goneBodies?.forEach((slot, at) => {
      const id = this.#idAt(slot, refusalUnder(refuse, 'goneBodies', at));
      if (this.#ties.has(id)) {
        refuse(['goneBodies', at], `the body ${quote(id)} still has a contact or a joint`);
      }
      this.#bodies.delete(slot);
      this.#ids.delete(id);
    });
    joints?.forEach(({ id, a, b }, at) => {
      const ends = b === undefined ? [a] : [a, b];
      const missing = ends.find((end) => !this.#ids.has(end));
      if (missing !== undefined) refuse(['joints', at], `there is no body ${quote(missing)}`);
      if (a === b) refuse(['joints', at], 'a body cannot be joined to itself');
      this.#tie(this.#joints.get(id) ?? [], -1);
      this.#tie(ends, 1);
      this.#joints.set(id, ends);
    });
  }

  #move({ motions }: TapeStep, unplaced: Set<number>, refuse: Refuse): void {
    if (motions.length % TAPE_MOTION.stride) refuse([], 'its last row is not whole');
    for (let at = 0; at < motions.length; at++) {
      if (!Number.isFinite(motions[at])) refuse([], `holds ${motions[at]}`);
    }
    for (let at = TAPE_MOTION.slot; at < motions.length; at += TAPE_MOTION.stride) {
      const slot = motions[at]!;
      this.#idAt(slot, refuse);
      if (unplaced.size > 0) unplaced.delete(slot);
    }
    for (const slot of unplaced) refuse([], `the new body in slot ${slot} has no pose`);
  }
}
