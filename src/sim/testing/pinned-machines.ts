import type { Vec } from '../../geometry/types';
import { box, circle, FLOOR } from './shapes';

function axle(a: string, x: number): object {
  return { id: `${a} axle`, type: 'pin', a, b: 'car', anchorB: [x, 12], collide: false };
}

/** Has every kind of joint, platform and rule. */
export function machinesScene(engine: string): object {
  return {
    version: 1,
    world: { engine, fine: true },
    filters: [
      { name: 'parcel', category: 2 },
      { name: 'sorted', category: 4 },
      { name: 'belt', category: 8 },
      { name: 'vase', category: 16 },
    ],
    bodies: [
      FLOOR,
      { id: 'car', shape: box(120, 30), position: [-900, -32] },
      { id: 'rear', shape: circle(20), position: [-940, -20], friction: 0.8 },
      { id: 'front', shape: circle(20), position: [-860, -20], friction: 0.8 },
      { id: 'mast', shape: box(10, 60), position: [-900, -75], angle: 0.2 },
      { id: 'gate', shape: box(120, 10), position: [-540, -200] },
      { id: 'ram', shape: box(40, 20), position: [-400, -60] },
      { id: 'light', shape: box(30), position: [-250, -100] },
      { id: 'heavy', shape: box(40), position: [-150, -250] },
      { id: 'bob', shape: circle(15), position: [60, -380] },
      {
        id: 'belt',
        shape: box(200, 20),
        position: [250, -150],
        static: true,
        surfaceSpeed: 80,
        filter: 'belt',
      },
      { id: 'ledge', shape: box(100, 10), position: [550, -100], static: true, oneWay: true },
      {
        id: 'hero',
        shape: box(20, 30),
        position: [550, -15],
        velocity: [5, -600],
        fixedRotation: true,
      },
      {
        id: 'lift',
        shape: box(120, 16),
        position: [750, -60],
        static: true,
        motion: { travel: [80, -150], period: 3, spin: 0.05 },
        sensors: [{ id: 'eye', shape: circle(40) }],
      },
      { id: 'rider', shape: box(30), position: [750, -83] },
      { id: 'vase', shape: box(40, 60), position: [1100, -300], angle: 0.3, filter: 'vase' },
    ],
    joints: [
      { ...axle('rear', -40), motor: { speed: 6, maxTorque: 20, keys: ['KeyD', 'KeyA'] } },
      axle('front', 40),
      { id: 'weld', type: 'weld', a: 'mast', b: 'car', collide: false },
      {
        id: 'hinge',
        type: 'pin',
        a: 'gate',
        anchorA: [-60, 0],
        anchorB: [-600, -200],
        limits: [-0.3, 0.8],
      },
      {
        id: 'rail',
        type: 'slider',
        a: 'ram',
        axis: [1, -2],
        motor: { speed: 30, maxForce: 50 },
        limits: [0, 200],
      },
      {
        id: 'hoist',
        type: 'rope',
        a: 'light',
        b: 'heavy',
        pulleys: [
          [-240, -400],
          [-160, -400],
        ],
      },
      { id: 'cord', type: 'rope', a: 'bob', anchorA: [0, -15], anchorB: [0, -400], length: 120 },
      { id: 'coil', type: 'spring', a: 'bob', anchorB: [-50, -300], stiffness: 5 },
    ],
    emitters: [
      {
        id: 'drop',
        every: 90,
        limit: 5,
        body: { shape: box(20), position: [190, -200], filter: 'parcel' },
      },
    ],
    rules: [
      {
        id: 'sort',
        on: 'ongoing',
        a: 'parcel',
        b: 'belt',
        after: 0.5,
        do: 'setFilter',
        to: 'sorted',
      },
      { id: 'score', on: 'end', a: 'sorted', b: 'belt', do: 'count' },
      { id: 'clear', on: 'ongoing', a: 'sorted', b: 'default', after: 1, do: 'remove' },
      { id: 'break', on: 'start', a: 'vase', minSpeed: 600, do: 'shatter', pieces: 4 },
    ],
  };
}

export interface Driver {
  step(count: number): unknown;
  slice(from: Vec, to: Vec): Promise<readonly string[]>;
  key(code: string, down: boolean): Promise<unknown>;
}

/** 600 steps with keys and a cut. It uses nothing outside itself, so a page can run it. */
export async function playMachines(player: Driver): Promise<number> {
  await player.step(20);
  await player.key('KeyD', true);
  await player.step(130);
  const pieces = await player.slice([-1000, -36], [-100, -30]);
  await player.key('KeyA', true);
  await player.step(50);
  await player.key('KeyD', false);
  await player.step(400);
  return pieces.length;
}
