import type { Plot } from '../../scene/model/measures';
import type { Session } from '../session';
import { meterFor } from '../measure/readouts';
import { meteredSubjects } from '../measure/recorder';
import { NO_SAMPLES, samplesUpdate, type Samples } from '../measure/sample';

/** Starts a session sampling, and gives a function that brings a page's copy up to date. */
export function watchSamples(
  session: Session,
  plots: readonly Plot[],
  trails = false,
): () => Samples {
  const { recorder } = session;
  const take = recorder.take.bind(recorder);
  let samples = NO_SAMPLES;
  // Any frame that the test asks for takes samples too, and the copy must not miss them.
  recorder.take = () => {
    const delta = take();
    if (delta) samples = samplesUpdate(samples, structuredClone(delta));
    return delta;
  };
  recorder.configure(plots, trails);
  if (meteredSubjects(plots).length > 0) session.world.surroundings.meter = meterFor({ plots });
  session.goTo(session.step);
  return () => {
    recorder.take();
    return samples;
  };
}
