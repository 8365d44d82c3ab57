import type { Body } from '../../scene/model/types';
import type { View } from '../../scene/view/view';
import type { Frame } from './frame';

/** Puts frames together into views. A session's first frame has every part. */
export class FrameReader {
  private readonly bodyInSlot: Body[] = [];
  private last: View | undefined;

  read(frame: Frame): View {
    const { last } = this;
    const { step, motions, keys, ongoingContacts, contactPoints } = frame;
    for (const [slot, body] of frame.bodies?.changed ?? []) this.bodyInSlot[slot] = body;
    const bodies = frame.bodies
      ? Array.from(frame.bodies.order, (slot) => this.bodyInSlot[slot]!)
      : last!.bodies;
    this.last = {
      step,
      motions,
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
