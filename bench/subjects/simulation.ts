import type { Vec } from '../../src/geometry/types';
import { planCut } from '../../src/scene/cutting/plan';
import type { View } from '../../src/scene/view/view';
import { pileScene, stirredPile } from '../../src/sim/testing/pile';
import { simulate, type Simulation } from '../../src/sim/testing/simulation';
import { FrameReader } from '../../src/sim/worker/frame-reader';
import { FrameWriter } from '../../src/sim/worker/frame-writer';
import { liveBody } from '../../src/sim/world/world';
import { checkStirred, STIRRED, STIRRED_IDS } from './stirring';
import { LANDED, ROUND_STEPS, timeEach, type Subject } from './subject';

export async function landedPile(count: number, engine?: string): Promise<Simulation> {
  return (await simulate(pileScene(count, engine))).step(LANDED);
}

/** Writes a frame, copies it as `postMessage` does, and reads it as the page does. */
function frameSender({ session }: Simulation): () => void {
  const [writer, reader] = [new FrameWriter(session), new FrameReader()];
  const send = (): void => {
    const frame = writer.write();
    reader.read(structuredClone(frame, { transfer: [frame.motions.buffer] }));
  };
  send();
  return send;
}

export async function wholeStep(scene: object): Promise<Subject> {
  return stepsOf((await simulate(scene)).step(LANDED));
}

/** Steps. A scene that has not come to rest by then never will. */
const MOST_SETTLING = 1800;

async function settled(scene: object, mostAwake: number): Promise<Simulation> {
  const sim = (await simulate(scene)).step(LANDED);
  while (sim.session.world.engine.sleep!.awake().length > mostAwake) {
    if (sim.step(ROUND_STEPS).session.step > MOST_SETTLING) throw new Error('It never sleeps.');
  }
  return sim;
}

/** As `wholeStep`, once all is asleep. */
export async function sleepingStep(scene: object): Promise<Subject> {
  return stepsOf(await settled(scene, 0));
}

/** As `wholeStep`, once only the stirred bodies and their drum are awake. */
export async function stirredStep(total?: number): Promise<Subject> {
  const sim = await settled(stirredPile(STIRRED, total), STIRRED + 1);
  const { world } = sim.session;
  const round = stepsOf(sim);
  const places = (): Vec[] =>
    STIRRED_IDS.map((id) => liveBody(world, id)!.motion).map(({ x, y }) => [x, y]);
  return async () => {
    const [before, logged] = [places(), world.log.total];
    const time = await round();
    checkStirred(before, places(), world.log.slice(logged));
    return time;
  };
}

export function stepsOf(sim: Simulation): Subject {
  const sendFrame = frameSender(sim);
  return () =>
    timeEach(ROUND_STEPS, () => {
      sim.session.advance();
      sendFrame();
    });
}

function strokeThrough(view: View, bodies: number, y: number): [Vec, Vec] {
  for (let x = 100; x < 2000; x += 4) {
    const stroke: [Vec, Vec] = [
      [0, y],
      [x, y - 9],
    ];
    if (planCut(view, ...stroke).bodies.length >= bodies) return stroke;
  }
  throw new Error(`No stroke at y = ${y} cuts ${bodies} bodies.`);
}

/** From the stroke to the frame with its pieces. Each round cuts fresh bodies of the same pile. */
export async function stroke(count: number, through: number, engine: string): Promise<Subject> {
  const sim = await landedPile(count, engine);
  const sendFrame = frameSender(sim);
  let round = 0;
  return async () => {
    await sim.session.rewrite([], LANDED, LANDED);
    sendFrame();
    const view = sim.view();
    // Found on a copy, so that the search warms nothing that is cached by shape.
    const copy = { ...view, bodies: structuredClone(view.bodies) };
    const line = strokeThrough(copy, through, -20 - 19 * (round++ % 12));
    const start = performance.now();
    await sim.session.apply(planCut(view, ...line));
    sendFrame();
    return performance.now() - start;
  };
}

export function wholeRun(count: number, steps: number): Subject {
  return async () => {
    const sim = await simulate(pileScene(count));
    return timeEach(1, () => sim.step(steps));
  };
}

/** The worst target is the step before a checkpoint. Every one of them is tried, from the far end. */
export async function worstSeek(count: number, steps: number): Promise<Subject> {
  const sim = (await simulate(pileScene(count))).step(steps);
  const { checkpoints } = sim.session;
  const targets = Array.from({ length: steps }, (_, step) => step).filter(
    (step) => checkpoints.latestUpTo(step + 1)?.step === step + 1,
  );
  return () => {
    sim.seek(steps);
    return Math.max(
      ...targets.toReversed().map((step) => timeEach(1, () => sim.seek(step).view())),
    );
  };
}
