import { MOTION, type View } from '../../scene/view/view';
import { BodyPlaces } from './body-places';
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
  private readonly places = new BodyPlaces();
  private last: View | undefined;

  read(frame: Frame): View {
    const { last } = this;
    const { step, moved, keys, ongoingContacts, contactPoints } = frame;
    const { bodies, indexOf } = frame.bodies ? this.places.read(frame.bodies) : last!;
    this.last = {
      step,
      motions: allMotions(frame, last),
      moved,
      keys,
      ongoingContacts,
      contactPoints,
      bodies,
      indexOf,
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
