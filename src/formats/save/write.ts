import { memoize } from '../../geometry/memo';
import type { BodyTemplate, Emitter, Scene } from '../../scene/model/types';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import type { Recording } from '../../scene/run/commands';
import { viewScene, type View } from '../../scene/view/view';
import { SAVE_VERSION, type SaveRecord, type EarlierTimeline } from './record';

export interface Standing extends Recording {
  readonly view: View;
  readonly playing: boolean;
  readonly earlier?: readonly EarlierTimeline[];
}

const jsonOf = memoize((value: object) => JSON.stringify(value));

/** A view does not carry the emitters' clocks, so this takes each to have run from step 0. */
function stepsToNextCopy({ delay, every }: Emitter, step: number): number {
  return step < delay ? delay - step : every - ((step - delay) % every);
}

/** A platform's pose is where it stands at step 0, so its phase must be that of the picture. */
function withPhaseAt<T extends BodyTemplate>(body: T, step: number): T {
  const { motion } = body;
  if (!motion) return body;
  const phase = ((motion.phase ?? 0) + step / STEPS_PER_SECOND / motion.period) % 1;
  return { ...body, motion: { ...motion, phase } };
}

/** From the picture and not the worker, so that a stuck worker cannot hold up a save. */
function viewMoment(view: View): Scene {
  const scene = viewScene(view);
  return {
    ...scene,
    bodies: scene.bodies.map((body) => withPhaseAt(body, view.step)),
    emitters: scene.emitters.map((emitter) => ({
      ...emitter,
      delay: stepsToNextCopy(emitter, view.step),
      body: withPhaseAt(emitter.body, view.step),
    })),
  };
}

export function writeSave(
  { start, run, end, view, playing, earlier = [] }: Standing,
  marks: Pick<SaveRecord, 'stamp' | 'savedAt' | 'status' | 'revision'>,
): SaveRecord {
  return {
    version: SAVE_VERSION,
    ...marks,
    title: start.title,
    bodyCount: view.bodies.length,
    step: view.step,
    end: Math.max(end, view.step, run.at(-1)?.step ?? 0),
    playing,
    start: jsonOf(start),
    run: jsonOf(run),
    ...(view.step > 0 && { moment: JSON.stringify(viewMoment(view)) }),
    ...(earlier.length > 0 && { earlier }),
  };
}
