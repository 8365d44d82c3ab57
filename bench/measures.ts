import type { Page } from '@playwright/test';
import { firstScripts, openPile, slowFrame } from './app';
import { dragAll, openCrowd, stirredFrame } from './crowd';
import { bitsOpening, svgImport } from './heavy-input';
import type { SubjectName } from './page';
import { LANDED } from './subjects/subject';

export interface Lab {
  readonly appUrl: string;
  readonly benchUrl: string;
  /** In a browser process of its own. It is closed when the measure ends. */
  newPage(): Promise<Page>;
}

export interface Measure {
  /** For picking it on the command line. */
  readonly key: string;
  readonly title: string;
  readonly unit: string;
  /** The most that the ratio may be, or the figure itself where there is no baseline. */
  readonly goal: number;
  take(lab: Lab): Promise<readonly [ours: number, baseline?: number]>;
}

type Sampler = () => Promise<number>;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** Takes turns, so that a change in the machine's speed falls on both. The first round warms up. */
async function interleave(
  ours: Sampler,
  baseline: Sampler,
  rounds: number,
): Promise<[number, number]> {
  const samples: [number, number][] = [];
  for (let round = 0; round <= rounds; round++) samples.push([await ours(), await baseline()]);
  const counted = samples.slice(1);
  return [median(counted.map(([first]) => first)), median(counted.map(([, second]) => second))];
}

async function sampler(lab: Lab, name: SubjectName): Promise<Sampler> {
  const page = await lab.newPage();
  await page.goto(`${lab.benchUrl}#${name}`, { timeout: 0 });
  await page.evaluate(() => window.sample.then(() => undefined));
  return () => page.evaluate(async () => (await window.sample)());
}

function beside(
  ours: SubjectName,
  baseline: SubjectName,
  rounds = 7,
): Pick<Measure, 'take' | 'unit'> {
  return {
    unit: 'ms',
    take: async (lab) => interleave(await sampler(lab, ours), await sampler(lab, baseline), rounds),
  };
}

function share(name: SubjectName): Pick<Measure, 'take' | 'unit'> {
  return {
    unit: '%',
    async take(lab) {
      const sample = await sampler(lab, name);
      const shares: number[] = [];
      for (let round = 0; round <= 11; round++) shares.push(await sample());
      return [median(shares.slice(1))];
    },
  };
}

/** A subject's second sample, beside its first. */
function growth(name: SubjectName): Pick<Measure, 'take' | 'unit'> {
  return {
    unit: 'MB',
    async take(lab) {
      const sample = await sampler(lab, name);
      const first = await sample();
      return [await sample(), first];
    },
  };
}

function frames(
  open: (page: Page, url: string) => Promise<void>,
  playing = (page: Page): Promise<number> => slowFrame(page, true),
): Pick<Measure, 'take' | 'unit'> {
  return {
    unit: 'ms',
    async take(lab) {
      const page = await lab.newPage();
      await open(page, lab.appUrl);
      return interleave(
        () => playing(page),
        () => slowFrame(page, false),
        3,
      );
    },
  };
}

/** One measure of the app, at two sizes. */
function atSizes(
  open: (page: Page, url: string, size: number) => Promise<Sampler>,
  ours: number,
  baseline: number,
): Pick<Measure, 'take' | 'unit'> {
  return {
    unit: 'ms',
    async take(lab) {
      const at = async (size: number): Promise<Sampler> =>
        open(await lab.newPage(), lab.appUrl, size);
      return interleave(await at(ours), await at(baseline), 7);
    },
  };
}

function dragging(part: 'moving' | 'around'): Pick<Measure, 'take' | 'unit'> {
  return {
    unit: 'ms',
    async take(lab) {
      const page = await lab.newPage();
      await openCrowd(page, lab.appUrl, 1);
      const rounds: number[] = [];
      for (let round = 0; round < 3; round++) rounds.push((await dragAll(page))[part]);
      return [median(rounds)];
    },
  };
}

