import type { Body } from '../../scene/model/types';
import type { BodyIndex } from '../../scene/view/view';
import type { BodiesDelta } from './frame';

/** Follows the bodies from frame to frame. A change looks up only the ids that it names. */
export class BodyPlaces {
  private readonly bodyInSlot: Body[] = [];
  /** Views share it, so an entry is never changed or removed. It may be of a body that has gone. */
  private slotOfId = new Map<string, number>();

  read({ order, changed }: BodiesDelta): { bodies: Body[]; indexOf: BodyIndex } {
    const { bodyInSlot } = this;
    let sound = this.slotOfId.size <= 2 * order.length;
    for (const [slot, body] of changed) {
      bodyInSlot[slot] = body;
      sound &&= (this.slotOfId.get(body.id) ?? slot) === slot;
      if (sound) this.slotOfId.set(body.id, slot);
    }
    const bodies: Body[] = [];
    const placeOfSlot = new Int32Array(bodyInSlot.length);
    for (let index = 0; index < order.length; index++) {
      bodies.push(bodyInSlot[order[index]!]!);
      placeOfSlot[order[index]!] = index;
    }
    if (!sound) this.slotOfId = new Map(bodies.map(({ id }, index) => [id, order[index]!]));
    return { bodies, indexOf: indexOver(bodies, this.slotOfId, placeOfSlot) };
  }
}

function indexOver(
  bodies: readonly Body[],
  slotOfId: ReadonlyMap<string, number>,
  placeOfSlot: Int32Array,
): BodyIndex {
  const get = (id: string): number | undefined => {
    const place = placeOfSlot[slotOfId.get(id) ?? -1];
    return place !== undefined && bodies[place]?.id === id ? place : undefined;
  };
  return { get, has: (id) => get(id) !== undefined };
}
