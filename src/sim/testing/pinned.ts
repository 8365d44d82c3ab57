import { forcesScene, playForces } from './pinned-forces';
import { machinesScene, playMachines, type Driver } from './pinned-machines';
import { playSleep, sleepScene } from './pinned-sleep';
import { box, circle, FLOOR } from './shapes';

/** Of revision 1. If a change moves these, raise `SIMULATION_REVISION` with them. */
const PINNED_HASHES = { matter: '0430b34d', box2d: '5988dc84' };
/** Likewise, for the scene of machines. */
const MACHINE_HASHES = { matter: 'ddfda7eb', box2d: '3140b66b' };
/** Likewise, for the scene of forces and curves. */
const FORCE_HASHES = { matter: 'a4a568ff', box2d: '53612568' };
/** Likewise, for the scene that sleeps. */
const SLEEP_HASH = '967a97b6';

const ELL = {
  type: 'polygon',
  outline: [
    [0, 0],
    [90, 0],
    [90, 30],
    [30, 30],
    [30, 90],
    [0, 90],
  ],
};

/** Has every kind of thing that feeds a step. */
function pinnedScene(engine: string): object {
  const crates = Array.from({ length: 12 }, (_, n) => ({
    id: `crate ${n}`,
    shape: n % 3 === 0 ? circle(22) : box(44),
    position: [(n % 4) * 50 - 70 + n, -30 - 50 * Math.floor(n / 4)],
    angle: n / 10,
    filter: n % 2 === 0 ? 'even' : 'default',
  }));
  return {
    version: 1,
    world: { engine },
    filters: [{ name: 'even', category: 2 }],
    bodies: [
      FLOOR,
      ...crates,
      {
        id: 'ell',
        shape: ELL,
        position: [-40, -330],
        angularVelocity: 2,
        sensors: [{ id: 'eye', shape: circle(50) }],
      },
      { id: 'bob', shape: circle(30), position: [-330, -280], density: 0.004, airDrag: 0.1 },
      { id: 'weight', shape: box(40), position: [260, -200], restitution: 0.5 },
    ],
    joints: [
      { id: 'rope', type: 'rod', a: 'bob', anchorB: [-90, -290] },
      {
        id: 'coil',
        type: 'spring',
        a: 'weight',
        anchorA: [10, -20],
        anchorB: [200, -300],
        stiffness: 30,
      },
    ],
    emitters: [
      { id: 'drop', every: 70, limit: 4, body: { shape: circle(12), position: [20, -400] } },
    ],
  };
}

interface Player extends Driver {
  setFilter(name: string, patch: { mask: number }): Promise<void>;
}

/** 600 steps with a cut and a filter edit. It uses nothing outside itself, so a page can run it. */
async function playPinned(player: Player): Promise<number> {
  await player.step(90);
  const pieces = await player.slice([-400, -25], [400, -70]);
  await player.step(110);
  await player.setFilter('even', { mask: 1 });
  await player.step(400);
  return pieces.length;
}

export interface PinnedRun {
  readonly name: string;
  readonly scene: object;
  /** Gives the number of pieces that it cut. */
  readonly play: (player: Player) => Promise<number>;
  readonly leastPieces: number;
  readonly hash: string;
}

const ON_BOTH_ENGINES: readonly PinnedRun[] = (['matter', 'box2d'] as const).flatMap((engine) => [
  {
    name: engine,
    scene: pinnedScene(engine),
    play: playPinned,
    leastPieces: 6,
    hash: PINNED_HASHES[engine],
  },
  {
    name: `${engine} with machines`,
    scene: machinesScene(engine),
    play: playMachines,
    leastPieces: 4,
    hash: MACHINE_HASHES[engine],
  },
  {
    name: `${engine} with forces and curves`,
    scene: forcesScene(engine),
    play: playForces,
    leastPieces: 8,
    hash: FORCE_HASHES[engine],
  },
]);

export const PINNED_RUNS: readonly PinnedRun[] = [
  ...ON_BOTH_ENGINES,
  {
    name: 'box2d with sleep',
    scene: sleepScene(),
    play: playSleep,
    leastPieces: 4,
    hash: SLEEP_HASH,
  },
];
