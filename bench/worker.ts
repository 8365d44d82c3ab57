import { pileInFields, pileScene } from '../src/sim/testing/pile';
import { bareBox2DStep } from './subjects/bare-box2d';
import { bareStep } from './subjects/bare-matter';
import { emittingStep } from './subjects/emitters';
import { recordedUpdate } from './subjects/recorder';
import { checkGame } from './subjects/check';
import {
  sleepingStep,
  stirredStep,
  stroke,
  wholeRun,
  wholeStep,
  worstSeek,
} from './subjects/simulation';
import type { Subject } from './subjects/subject';
import { ourTracker, stringSets, trackedUpdate } from './subjects/tracker';

// What the app does in its worker is measured in one, and so are its baselines. It matters most to
// Box2D's package, which gives a page its slower build.

const SUBJECTS = {
  bare1000: () => bareStep(1000),
  bare2000: () => bareStep(2000),
  matter1000: () => wholeStep(pileScene(1000, 'matter')),
  matterFields: () => wholeStep(pileInFields(1000, 'matter')),
  box2d200: () => wholeStep(pileScene(200, 'box2d')),
  box2d1000: () => wholeStep(pileScene(1000, 'box2d')),
  box2d2000: () => wholeStep(pileScene(2000, 'box2d')),
  box2dFields: () => wholeStep(pileInFields(1000, 'box2d')),
  box2dOnce: () => wholeStep(pileScene(5000, 'box2d', { substeps: 1 })),
  bareBox2DOnce: () => bareBox2DStep(5000, 1),
  box2d5000: () => wholeStep(pileScene(5000, 'box2d')),
  bareBox2D5000: () => bareBox2DStep(5000, 4),
  asleep2000: () => sleepingStep(pileScene(2000, 'box2d', { sleep: true })),
  stirredAmongMany: () => stirredStep(20_000),
  stirredAlone: () => stirredStep(),
  ourTracker: () => ourTracker(2000),
  stringSets: () => stringSets(2000),
  trackedUpdate: () => trackedUpdate(1000),
  recordedUpdate: () => recordedUpdate(500),
  check200: () => checkGame(200),
  check2000: () => checkGame(2000),
  matterStroke: () => stroke(1000, 50, 'matter'),
  box2dStroke: () => stroke(1000, 50, 'box2d'),
  matterEmitters100: () => emittingStep(100, 'matter'),
  matterEmitters1000: () => emittingStep(1000, 'matter'),
  box2dEmitters100: () => emittingStep(100, 'box2d'),
  box2dEmitters1000: () => emittingStep(1000, 'box2d'),
  wholeRun: () => wholeRun(200, 3600),
  worstSeek: () => worstSeek(200, 3600),
} satisfies Record<string, () => Subject | Promise<Subject>>;

export type WorkerSubjectName = keyof typeof SUBJECTS;

let sample: Subject | undefined;

/** The first request sets the subject up, and each later one takes a sample. */
async function answer(name: WorkerSubjectName): Promise<number | undefined> {
  if (sample) return sample();
  sample = await SUBJECTS[name]();
  return undefined;
}

addEventListener('message', ({ data }: MessageEvent<WorkerSubjectName>) => {
  answer(data).then((figure) => postMessage(figure), reportError);
});
