import { describe, expect, it } from 'vitest';
import { parseScene } from '../../scene/schema/parse';
import { simulate } from '../../sim/testing/simulation';
import { worldMoment } from '../../sim/world/moment';
import { build, drift } from '../testing/exported';
import { exportCaveats } from './caveats';
import { writeMatterModule } from './module';

const box = (width, height = width) => ({ type: 'box', width, height });
const ball = (radius) => ({ type: 'circle', radius });
const ell = JSON.parse(
  '{"type":"polygon","outline":[[0,0],[90,0],[90,20],[20,20],[20,70],[0,70]]}',
);
const body = (id, shape, position, fields = {}) => ({
  id,
  shape,
  position,
  friction: 0.8,
  ...fields,
});
const floor = body('floor', box(3000, 40), [0, 20], { static: true });
const crate = body('crate', box(30), [0, -126]);
const deck = (fields) => body('deck', box(300, 20), [0, -100], { static: true, ...fields });
const sceneOf = ({ bodies, ...fields }) =>
  parseScene({ version: 1, bodies: [floor, ...bodies], ...fields });
const joint = (type, a, fields) => ({ id: `${type} ${a}`, type, a, ...fields });

const wheel = (id, x, motor?) =>
  joint('pin', id, { b: 'car', anchorB: [x, 10], collide: false, motor });
const car = (motor) => ({
  bodies: [
    body('car', box(120, 20), [0, -30]),
    body('rear', ball(20), [-40, -20]),
    body('front', ball(20), [40, -20]),
  ],
  joints: [wheel('rear', -40, motor), wheel('front', 40)],
});
const ram = (fields) => ({
  bodies: [body('base', box(200, 20), [0, -10]), body('ram', ell, [0, -90], { angle: 0.3 })],
  joints: [joint('slider', 'ram', { b: 'base', axis: [3, -1], collide: false, ...fields })],
});

// prettier-ignore
const MACHINES = {
  'a car': car({ speed: 8, maxTorque: 20 }),
  'a trolley whose wheels lie inside it': car(undefined),
  'a flap with limits': { bodies: [crate], joints: [joint('pin', 'crate', { anchorA: [-50, 0], anchorB: [-50, -126], limits: [-0.2, 0.5] })] },
  'a weld': { bodies: [crate, body('ell', ell, [40, -150], { angle: 1 })], joints: [joint('weld', 'ell', { b: 'crate' })] },
  'a slider with a motor and limits': ram({ motor: { speed: 80, maxForce: 200 }, limits: [-10, 50] }),
  'a rope over pulleys': { bodies: [crate, body('load', box(34), [90, -126])], joints: [joint('rope', 'crate', { b: 'load', pulleys: [[0, -400], [90, -400]] })] },
  'a slack rope': { bodies: [crate], joints: [joint('rope', 'crate', { anchorB: [60, -160], length: 110 })] },
  'a body that cannot turn': { bodies: [body('pole', box(10, 90), [0, -70], { angle: 0.5, angularVelocity: 3, fixedRotation: true })] },
  'a conveyor': { bodies: [deck({ surfaceSpeed: 90 }), crate] },
  'a conveyor under a tethered box': { bodies: [deck({ surfaceSpeed: 90 }), crate], joints: [joint('rope', 'crate', { anchorB: [-50, -126], length: 90 })] },
  'a moving platform': { bodies: [deck({ motion: { travel: [90, -60], period: 3, phase: 0.1 } }), crate] },
  'a rod from an off-centre body that spins': { bodies: [deck({ shape: ell, position: [0, -400], motion: { spin: 1 } }), crate], joints: [joint('rod', 'crate', { b: 'deck', anchorB: [90, 0] })] },
  'a fall onto a one-way platform': { bodies: [deck({ oneWay: true }), { ...crate, velocity: [0, 900], position: [0, -300] }] },
  'a jump through a one-way platform': { bodies: [deck({ oneWay: true }), body('hero', box(20, 40), [0, -30], { velocity: [20, -550] })] },
  'a jump that falls short': { bodies: [deck({ oneWay: true }), body('hero', box(20, 40), [0, -30], { velocity: [0, -400] })] },
  'emitted platforms': { bodies: [{ ...crate, position: [0, -300] }], emitters: [{ id: 'e', every: 25, delay: 5, limit: 2, body: { shape: box(200, 10), position: [0, -50], static: true, surfaceSpeed: 30, motion: { travel: [0, -90] } } }] },
};

