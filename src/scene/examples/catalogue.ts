import { parseScene } from '../schema/parse';
import type { Scene } from '../model/types';
import bridge from './bridge.json' with { type: 'json' };
import car from './car.json' with { type: 'json' };
import collisionLab from './collision-lab.json' with { type: 'json' };
import conveyor from './conveyor.json' with { type: 'json' };
import crane from './crane.json' with { type: 'json' };
import findTheBug from './find-the-bug.json' with { type: 'json' };
import friendlyFire from './friendly-fire.json' with { type: 'json' };
import fruitToss from './fruit-toss.json' with { type: 'json' };
import groups from './groups.json' with { type: 'json' };
import newtonsCradle from './newtons-cradle.json' with { type: 'json' };
import pendulum from './pendulum.json' with { type: 'json' };
import platformer from './platformer.json' with { type: 'json' };
import playersPassThrough from './players-pass-through.json' with { type: 'json' };
import playground from './playground.json' with { type: 'json' };
import projectile from './projectile.json' with { type: 'json' };
import shootingGallery from './shooting-gallery.json' with { type: 'json' };
import sliceLab from './slice-lab.json' with { type: 'json' };
import slope from './slope.json' with { type: 'json' };
import sorter from './sorter.json' with { type: 'json' };
import spinningCut from './spinning-cut.json' with { type: 'json' };
import spring from './spring.json' with { type: 'json' };
import threePhases from './three-phases.json' with { type: 'json' };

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

const TOPICS: Record<string, Record<string, [file: unknown, summary: string]>> = {
  'Collision filters': {
    'friendly-fire': [friendlyFire, 'Bullets pass through the player and hit the enemy.'],
    'find-the-bug': [findTheBug, 'A small game with three filter mistakes to fix.'],
    'players-pass-through': [
      playersPassThrough,
      'Players ignore each other, and so do their ground sensors.',
    ],
    groups: [groups, 'A negative group for a chain, and a positive one that beats the masks.'],
    sorter: [sorter, 'Balls find their bins by their bits alone.'],
    'three-phases': [threePhases, 'Start, ongoing and end, slow enough to read.'],
  },
  Slicing: {
    playground: [playground, 'A bit of everything, and plenty to cut.'],
    'slice-lab': [sliceLab, 'A star, a comb, a spiral and a ring, weightless.'],
    bridge: [bridge, 'A loaded bridge, and ropes to cut.'],
    'fruit-toss': [fruitToss, 'Swipe the fruit. The knife’s mask spares the bombs.'],
  },
  Machines: {
    car: [car, 'Two motors, two keys, and a bridge to cross.'],
    platformer: [platformer, 'One-way ledges, a lift, a belt and seven stars.'],
    crane: [crane, 'Swing a ball on a rope through a tower of glass.'],
    conveyor: [conveyor, 'Belts that sort parcels by their bits, whole or smashed.'],
    'shooting-gallery': [shootingGallery, 'Aim, fire, and let the rules keep the score.'],
  },
  Physics: {
    projectile: [projectile, 'Measure its range, and read g off the plot.'],
    'collision-lab': [collisionLab, 'Two pucks trade momentum and keep the total.'],
    slope: [slope, 'A block slides and a disc rolls. Read both accelerations.'],
    pendulum: [pendulum, 'A period that depends on length, and not on mass.'],
    spring: [spring, 'A mass on a spring, with its energy changing form.'],
    'newtons-cradle': [newtonsCradle, 'One ball in, one ball out, at the same speed.'],
    'spinning-cut': [spinningCut, 'Momentum and energy stay flat across a cut.'],
  },
};

/** By topic, unless the example is named. */
const ACTIVITIES: Readonly<Record<string, Example['activity']>> = {
  'Collision filters': 'filtering',
  Slicing: 'cutting',
  Machines: 'cutting',
  Physics: 'measuring',
  'find-the-bug': 'asking',
  sorter: 'cutting',
  'spinning-cut': 'cutting',
};

export const EXAMPLES: readonly Example[] = Object.entries(TOPICS).flatMap(([topic, examples]) =>
  Object.entries(examples).map(([name, [file, summary]]) => ({
    name,
    topic,
    summary,
    activity: ACTIVITIES[name] ?? ACTIVITIES[topic]!,
    scene: parseScene(file),
  })),
);
