import { required } from '../../scene/edits/checks';
import { FORCE_KINDS, subjectJoint, type Plot } from '../../scene/model/measures';
import type { Body } from '../../scene/model/types';
import type { Run } from '../../scene/run/commands';
import { runCountBefore } from '../../scene/run/run';
import type { BodyForces, Diagram } from '../../scene/view/view';
import type { Session } from '../session';
import { Meter, type Reading, type Request } from './meter';
import { membersOf, meteredSubjects } from './recorder';

/** What the page shows of forces. */
export interface Shown {
  readonly plots: readonly Plot[];
  /** Absent while there is no free-body diagram. */
  readonly diagram?: { readonly selected?: string };
}

/** The selected body, or else the first that is plotted, or else the first that moves. */
function diagramBody({ plots, diagram }: Shown, bodies: readonly Body[]): string | undefined {
  if (!diagram) return undefined;
  const plotted = plots.flatMap((plot) => plot.bodies);
  for (const subject of [diagram.selected ?? [], plotted, null].flat()) {
    const [first] = membersOf(subject, bodies);
    if (first !== undefined) return first;
  }
  return undefined;
}

export function meterFor(shown: Shown): Meter {
  const subjects = meteredSubjects(shown.plots);
  return new Meter({
    bodies: (all) => [
      ...subjects.flatMap((subject) => [...membersOf(subject, all)]),
      ...[diagramBody(shown, all) ?? []].flat(),
    ],
    joints: subjects.flatMap((subject) => subjectJoint(subject) ?? []),
  });
}

const UNKNOWN = Object.fromEntries(FORCE_KINDS.map((kind) => [kind, null])) as BodyForces;

function forcesIn(reading: Reading | undefined, id: string): BodyForces | undefined {
  return reading?.bodies.get(id)?.forces;
}

function isJustEdited({ run, step }: Session): boolean {
  const now = run.slice(runCountBefore(run, step), runCountBefore(run, step + 1));
  return now.some(({ type }) => type === 'edit');
}

/**
 * The session has the meter for what is shown. An edit outdates the last step, so the diagram is
 * then of the coming one, and answers the edit while time stands still.
 */
export function diagramOf(session: Session, shown: Shown): Diagram | undefined {
  const { draft, surroundings } = session.world;
  const id = diagramBody(shown, draft.bodies.list());
  if (id === undefined) return undefined;
  const alone: Request = { bodies: (all) => membersOf(id, all), joints: [] };
  const last = isJustEdited(session) ? undefined : surroundings.meter!.reading;
  const forces = forcesIn(last, id) ?? forcesIn(new Meter(alone).lookAhead(session), id);
  return { id, forces: forces ?? UNKNOWN };
}

/** Moves a session's cursor. */
type Seek = (step: number) => Promise<void> | void;

/** Takes the last step again. */
async function lookBack(session: Session, request: Request, seek: Seek): Promise<Reading> {
  const { step } = session;
  const { surroundings } = session.world;
  const usual = surroundings.meter;
  await seek(step - 1);
  const meter = (surroundings.meter = new Meter(request));
  await seek(step);
  surroundings.meter = usual;
  if (usual) usual.reading = meter.reading;
  return meter.reading!;
}

interface Answers {
  readonly run: Run;
  readonly step: number;
  last?: Reading;
  coming?: Reading;
}

/** A script that asks about one body is likely to ask about the next, so all are read at once. */
const answered = new WeakMap<Session, Answers>();

/** Over the last step. A body that took no part in one, as at step 0, gives the coming step's. */
export async function forcesOn(session: Session, id: string, seek: Seek): Promise<BodyForces> {
  const { run, step, world } = session;
  required(world.draft.bodies.get(id), 'body', id);
  let answers = answered.get(session);
  if (answers?.run !== run || answers.step !== step)
    answered.set(session, (answers = { run, step }));
  const everything: Request = {
    bodies: (all) => all.map((body) => body.id),
    joints: world.surroundings.meter?.request.joints ?? [],
  };
  if (step > 0) answers.last ??= await lookBack(session, everything, seek);
  return (
    forcesIn(answers.last, id) ??
    forcesIn((answers.coming ??= new Meter(everything).lookAhead(session)), id) ??
    UNKNOWN
  );
}