export const MEASURES: readonly Measure[] = [
  {
    key: 'matter',
    title: 'Whole step, Matter, 1,000 / bare Matter',
    goal: 1.1,
    ...beside('matter1000', 'bare1000', 15),
  },
  {
    key: 'box2d',
    title: 'Whole step, Box2D, 2,000 / bare Matter',
    goal: 0.25,
    ...beside('box2d2000', 'bare2000'),
  },
  {
    key: 'overhead',
    title: 'Box2D, 5,000, 1 substep / bare Box2D',
    goal: 1.3,
    ...beside('box2dOnce', 'bareBox2DOnce', 11),
  },
  {
    key: 'overhead',
    title: 'Box2D, 5,000, 4 substeps / bare Box2D',
    goal: 1.15,
    ...beside('box2d5000', 'bareBox2D5000', 9),
  },
  {
    key: 'sleep',
    title: '2,000 asleep / awake',
    goal: 0.05,
    ...beside('asleep2000', 'box2d2000'),
  },
  {
    key: 'sleep',
    title: '500 moving among 20,000 / alone',
    goal: 3,
    ...beside('stirredAmongMany', 'stirredAlone', 15),
  },
  {
    key: 'scaling',
    title: 'Box2D step, 2,000 / 200',
    goal: 13,
    ...beside('box2d2000', 'box2d200'),
  },
  {
    key: 'forces',
    title: 'Attraction and fluid, Matter, 1,000 / none',
    goal: 1.5,
    ...beside('matterFields', 'matter1000'),
  },
  {
    key: 'forces',
    title: 'Attraction and fluid, Box2D, 1,000 / none',
    goal: 1.5,
    ...beside('box2dFields', 'box2d1000', 15),
  },
  {
    key: 'tracker',
    title: 'Tracker, 2,000 / Sets of strings',
    goal: 0.35,
    ...beside('ourTracker', 'stringSets'),
  },
  {
    key: 'library',
    title: 'trackContacts adds to a bare update, 1,000',
    goal: 5,
    ...share('trackedUpdate'),
  },
  {
    key: 'recorder',
    title: 'inspect adds to a bare update, 500',
    goal: 10,
    ...share('recordedUpdate'),
  },
  {
    key: 'recorder',
    title: 'Memory of a recorded game, 360 s / 60 s',
    goal: 1.05,
    ...growth('recorderMemory'),
  },
  {
    key: 'drawing',
    title: 'Drawing 2,000 / Matter.Render',
    goal: 0.8,
    ...beside('ourDrawing', 'matterDrawing', 151),
  },
  {
    key: 'frames',
    title: '95th-percentile frame, Matter, 2,000 / idle',
    goal: 1.5,
    ...frames((page, url) => openPile(page, url, 2000, 'matter')),
  },
  {
    key: 'frames',
    title: '95th-percentile frame, Box2D, 2,000 / idle',
    goal: 1.5,
    ...frames((page, url) => openPile(page, url, 2000, 'box2d')),
  },
  {
    key: 'crowd',
    title: '95th-percentile frame, 500 of 20,000 / idle',
    goal: 1.5,
    ...frames((page, url) => openCrowd(page, url, LANDED), stirredFrame),
  },
  {
    key: 'drag',
    title: 'Longest task, dragging 20,000',
    goal: 50,
    ...dragging('moving'),
  },
  {
    key: 'drag',
    title: 'Longest task, selecting and dropping them',
    goal: 200,
    ...dragging('around'),
  },
  {
    key: 'stroke',
    title: 'Stroke through 50 of 1,000, Matter / a step',
    goal: 1,
    ...beside('matterStroke', 'matter1000'),
  },
  {
    key: 'stroke',
    title: 'Stroke through 50 of 1,000, Box2D / a step',
    goal: 1,
    ...beside('box2dStroke', 'box2d1000', 21),
  },
  {
    key: 'emitters',
    title: '1,000 emitters emit, Matter / 100',
    goal: 13,
    ...beside('matterEmitters1000', 'matterEmitters100'),
  },
  {
    key: 'emitters',
    title: '1,000 emitters emit, Box2D / 100',
    goal: 13,
    ...beside('box2dEmitters1000', 'box2dEmitters100'),
  },
  {
    key: 'seek',
    title: 'Worst seek / the 3,600-step run, 200',
    goal: 0.05,
    ...beside('worstSeek', 'wholeRun', 3),
  },
  {
    key: 'check',
    title: 'bitslice check, 2,000 files / 200',
    goal: 13,
    ...beside('check2000', 'check200'),
  },
  {
    key: 'svg',
    title: 'SVG of 3,000 shapes with classes / 300',
    goal: 13,
    ...atSizes(svgImport, 3000, 300),
  },
  {
    key: 'bits',
    title: 'Opening Bits, 256 filters / 26',
    goal: 2,
    ...atSizes(bitsOpening, 256, 26),
  },
  {
    key: 'memory',
    title: 'Memory at 60,000 steps / at 30,000',
    goal: 1.1,
    ...growth('memory'),
  },
  {
    key: 'size',
    title: 'Script for the first picture, gzipped',
    unit: 'kB',
    goal: 275,
    take: async (lab) => [await firstScripts(await lab.newPage(), lab.appUrl)],
  },
];
