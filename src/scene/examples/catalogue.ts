import { parseScene } from '../schema/parse';
import type { Scene } from '../model/types';
import atwood from './atwood.json' with { type: 'json' };
import ballisticPendulum from './ballistic-pendulum.json' with { type: 'json' };
import bridge from './bridge.json' with { type: 'json' };
import buoyancy from './buoyancy.json' with { type: 'json' };
import car from './car.json' with { type: 'json' };
import circularMotion from './circular-motion.json' with { type: 'json' };
import collisionLab from './collision-lab.json' with { type: 'json' };
import conveyor from './conveyor.json' with { type: 'json' };
import coupledOscillators from './coupled-oscillators.json' with { type: 'json' };
import crane from './crane.json' with { type: 'json' };
import doublePendulum from './double-pendulum.json' with { type: 'json' };
import energyTrack from './energy-track.json' with { type: 'json' };
import findTheBug from './find-the-bug.json' with { type: 'json' };
import freeBody from './free-body.json' with { type: 'json' };
import friendlyFire from './friendly-fire.json' with { type: 'json' };
import fruitToss from './fruit-toss.json' with { type: 'json' };
import galtonBoard from './galton-board.json' with { type: 'json' };
import gasPressure from './gas-pressure.json' with { type: 'json' };
import groups from './groups.json' with { type: 'json' };
import hoopAndDisc from './hoop-and-disc.json' with { type: 'json' };
import modifiedAtwood from './modified-atwood.json' with { type: 'json' };
import { mosaic } from './mosaic';
import newtonsCradle from './newtons-cradle.json' with { type: 'json' };
import orbits from './orbits.json' with { type: 'json' };
import pendulum from './pendulum.json' with { type: 'json' };
import pivotedBar from './pivoted-bar.json' with { type: 'json' };
import platformer from './platformer.json' with { type: 'json' };
import playersPassThrough from './players-pass-through.json' with { type: 'json' };
import playground from './playground.json' with { type: 'json' };
import playhouse from './playhouse.json' with { type: 'json' };
import projectile from './projectile.json' with { type: 'json' };
import resonance from './resonance.json' with { type: 'json' };
import secondLaw from './second-law.json' with { type: 'json' };
import shootingGallery from './shooting-gallery.json' with { type: 'json' };
import sliceLab from './slice-lab.json' with { type: 'json' };
import slope from './slope.json' with { type: 'json' };
import sorter from './sorter.json' with { type: 'json' };
import spinningCut from './spinning-cut.json' with { type: 'json' };
import spring from './spring.json' with { type: 'json' };
import springBumper from './spring-bumper.json' with { type: 'json' };
import terminalVelocity from './terminal-velocity.json' with { type: 'json' };
import threePhases from './three-phases.json' with { type: 'json' };
import thruster from './thruster.json' with { type: 'json' };
import torqueBalance from './torque-balance.json' with { type: 'json' };

export interface Example {
  /** Its file's name, without its ending. */
  readonly name: string;
  readonly topic: string;
  /** A heading within a large topic, or empty. */
  readonly section: string;
  /** One line for the gallery. The scene's notes say what to try. */
  readonly summary: string;
  /** What else people may search for. */
  readonly keywords: string;
  /** What its note asks the reader to do. */
  readonly activity: 'filtering' | 'asking' | 'cutting' | 'measuring';
  /** What the gallery shows, and what opens unless there is a `whole`. */
  readonly scene: Scene;
  /** Makes a scene that is too large to keep ready. `scene` is then a coarse likeness of it. */
  readonly whole?: () => Scene;
}

/** By name. */
type Shelf = Record<
  string,
  [file: unknown, summary: string, keywords?: string, whole?: () => Scene]
>;

const TOPICS: Record<string, Shelf> = {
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
    playhouse: [playhouse, 'The playground, stacked to fill an upright phone.'],
    'slice-lab': [sliceLab, 'A star, a comb, a spiral and a ring, weightless.'],
    bridge: [bridge, 'A loaded bridge, and ropes to cut.'],
    'fruit-toss': [fruitToss, 'Swipe the fruit. The knife’s mask spares the bombs.'],
    mosaic: [
      mosaic(6, 3),
      'Cut a plank, and the picture pours out.',
      '10000 bodies many large sleep performance',
      mosaic,
    ],
  },
  Machines: {
    car: [car, 'Two motors, two keys, and a bridge to cross.'],
    platformer: [platformer, 'One-way ledges, a lift, a belt and seven stars.'],
    crane: [crane, 'Swing a ball on a rope through a tower of glass.'],
    conveyor: [conveyor, 'Belts that sort parcels by their bits, whole or smashed.'],
    'shooting-gallery': [shootingGallery, 'Aim, fire, and let the rules keep the score.'],
  },
};

