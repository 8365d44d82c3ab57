import type { Driver } from './pinned-machines';
import { box, circle, FLOOR } from './shapes';

function stack(name: string, x: number): object[] {
  return [0, 1, 2].map((level) => ({
    id: `${name} ${level}`,
    shape: box(60 - 8 * level, 30),
    position: [x + 2 * level, -16 - 31 * level],
  }));
}

/** Everything in it falls asleep, and is woken by a cut, a key, a push or a falling ball. */
export function sleepScene(): object {
  return {
    version: 1,
    world: { engine: 'box2d', sleep: true },
    bodies: [
      FLOOR,
      { id: 'pond', shape: box(200, 80), position: [600, 0], static: true, sensor: true },
      ...['cut', 'pushed', 'struck', 'wet'].flatMap((name, at) => stack(name, 200 * at)),
      { id: 'wheel', shape: box(120, 12), position: [-300, -200] },
    ],
    joints: [
      {
        id: 'axle',
        type: 'pin',
        a: 'wheel',
        anchorB: [-300, -200],
        motor: { speed: 2, maxTorque: 50, keys: ['KeyD'] },
      },
    ],
    forces: [
      { id: 'shove', type: 'push', body: 'pushed 2', force: [40, 0], from: 4, until: 4.2 },
      { id: 'water', type: 'fluid', body: 'pond', density: 2e-4, drag: 0.5 },
    ],
    emitters: [
      { id: 'drop', delay: 300, every: 600, body: { shape: box(14), position: [410, -300] } },
      { id: 'miss', delay: 100, every: 600, body: { shape: circle(9), position: [-100, -50] } },
    ],
  };
}

/** 600 steps. It uses nothing outside itself, so a page can run it. */
export async function playSleep(player: Driver): Promise<number> {
  await player.step(120);
  const pieces = await player.slice([-60, -110], [50, 5]);
  await player.step(80);
  await player.key('KeyD', true);
  await player.step(20);
  await player.key('KeyD', false);
  await player.step(380);
  return pieces.length;
}
