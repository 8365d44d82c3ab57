import { sceneClockShifted } from '../../scene/arranging/clock';
import { withClockShifted } from '../../scene/arranging/platforms';
import type { Body, Emitter } from '../../scene/model/types';
import { MOTION, viewBodyAt, viewScene, type View } from '../../scene/view/view';

/** Each body as it was last written, so that one at rest is written once. */
const written = new WeakMap<Body, { readonly motion: readonly number[]; readonly json: string }>();

function bodyJson(view: View, index: number): string {
  const { motions, step } = view;
  const body = view.bodies[index]!;
  const at = index * MOTION.stride;
  const old = written.get(body);
  // A platform's phase goes on even where it stands still.
  if (!body.motion && old?.motion.every((value, field) => value === motions[at + field])) {
    return old.json;
  }
  const json = JSON.stringify(withClockShifted(viewBodyAt(view, index), step));
  const motion: number[] = [];
  for (let field = 0; field < MOTION.stride; field++) motion.push(motions[at + field]!);
  written.set(body, { motion, json });
  return json;
}

/** A view does not carry the emitters' clocks, so this takes each to have run from step 0. */
function stepsToNextCopy({ delay, every }: Emitter, step: number): number {
  return step < delay ? delay - step : every - ((step - delay) % every);
}

/** A start that goes on from the picture. A stuck worker therefore cannot hold up a save. */
export function momentJson(view: View): string {
  const { step } = view;
  const { bodies: _none, ...rest } = sceneClockShifted(
    viewScene({ ...view, bodies: [] }),
    step,
    (emitter) => stepsToNextCopy(emitter, step),
  );
  const bodies = view.bodies.map((_body, index) => bodyJson(view, index));
  return `${JSON.stringify(rest).slice(0, -1)},"bodies":[${bodies.join()}]}`;
}