const shooting = (rules) => ({
  filters: ['shot', 'jar', 'eye', 'ghost'].map((name) => ({
    name,
    mask: name === 'ghost' ? 0 : 1,
  })),
  rules: rules.map((rule, at) => ({ id: `rule ${at}`, a: 'shot', ...rule })),
  bodies: [
    body('jar', ell, [200, -70], { filter: 'jar' }),
    body('gate', box(20, 200), [80, -110], { static: true, sensor: true, filter: 'eye' }),
  ],
  joints: [joint('rope', 'jar', { anchorB: [200, -200] })],
  emitters: [
    {
      id: 'gun',
      every: 20,
      limit: 3,
      body: { shape: box(12), position: [0, -60], velocity: [700, -100], filter: 'shot' },
    },
  ],
});

// prettier-ignore
const RULES = {
  'remove what hits, and count it': [{ on: 'start', b: 'jar', do: 'remove' }, { on: 'start', b: 'jar', do: 'count', count: 5 }, { on: 'end', b: 'jar', do: 'count' }],
  'count only hard hits': [{ on: 'start', minSpeed: 400, b: 'jar', do: 'count' }, { on: 'start', minSpeed: 900, do: 'count' }],
  'remove a body that has a joint': [{ on: 'start', a: 'jar', b: 'shot', do: 'remove' }],
  'change a filter after a while': [{ on: 'ongoing', after: 0.25, b: 'default', do: 'setFilter', to: 'ghost' }],
  'act on leaving a sensor': [{ on: 'end', b: 'eye', do: 'remove' }, { on: 'start', a: 'eye', do: 'count' }],
};

describe('on stock Matter.js, the export follows the app to 0.01 px for two seconds', () => {
  it.each(Object.entries(MACHINES))('with %s', async (_, fields) => {
    expect(await drift(sceneOf(fields), 120)).toBeLessThan(0.01);
  });

  it.each(Object.entries(RULES))('with rules that %s', async (_, rules) => {
    expect(await drift(sceneOf(shooting(rules)), 120)).toBeLessThan(0.01);
  });

  it('with keys', async () => {
    const scene = sceneOf(car({ speed: 8, maxTorque: 20, keys: ['KeyD', 'KeyA'] }));
    expect(await drift(scene, 120, [['KeyD'], [], ['KeyA'], ['KeyA', 'KeyD']])).toBeLessThan(0.01);
  });

  it('from a moment', async () => {
    const app = await simulate(sceneOf(MACHINES['a moving platform']));
    expect(await drift(worldMoment(app.step(50).session.world), 120)).toBeLessThan(0.01);
  });
});

it('drives a car with the browser’s own sines too, and keeps body.velocity true', async () => {
  const { bodies, step } = await build(sceneOf(MACHINES['a car']), false);
  for (let taken = 0; taken < 180; taken++) step();
  expect((60 * bodies.car.velocity.x) / (8 * 20)).toBeCloseTo(1, 1);
});

it('writes no joint solver for a scene that has no use for one', () => {
  const helpers = (fields) => writeMatterModule(sceneOf(fields)).match(/(?<=function )\w+/g);
  const always = ['createScene', 'step', 'add', 'box'];
  expect(helpers(MACHINES['a body that cannot turn'])).toEqual([...always, 'fixRotation']);
  expect(helpers(MACHINES['a conveyor'])).not.toContain('solveMachines');
  expect(helpers(MACHINES['a car'])).toContain('solveMachines');
});

it('names what it leaves out, in its header too', () => {
  const rules = [
    { id: 'smash', on: 'start', do: 'shatter' },
    { on: 'start', do: 'count' },
  ];
  const underway = { contacts: [{ a: 'floor', b: 'jar', steps: 9 }] };
  const scene = sceneOf({ ...shooting(rules), underway });
  const caveats = exportCaveats(scene);
  expect(caveats).toEqual([
    'Rules that shatter are left out: "smash".',
    expect.stringContaining('bodies that touch at the start begin a new contact'),
  ]);
  expect(writeMatterModule(scene).split('\n').slice(1, 3)).toEqual(
    caveats.map((one) => `// ${one}`),
  );
  expect(exportCaveats(sceneOf(MACHINES['a car']))).toEqual([]);
});
