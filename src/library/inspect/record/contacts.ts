import { pairKey } from '../../../contacts/tracker';
import type { EndReason } from '../../../contacts/types';
import { closingSpeed, collisionImpact } from '../../../engines/matter/impact';
import { filtersCollide } from '../../../filters/rule';
import type { TapeHit, TapeParting } from '../../../scene/tape/types';
import type { LiveMatter } from '../../matter/live';
import { overlap, poseStamp, wasIdle } from '../../matter/touching';
import type { GameBody, GameEngine } from '../read/game';
import { single } from './bodies';
import type { Track } from './track';

type Collision = Parameters<typeof closingSpeed>[0];

/** Matter's, of two parts. */
interface Pair {
  readonly isActive: boolean;
  readonly isSensor: boolean;
  readonly collision: Collision;
}

interface Contact {
  readonly a: Track;
  readonly b: Track;
  /** The tracks lose their slots when their bodies go. */
  readonly slots: { readonly a: number; readonly b: number };
  /** Of Matter's pairs. */
  count: number;
  /** Whether any of them has been. */
  isSolid?: boolean;
  /** Since Matter stopped testing the two. */
  pose?: number;
}

function readHit({ collision: found, isSensor }: Pair, slots: Contact['slots']): TapeHit {
  // `supportCount` came with 0.20.
  const { parentA, parentB, supports } = found;
  const supportCount = found.supportCount || supports.length;
  const collision = { parentA, parentB, supports, supportCount, normal: found.normal } as Collision;
  const { point, normal, speed } = collisionImpact(collision, closingSpeed(collision));
  return {
    a: slots.a,
    b: slots.b,
    point: [single(point[0]), single(point[1])],
    normal: [single(normal[0]), single(normal[1])],
    speed: single(speed),
    ...(isSensor && { sensor: true }),
  };
}

/**
 * Follows the contacts of whole bodies. Matter's events go missing with sleep and after
 * `Engine.clear`, so this reads its list of pairs. That keeps its order, and grows at its end, so
 * walking it beside the last one finds the changes without looking up each pair.
 */
export class ContactWatch {
  readonly #contacts = new Map<number, Contact>();
  /** Those for which Matter has no pair. */
  readonly #loose = new Set<Contact>();
  /** Those that were active at the last reading, and the contact of each. */
  readonly #pairs: (Pair | null)[] = [];
  readonly #owners: (Contact | null)[] = [];
  readonly #Matter: LiveMatter;
  readonly #engine: GameEngine;

  constructor(Matter: LiveMatter, engine: GameEngine) {
    this.#Matter = Matter;
    this.#engine = engine;
  }

  /** The contacts that are new. Their speeds are true until Matter has pushed the bodies apart. */
  hits(trackOf: (body: GameBody) => Track | undefined): TapeHit[] {
    const list = this.#engine.pairs.list as unknown as Pair[];
    const [pairs, owners] = [this.#pairs, this.#owners];
    let [next, kept] = [0, 0];
    for (let at = 0; at < pairs.length; at++) {
      while (next < list.length && !list[next]!.isActive) next++;
      const owner = owners[at] as Contact | null;
      if (next < list.length && pairs[at] === list[next]) {
        if (kept < at) {
          pairs[kept] = list[next]!;
          owners[kept] = owner;
        }
        kept++;
        next++;
      } else if (owner && !--owner.count) this.#loose.add(owner);
    }
    pairs.length = owners.length = kept;
    const hits = new Map<Contact, TapeHit>();
    for (const pair of list.slice(next)) {
      if (!pair.isActive) continue;
      pairs.push(pair);
      owners.push(this.#join(pair, trackOf, hits));
    }
    return [...hits.values()];
  }

  /** The contacts that are over. Call it once the bodies have been looked at. */
  partings(haveBodiesGone: boolean, haveBodiesChanged: boolean): TapeParting[] {
    const partings: TapeParting[] = [];
    if (haveBodiesGone) {
      this.#owners.forEach((owner, at) => {
        if (!owner || (owner.a.slot >= 0 && owner.b.slot >= 0)) return;
        // If a pool puts the body back, and Matter keeps the pair, that is a new contact.
        this.#pairs[at] = this.#owners[at] = null;
        if (!--owner.count) this.#loose.add(owner);
      });
    }
    for (const contact of this.#loose) {
      const isAtRest = contact.pose !== undefined && !contact.a.hasMoved && !contact.b.hasMoved;
      const reason = isAtRest && !haveBodiesChanged ? null : this.#whyOver(contact);
      if (!reason) continue;
      const { a, b } = contact.slots;
      this.#loose.delete(contact);
      this.#contacts.delete(pairKey(a, b));
      partings.push({ a, b, reason });
    }
    return partings;
  }

  #join(
    pair: Pair,
    trackOf: (body: GameBody) => Track | undefined,
    hits: Map<Contact, TapeHit>,
  ): Contact | null {
    const { collision, isSensor } = pair;
    const a = trackOf(collision.parentA as unknown as GameBody);
    const b = trackOf(collision.parentB as unknown as GameBody);
    if (!a || !b || a === b) return null;
    const key = pairKey(a.slot, b.slot);
    let contact = this.#contacts.get(key);
    const isHit = !contact || !(contact.isSolid || isSensor);
    if (contact) this.#loose.delete(contact);
    else {
      contact = { a, b, slots: { a: a.slot, b: b.slot }, count: 0 };
      this.#contacts.set(key, contact);
    }
    if (isHit) hits.set(contact, readHit(pair, contact.slots));
    contact.isSolid ||= !isSensor;
    contact.pose = undefined;
    contact.count++;
    return contact;
  }

  #whyOver(contact: Contact): EndReason | null {
    if (contact.a.slot < 0 || contact.b.slot < 0) return 'removed';
    const [a, b] = [contact.a.body, contact.b.body];
    if (!filtersCollide(a.collisionFilter, b.collisionFilter)) return 'filter';
    if (a.isStatic && b.isStatic) return 'changed';
    if (!wasIdle(this.#engine, a) || !wasIdle(this.#engine, b)) return 'separated';
    const before = contact.pose;
    contact.pose = poseStamp(a) + poseStamp(b);
    const isUnmoved = (before ?? contact.pose) === contact.pose;
    return isUnmoved || overlap(this.#Matter, a, b) ? null : 'separated';
  }
}
