import type { Driver } from './pinned-machines';
import { box, circle, FLOOR } from './shapes';

const HOOP = { ...circle(25), innerRadius: 18 };
const BOWL = {
  type: 'track',
  points: [
    [-200, -200],
    [-120, -40],
    [0, 0],
    [120, -40],
    [200, -200],
  ],
};

/** Has every kind of force, scatter, and both curves. */
export function forcesScene(engine: string): object {
  return {
    version: 1,
    world: { engine, fine: true },
    filters: [{ name: 'iron', category: 2 }],
    bodies: [
      FLOOR,
      { id: 'pond', shape: box(400, 200), position: [-600, -100], static: true, sensor: true },
      { id: 'eddy', shape: circle(70), position: [-470, -190], static: true, sensor: true },
      { id: 'raft', shape: box(120, 40), position: [-700, -230], angle: 0.3 },
      { id: 'ring', shape: HOOP, position: [-520, -260], angularVelocity: 3 },
      { id: 'sled', shape: box(80, 40), position: [-200, -20] },
      { id: 'rocket', shape: box(30, 60), position: [100, -30] },
      { id: 'magnet', shape: circle(40), position: [400, -40], friction: 0.8 },
      { id: 'bowl', shape: BOWL, position: [1200, -100], friction: 0.5 },
      { id: 'marble', shape: circle(10), position: [1060, -200], friction: 0 },
      { id: 'hoop', shape: HOOP, position: [1320, -260], friction: 0.5 },
    ],
    emitters: [
      {
        id: 'filings',
        every: 45,
        limit: 5,
        scatter: { position: 30, angle: 1, speed: 0.5, seed: 7 },
        body: { shape: box(14), position: [480, -200], velocity: [0, -100], filter: 'iron' },
      },
    ],
    forces: [
      { id: 'water', type: 'fluid', body: 'pond', density: 0.002, drag: 6, quadraticDrag: 2 },
      { id: 'current', type: 'fluid', body: 'eddy', density: 0, drag: 2, flow: [-60, 10] },
      { id: 'pull', type: 'attraction', body: 'magnet', strength: 6, mask: 2 },
      { id: 'shake', type: 'push', body: 'sled', force: [20, 0], period: 0.7, from: 0.21 },
      { id: 'twist', type: 'push', body: 'raft', torque: 2, from: 0.4, until: 3.33 },
      {
        id: 'thrust',
        type: 'push',
        body: 'rocket',
        force: [0, -22],
        anchor: [0.5, 25],
        local: true,
        keys: ['KeyW'],
      },
    ],
  };
}

/** 600 steps with a key and two cuts. It uses nothing outside itself, so a page can run it. */
export async function playForces(player: Driver): Promise<number> {
  await player.step(20);
  await player.key('KeyW', true);
  await player.step(40);
  await player.key('KeyW', false);
  await player.step(90);
  const afloat = await player.slice([-900, -200], [-300, -195]);
  const grounded = await player.slice([-400, -15], [700, -28]);
  await player.step(450);
  return afloat.length + grounded.length;
}
