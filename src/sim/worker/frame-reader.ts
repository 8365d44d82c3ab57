import type { Body } from '../../scene/model/types';
import { MOTION, type View } from '../../scene/view/view';
import type { Frame } from './frame';

/** A view never changes, so the motions of the one before are copied, unless nothing has moved. */
function allMotions({ motions, moved }: Frame, last: View | undefined): Float64Array {
  if (!moved) return motions;
  const all = moved.length > 0 ? last!.motions.slice() : last!.motions;
  moved.forEach((index, at) => {
    for (let field = 0; field < MOTION.stride; field++) {
      all[index * MOTION.stride + field] = motions[at * MOTION.stride + field]!;
    }
  });
  return all;
}

/** Puts frames together into views. A session's first frame has every part. */
export class FrameReader {
  private readonly bodyInSlot: Body[] = [];
  private last: View | undefined;

  read(frame: Frame): View {
    const { last } = this;
    const { step, moved, keys, ongoingContacts, contactPoints } = frame;
    for (const [slot, body] of frame.bodies?.changed ?? []) this.bodyInSlot[slot] = body;
    const bodies = frame.bodies
      ? Array.from(frame.bodies.order, (slot) => this.bodyInSlot[slot]!)
      : last!.bodies;
    this.last = {
      step,
      motions: allMotions(frame, last),
      moved,
      keys,
      ongoingContacts,
      contactPoints,
      bodies,
      indexOf: frame.bodies ? new Map(bodies.map(({ id }, index) => [id, index])) : last!.indexOf,
      settings: frame.settings ?? last!.settings,
      joints: frame.joints ?? last!.joints,
      emitters: frame.emitters ?? last!.emitters,
      forces: frame.forces ?? last!.forces,
      underway: frame.underway,
      diagram: frame.diagram,
      counts: frame.counts ?? last!.counts,
      touchedSensors: new Set(frame.touchedSensors),
    };
    return this.last;
  }
}