const PHYSICS_SECTIONS: Record<string, Shelf> = {
  'Forces and motion': {
    projectile: [
      projectile,
      'Measure its range, and read g off the plot.',
      'kinematics parabola trajectory free fall gravity launch',
    ],
    'second-law': [
      secondLaw,
      'Push a glider, and find F = ma.',
      'force mass acceleration cart air track dynamics',
    ],
    'free-body': [
      freeBody,
      'Four forces on a crate, drawn to scale.',
      'fbd vectors normal static friction equilibrium arrows',
    ],
    slope: [
      slope,
      'A block slides and a disc rolls. Read both accelerations.',
      'inclined plane ramp kinetic rolling',
    ],
    atwood: [atwood, 'Two weights share a rope, and fall slowly.', 'pulley tension acceleration'],
    'modified-atwood': [
      modifiedAtwood,
      'A falling weight drags a block along a table.',
      'half pulley tension kinetic friction acceleration',
    ],
    'circular-motion': [
      circularMotion,
      'Whirl a puck on a string, and measure the pull.',
      'uniform centripetal force acceleration',
    ],
    thruster: [
      thruster,
      'Burn for a second, and predict the top of the flight.',
      'thrust push launch acceleration',
    ],
    orbits: [
      orbits,
      'A planet and a comet keep Kepler’s laws.',
      'gravitation gravity attraction satellite ellipse period inverse square',
    ],
  },
  'Momentum and energy': {
    'collision-lab': [
      collisionLab,
      'Two pucks trade momentum and keep the total.',
      'collisions elastic inelastic conservation restitution',
    ],
    'ballistic-pendulum': [
      ballisticPendulum,
      'Find a slug’s speed from the height of a swing.',
      'bullet inelastic collisions conservation',
    ],
    'spring-bumper': [
      springBumper,
      'The area under a force is the change in momentum.',
      'collisions cart glider air track',
    ],
    'energy-track': [
      energyTrack,
      'Height turns into speed, and back again.',
      'conservation kinetic potential roller coaster skate park',
    ],
    'newtons-cradle': [
      newtonsCradle,
      'One ball in, one ball out, at the same speed.',
      'elastic collisions',
    ],
    'spinning-cut': [
      spinningCut,
      'Momentum and energy stay flat across a cut.',
      'angular conservation',
    ],
  },
  Rotation: {
    'torque-balance': [
      torqueBalance,
      'Weights on a beam, and a cord that keeps it level.',
      'lever moments seesaw static equilibrium fulcrum',
    ],
    'hoop-and-disc': [
      hoopAndDisc,
      'The same mass and size, but only one wins.',
      'disk ring rolling race moment of inertia inclined ramp',
    ],
    'pivoted-bar': [
      pivotedBar,
      'A hit hands over angular momentum.',
      'rod conservation collisions moment of inertia',
    ],
  },
  Oscillations: {
    pendulum: [
      pendulum,
      'A period that depends on length, and not on mass.',
      'simple harmonic motion shm swing',
    ],
    spring: [
      spring,
      'A mass on a spring, with its energy changing form.',
      'simple harmonic motion shm Hooke period',
    ],
    'coupled-oscillators': [
      coupledOscillators,
      'Two gliders pass a swing back and forth.',
      'normal modes beats springs period',
    ],
    resonance: [
      resonance,
      'A small push at the right rate builds a big swing.',
      'forced damped oscillator frequency amplitude spring',
    ],
    'double-pendulum': [doublePendulum, 'Chaos, with the energy kept.', 'chaotic conservation'],
  },
  'Fluids and chance': {
    buoyancy: [
      buoyancy,
      'Wood floats and stone sinks. How deep, and why?',
      'Archimedes density water floating upthrust',
    ],
    'terminal-velocity': [
      terminalVelocity,
      'Paper cups fall until drag equals weight.',
      'air resistance coffee filters parachute',
    ],
    'gas-pressure': [
      gasPressure,
      'Many small hits add up to a steady push.',
      'ideal law kinetic theory atoms molecules Boyle thermodynamics',
    ],
    'galton-board': [
      galtonBoard,
      'Left or right at each peg builds a bell curve.',
      'binomial normal distribution probability statistics random plinko',
    ],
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

function examplesOn(shelf: Shelf, topic: string, section = ''): Example[] {
  return Object.entries(shelf).map(([name, [file, summary, keywords = '', whole]]) => ({
    name,
    topic,
    section,
    summary,
    keywords,
    activity: ACTIVITIES[name] ?? ACTIVITIES[topic]!,
    scene: parseScene(file),
    whole,
  }));
}

export const EXAMPLES: readonly Example[] = [
  ...Object.entries(TOPICS).flatMap(([topic, shelf]) => examplesOn(shelf, topic)),
  ...Object.entries(PHYSICS_SECTIONS).flatMap(([section, shelf]) =>
    examplesOn(shelf, 'Physics', section),
  ),
];
