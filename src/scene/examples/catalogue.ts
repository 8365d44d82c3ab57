import { parseScene } from '../schema/parse';
import type { Scene } from '../model/types';

export interface Example {
  /** Its file's name, without `.json`. */
  readonly name: string;
  readonly topic: string;
  /** One line for the gallery. The scene's notes say what to try. */
  readonly summary: string;
  /** What its note asks the reader to do. */
  readonly activity: 'filtering' | 'asking' | 'cutting' | 'measuring';
  readonly scene: Scene;
}

const SUMMARIES = {
  'Collision filters': {
    'friendly-fire': 'Bullets pass through the player and hit the enemy.',
    'find-the-bug': 'A small game with three filter mistakes to fix.',
    'players-pass-through': 'Players ignore each other, and so do their ground sensors.',
    groups: 'A negative group for a chain, and a positive one that beats the masks.',
    sorter: 'Balls find their bins by their bits alone.',
    'three-phases': 'Start, ongoing and end, slow enough to read.',
  },
  Slicing: {
    playground: 'A bit of everything, and plenty to cut.',
    'slice-lab': 'A star, a comb, a spiral and a ring, weightless.',
    bridge: 'A loaded bridge, and ropes to cut.',
    'fruit-toss': 'Swipe the fruit. The knife’s mask spares the bombs.',
  },
  Physics: {
    projectile: 'Measure its range, and read g off the plot.',
    'collision-lab': 'Two pucks trade momentum and keep the total.',
    slope: 'A block slides and a disc rolls. Read both accelerations.',
    pendulum: 'A period that depends on length, and not on mass.',
    spring: 'A mass on a spring, with its energy changing form.',
    'newtons-cradle': 'One ball in, one ball out, at the same speed.',
    'spinning-cut': 'Momentum and energy stay flat across a cut.',
  },
};

/** By topic, unless the example is named. */
const ACTIVITIES: Readonly<Record<string, Example['activity']>> = {
  'Collision filters': 'filtering',
  Slicing: 'cutting',
  Physics: 'measuring',
  'find-the-bug': 'asking',
  sorter: 'cutting',
  'spinning-cut': 'cutting',
};

const files = import.meta.glob('./*.json', { eager: true, import: 'default' });

export const EXAMPLES: readonly Example[] = Object.entries(SUMMARIES).flatMap(
  ([topic, summaries]) =>
    Object.entries(summaries).map(([name, summary]) => ({
      name,
      topic,
      summary,
      activity: ACTIVITIES[name] ?? ACTIVITIES[topic]!,
      scene: parseScene(files[`./${name}.json`]),
    })),
);
