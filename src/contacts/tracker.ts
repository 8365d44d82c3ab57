import type { EndEvent, EndReason, Identified, Impact, Party, StartEvent } from './types';

interface Contact<Who, Detail> {
  /** The slots of `start.a` and `start.b`. */
  readonly slotA: number;
  readonly slotB: number;
  readonly start: StartEvent<Who, Detail>;
  /** In the substep that is under way. */
  touched: boolean;
}

/**
 * Numbers the unordered pairs along a triangle. Below slot 46,000 a key fits 30 bits, which a Map
 * looks up several times faster than a string. Above that it is slower, and still exact.
 */
export function pairKey(slotA: number, slotB: number): number {
  const high = Math.max(slotA, slotB);
  return (high * (high + 1)) / 2 + Math.min(slotA, slotB);
}

/**
 * Turns the pairs that touch in each substep into starts and ends, one of each for a contact.
 *
 * Things are named by slot, a small integer. End a slot's contacts before using it again. Events
 * are returned and never dispatched, so no listener can run while the tracker is half updated.
 * Ends come, and contacts are visited, in the order that they started.
 */
export class ContactTracker<Who extends Identified = Party, Detail = Impact> {
  readonly #contacts = new Map<number, Contact<Who, Detail>>();

  /** The number of live contacts, which is all that the tracker holds. */
  get size(): number {
    return this.#contacts.size;
  }

  /** Whether the pair has a live contact. */
  has(slotA: number, slotB: number): boolean {
    return this.#contacts.has(pairKey(slotA, slotB));
  }

  /** The start of the pair's live contact. */
  get(slotA: number, slotB: number): StartEvent<Who, Detail> | undefined {
    return this.#contacts.get(pairKey(slotA, slotB))?.start;
  }

  /** Notes that a pair touches in this substep. If that is news (true), call `start` at once. */
  touch(slotA: number, slotB: number): boolean {
    const contact = this.#contacts.get(pairKey(slotA, slotB));
    if (!contact) return true;
    contact.touched = true;
    return false;
  }

  start(
    slotA: number,
    slotB: number,
    partyA: Who,
    partyB: Who,
    step: number,
    impact: Detail,
  ): StartEvent<Who, Detail> {
    if (partyB.id < partyA.id) return this.start(slotB, slotA, partyB, partyA, step, impact);
    const start: StartEvent<Who, Detail> = { phase: 'start', step, a: partyA, b: partyB, impact };
    this.#contacts.set(pairKey(slotA, slotB), { slotA, slotB, start, touched: true });
    return start;
  }

  /** Ends a live contact that was over before the substep was, so the pair can start another in it. */
  separate(slotA: number, slotB: number, step: number): EndEvent<Who, Detail> {
    return this.#end(this.#contacts.get(pairKey(slotA, slotB))!, step, 'separated');
  }

  /** Closes the substep: whatever was not touched in it has separated, unless it `lingers`. */
  sweep(
    step: number,
    lingers?: (slotA: number, slotB: number) => boolean,
  ): EndEvent<Who, Detail>[] {
    const ends: EndEvent<Who, Detail>[] = [];
    for (const contact of this.#contacts.values()) {
      if (contact.touched) contact.touched = false;
      else if (!lingers?.(contact.slotA, contact.slotB))
        ends.push(this.#end(contact, step, 'separated'));
    }
    return ends;
  }

  /** Ends, between steps, each contact for which `reasonFor` gives a reason. */
  endWhere(
    step: number,
    reasonFor: (slotA: number, slotB: number, start: StartEvent<Who, Detail>) => EndReason | null,
  ): EndEvent<Who, Detail>[] {
    const ends: EndEvent<Who, Detail>[] = [];
    for (const contact of this.#contacts.values()) {
      const reason = reasonFor(contact.slotA, contact.slotB, contact.start);
      if (reason) ends.push(this.#end(contact, step, reason));
    }
    return ends;
  }

  /** `slotA` is the slot of `start.a`. */
  forEach(visit: (slotA: number, slotB: number, start: StartEvent<Who, Detail>) => void): void {
    for (const { slotA, slotB, start } of this.#contacts.values()) visit(slotA, slotB, start);
  }

  clone(): this {
    const copy = new (this.constructor as new () => this)();
    for (const [key, { slotA, slotB, start, touched }] of this.#contacts) {
      copy.#contacts.set(key, { slotA, slotB, start, touched });
    }
    return copy;
  }

  #end(
    { slotA, slotB, start }: Contact<Who, Detail>,
    step: number,
    reason: EndReason,
  ): EndEvent<Who, Detail> {
    this.#contacts.delete(pairKey(slotA, slotB));
    const { a, b, step: since, impact } = start;
    const point = (impact as { point: never } | undefined)?.point as never;
    return { phase: 'end', step, a, b, steps: step - since, reason, point };
  }
}
