import { ContactTracker as UncheckedTracker } from '../../contacts/tracker';
import type { EndEvent, EndReason, Identified, StartEvent } from '../../contacts/types';
import { refuse } from '../refuse';

/** Below this, `pairKey` is exact. */
const SLOT_LIMIT = 2 ** 26;

function checkSlot(name: string, slot: number): void {
  if (Number.isInteger(slot) && slot >= 0 && slot < SLOT_LIMIT) return;
  refuse(name, `a whole number from 0 to ${SLOT_LIMIT - 1}`, slot);
}

function checkSlots(slotA: number, slotB: number): void {
  checkSlot('slotA', slotA);
  checkSlot('slotB', slotB);
}

function checkDistinct(slotA: number, slotB: number): void {
  if (slotA === slotB) refuse('slotB', 'another slot than slotA', slotB);
}

function checkParty(name: string, party: Identified | undefined): void {
  if (typeof party?.id === 'string' || typeof party?.id === 'number') return;
  refuse(name, 'an object whose id is a string or a number', party);
}

function checkStep(step: number): void {
  if (!Number.isFinite(step)) refuse('step', 'a finite number', step);
}

function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') refuse(name, 'a function', value);
}

/**
 * Turns the pairs that touch in each substep into starts and ends, one of each for a contact.
 * Things are named by slot, a small integer. End a slot's contacts before using it again.
 */
export class ContactTracker<
  Who extends Identified = Identified,
  Detail = unknown,
> extends UncheckedTracker<Who, Detail> {
  override has(slotA: number, slotB: number): boolean {
    checkSlots(slotA, slotB);
    return super.has(slotA, slotB);
  }

  override get(slotA: number, slotB: number): StartEvent<Who, Detail> | undefined {
    checkSlots(slotA, slotB);
    return super.get(slotA, slotB);
  }

  override touch(slotA: number, slotB: number): boolean {
    checkSlots(slotA, slotB);
    checkDistinct(slotA, slotB);
    return super.touch(slotA, slotB);
  }

  /** `impact` is anything that the start should carry. Its `point`, if any, is also on the end. */
  override start(
    slotA: number,
    slotB: number,
    partyA: Who,
    partyB: Who,
    step: number,
    impact?: Detail,
  ): StartEvent<Who, Detail> {
    if (this.has(slotA, slotB)) {
      throw new Error(`Slots ${slotA} and ${slotB} have a contact already. Ask touch first.`);
    }
    checkDistinct(slotA, slotB);
    checkParty('partyA', partyA);
    checkParty('partyB', partyB);
    checkStep(step);
    return super.start(slotA, slotB, partyA, partyB, step, impact as Detail);
  }

  override separate(slotA: number, slotB: number, step: number): EndEvent<Who, Detail> {
    if (!this.has(slotA, slotB)) throw new Error(`Slots ${slotA} and ${slotB} have no contact.`);
    checkStep(step);
    return super.separate(slotA, slotB, step);
  }

  override sweep(
    step: number,
    lingers?: (slotA: number, slotB: number) => boolean,
  ): EndEvent<Who, Detail>[] {
    checkStep(step);
    if (lingers !== undefined) checkFunction('lingers', lingers);
    return super.sweep(step, lingers);
  }

  override endWhere(
    step: number,
    reasonFor: (slotA: number, slotB: number, start: StartEvent<Who, Detail>) => EndReason | null,
  ): EndEvent<Who, Detail>[] {
    checkStep(step);
    checkFunction('reasonFor', reasonFor);
    return super.endWhere(step, reasonFor);
  }

  override forEach(
    visit: (slotA: number, slotB: number, start: StartEvent<Who, Detail>) => void,
  ): void {
    checkFunction('visit', visit);
    super.forEach(visit);
  }
}
