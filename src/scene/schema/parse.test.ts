import { describe, expect, test } from 'vitest';
import { filterColor } from '../../filters/palette';
import type { Edit } from '../run/commands';
import { BODY_DEFAULTS, DEFAULT_FILTER, EMPTY_SCENE } from '../model/defaults';
import { parseBody, parseBodyPatch, parseEdit, parseFilterPatch, parseScene } from './parse';

const ball = { type: 'circle', radius: 10 } as const;
const crate = { id: 'crate', shape: { type: 'box', width: 40, height: 20 } };
const sceneWith = (fields) => ({ version: 1, bodies: [crate], ...fields });
const crateWith = (fields) => sceneWith({ bodies: [{ ...crate, ...fields }] });
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const polygonOf = (count) => ({
  type: 'polygon',
  outline: times(count, (at) => [at, (at * at) / count]),
});

describe('defaults', () => {
  test('the smallest scene is the empty one', () => {
    expect(parseScene({ version: 1, bodies: [] })).toStrictEqual(EMPTY_SCENE);
  });

  test('a body takes its id as its label, and no colour', () => {
    expect(parseBody(crate)).toStrictEqual({ ...BODY_DEFAULTS, ...crate, label: 'crate' });
  });

  test('filters take bits by name and a colour by place, after the default one', () => {
    const { filters, knife } = parseScene(
      sceneWith({
        categories: [{ name: 'top', bit: 31 }],
        filters: [{ name: 'a', category: ['top', '0x4'], mask: -1 }, { name: 'b' }],
        knife: { mask: 'top' },
      }),
    );
    expect(filters).toEqual([
      DEFAULT_FILTER,
      { name: 'a', category: 0x80000004, mask: 0xffffffff, group: 0, color: filterColor(0) },
      { name: 'b', category: 1, mask: 0xffffffff, group: 0, color: filterColor(1) },
    ]);
    expect(knife).toEqual({ mask: 0x80000000, static: false });
  });

  test('a joint is as long as its anchors start apart', () => {
    const { joints } = parseScene({
      ...crateWith({ position: [100, 0], angle: Math.PI / 2 }),
      joints: [{ id: 'j', type: 'spring', a: 'crate', anchorA: [10, 0], anchorB: [130, 50] }],
    });
    expect(joints[0]).toMatchObject({ length: expect.closeTo(50, 9), stiffness: 50, damping: 0 });
  });

  test('a patch gains nothing', () => {
    expect(parseBodyPatch({ friction: 0.5 })).toStrictEqual({ friction: 0.5 });
    expect(parseFilterPatch({ mask: 'all' }, [])).toStrictEqual({ mask: 0xffffffff });
  });
});

test('other letter case, and numbers and switches in quotes, give the same scene', () => {
  const typed = {
    Version: '1',
    WORLD: { Engine: 'Box2D', gravity: ['0', ' 9.81e2 '] },
    Knife: { Mask: 'ALL' },
    Bodies: [
      { ID: 'a', Shape: { Type: 'Circle', RADIUS: '10' }, Static: 'TRUE', Color: '#AABBCC' },
    ],
  };
  const clean = {
    version: 1,
    world: { engine: 'box2d', gravity: [0, 981] },
    bodies: [{ id: 'a', shape: ball, static: true, color: '#aabbcc' }],
  };
  expect(parseScene(typed)).toEqual(parseScene(clean));
});

test('__proto__ is just a name', () => {
  const scene = parseScene({
    version: 1,
    categories: [{ name: '__proto__', bit: 3 }],
    filters: [{ name: '__proto__', category: '__proto__' }],
    bodies: [{ id: '__proto__', shape: ball, filter: '__proto__' }],
  });
  expect(scene.filters[1]).toMatchObject({ name: '__proto__', category: 8 });
});

const bowTie = JSON.parse('{"type":"polygon","outline":[[0,0],[90,90],[90,0],[0,60]]}');
const rod = { id: 'j', type: 'rod', a: 'crate' };
const jointWith = (type, fields) => sceneWith({ joints: [{ ...rod, type, ...fields }] });
const motor = { speed: 1, maxTorque: 1 };
const push = { id: 'f', type: 'push', body: 'crate' } as const;
const forceWith = (type, fields) => sceneWith({ forces: [{ ...push, type, ...fields }] });
const scatterWith = (scatter) =>
  sceneWith({ emitters: [{ id: 'e', scatter, body: { shape: ball } }] });
const trackOf = (count) => ({ type: 'track', points: polygonOf(count).outline });
const run = { number: 1, values: [], rest: 0, curves: [] };
const curveWith = (fields) => {
  const curves = [{ quantity: 'x', exponent: 0, samples: '1 x -2', ...fields }];
  return sceneWith({ trials: { runs: [{ ...run, curves }] } });
};

// prettier-ignore
test.each([
  [crateWith({ restitusion: 1 }), 'bodies[0] "crate": unknown field "restitusion"; did you mean "restitution"?'],
  [crateWith({ shape: { ...ball, radius: -5 } }), 'bodies[0] "crate", shape.radius: must be more than 0, not -5'],
  [crateWith({ shape: { type: 'circel' } }), 'shape.type: must be "box", "circle", "polygon", "track" or "compound", not "circel"; did you mean "circle"?'],
  [crateWith({ shape: undefined }), 'bodies[0] "crate", shape: is missing'],
  [crateWith({ shape: bowTie }), /^bodies\[0\] "crate", shape: .*cross/],
  [crateWith({ filter: 'defualt' }), 'bodies[0] "crate": unknown filter "defualt"; did you mean "default"?'],
  [crateWith({ filter: 'constructor' }), 'unknown filter "constructor"'],
  [crateWith({ position: [1] }), 'position: must be two numbers, [x, y], not a list of 1'],
  [crateWith({ position: [0, 100_001] }), 'position[1]: must be within the limit of ±100,000 px, not 100001'],
  [crateWith({ angle: NaN }), 'angle: must be a number, not NaN'],
  [crateWith({ angle: '' }), 'angle: must be a number, not ""'],
  [crateWith({ angle: '1,5' }), 'angle: must be a number, not "1,5"'],
  [crateWith({ angle: 1, Angle: 2 }), 'the field "angle" is given twice'],
  [crateWith({ color: 'red' }), 'color: must be a colour written as #rrggbb, not "red"'],
  [crateWith({ emitter: 'tap' }), 'unknown emitter "tap"'],
  [crateWith(JSON.parse('{"__proto__":{}}')), 'unknown field "__proto__"'],
  [crateWith({ sensors: [{ id: 'crate', shape: ball }] }), 'sensors[0] "crate": duplicate id'],
  [sceneWith({ bodies: [crate, crate] }), 'bodies[1] "crate": duplicate id: "crate" is already used'],
  [sceneWith({ emitters: [{ id: 'crate', body: { shape: ball } }] }), 'emitters[0] "crate": duplicate id'],
  [sceneWith({ emitters: [{ id: 'e', every: 0, body: { shape: ball } }] }), 'every: must be a whole number, 1 or more, not 0'],
  [sceneWith({ filters: [{ name: 'f', mask: 0x100000000 }] }), /^filters\[0\] "f", mask: .*32 bits/],
  [sceneWith({ filters: [{ name: 'f' }, { name: 'f' }] }), 'filters[1] "f": duplicate filter name'],
  [sceneWith({ categories: [{ name: 'all', bit: 1 }] }), 'cannot name a category'],
  [sceneWith({ categories: [{ name: 'a', bit: 1 }, { name: 'b', bit: 1 }] }), 'bit 1 is already named "a"'],
  [sceneWith({ expectations: [{ a: 'default', b: 'x', collide: true }] }), 'expectations[0].b: unknown filter "x"'],
  [sceneWith({ joints: [{ ...rod, b: 'crat' }] }), 'joints[0] "j", b: unknown body "crat"; did you mean "crate"?'],
  [sceneWith({ joints: [{ ...rod, b: 'crate' }] }), 'joins "crate" to itself'],
  [sceneWith({ joints: [{ ...rod, stiffness: 5 }] }), 'unknown field "stiffness"'],
  [jointWith('pin', { motor: { speed: 1, maxForce: 1 } }), /^joints\[0\] "j", motor: unknown field "maxForce"; .*"maxTorque"/],
  [jointWith('slider', { motor }), /^joints\[0\] "j", motor: unknown field "maxTorque"; .*"maxForce"/],
  [jointWith('weld', { motor }), 'joints[0] "j": unknown field "motor"'],
  [jointWith('pin', { motor: { speed: 1 } }), 'motor.maxTorque: is missing'],
  [jointWith('pin', { motor: { ...motor, speed: -101 } }), 'motor.speed: must be within the limit of ±100 rad/s, not -101'],
  [jointWith('slider', { motor: { speed: 10_001, maxForce: 1 } }), 'motor.speed: must be within the limit of ±10,000 px/s'],
  [jointWith('pin', { motor: { ...motor, keys: ['a'] } }), /motor\.keys\[0\]: .*did you mean "KeyA"/],
  [jointWith('pin', { limits: [1, -1] }), 'limits: min must not be more than max'],
  [jointWith('slider', { limits: [0, 1e39] }), 'limits[1]: must be within the limit of ±100,000'],
  [jointWith('weld', { restOffset: [1e300, 0] }), 'restOffset[0]: must be within the limit of ±100,000'],
  [jointWith('slider', { axis: [0, 0] }), 'axis: must not be [0, 0]'],
  [jointWith('rope', { pulleys: times(17, () => 0) }), 'joints[0] "j", pulleys: 17 pulleys is over the limit of 16'],
  [jointWith('rope', { pulleys: [[90_000, 0]] }), 'joints[0] "j", length: must be within the limit of ±100,000 px, not 180000'],
  [crateWith({ motion: { period: 1e-9 } }), 'motion.period: must be 0.05 s or more, not 1e-9'],
  [crateWith({ motion: { phase: 1e300 } }), 'motion.phase: must be from 0 to 1, not 1e+300'],
  [crateWith({ motion: { speed: 1 } }), 'motion: unknown field "speed"; expected "travel", "period", "spin" or "phase"'],
  [crateWith({ surfaceSpeed: 1e5 }), 'surfaceSpeed: must be within the limit of ±10,000 px/s'],
  [forceWith('pusj'), 'forces[0] "f", type: must be "push", "attraction" or "fluid", not "pusj"; did you mean "push"?'],
  [forceWith('push', { body: 'crat' }), 'forces[0] "f", body: unknown body "crat"; did you mean "crate"?'],
  [forceWith('push', { force: 5 }), 'forces[0] "f", force: must be a pair, [x, y], not 5'],
  [forceWith('push', { from: -1 }), 'forces[0] "f", from: must be 0 or more, not -1'],
  [forceWith('push', { period: 0 }), 'period: must be 0.05 s or more, not 0'],
  [forceWith('push', { keys: ['w'] }), /keys\[0\]: .*did you mean "KeyW"/],
  [forceWith('push', { mask: 1 }), 'forces[0] "f": unknown field "mask"'],
  [forceWith('attraction'), 'forces[0] "f", strength: is missing'],
  [forceWith('attraction', { strength: Infinity }), 'strength: must be a number, not Infinity'],
  [forceWith('attraction', { strength: 1, mask: 'defualt' }), 'forces[0] "f", mask: No category is named "defualt". Did you mean "default"?'],
  [forceWith('fluid', { density: -1 }), 'density: must be 0 or more, not -1'],
  [forceWith('fluid', { density: 1 }), 'forces[0] "f", body: "crate" must be a sensor'],
  [sceneWith({ forces: [push, push] }), 'forces[1] "f": duplicate id'],
  [sceneWith({ forces: times(1001, () => 0) }), '1,001 forces is over the limit of 1,000'],
  [scatterWith({ speed: 20 }), 'emitters[0] "e", scatter.speed: must be from 0 to 1, not 20'],
  [scatterWith({ seed: 0.5 }), 'scatter.seed: must be a whole number, 0 or more, not 0.5'],
  [crateWith({ shape: { ...ball, innerRadius: 10 } }), /^bodies\[0\] "crate", shape: .*inner ?radius/i],
  [crateWith({ shape: trackOf(1) }), /^bodies\[0\] "crate", shape: .*points/],
  [crateWith({ shape: trackOf(2), static: false }), 'bodies[0] "crate", static: a track is always static'],
  [crateWith({ shape: { type: 'track', points: times(1001, () => 0) } }), 'shape.points: 1,001 points in a track is over the limit of 1,000'],
  [sceneWith({ bodies: times(201, () => ({ shape: trackOf(1000) })) }), '201,000 points is over the limit of 200,000'],
  [sceneWith({ plots: [{ quantities: ['tention'] }] }), 'plots[0].quantities[0]: must be "x", "height", "velocityX" or one of 44 others, not "tention"; did you mean "tension"?'],
  [sceneWith({ plots: [{ quantities: ['tension'], joints: times(9, () => 0) }] }), '9 joints in one plot is over the limit of 8'],
  [sceneWith({ trials: { measure: 'periods' } }), /^trials\.measure: .*did you mean "period"/],
  [sceneWith({ trials: { span: [2, 1] } }), 'trials.span: must end after it begins'],
  [sceneWith({ trials: { span: [2] } }), 'trials.span: must be two numbers, [from, to], not a list of 1'],
  [sceneWith({ trials: { runs: [run, run] } }), 'trials.runs: two runs have the same number'],
  [sceneWith({ trials: { runs: times(21, () => 0) } }), '21 kept runs is over the limit of 20'],
  [curveWith({ samples: '1.5' }), 'trials.runs[0].curves[0].samples: must be at most 3,601 whole numbers or x'],
  [curveWith({ samples: times(3602, () => 0).join(' ') }), 'must be at most 3,601 whole numbers'],
  [sceneWith({ rules: times(257, () => 0) }), '257 rules is over the limit of 256'],
  [sceneWith({ world: { substeps: 17 } }), 'world.substeps: must be a whole number, from 1 to 16, not 17'],
  [sceneWith({ version: 2, future: true }), 'made by a newer Bitslice'],
  [{ bodies: [] }, 'version: is missing'],
  [{ version: 1 }, 'bodies: is missing'],
  [[], 'scene: must be an object'],
  [sceneWith({ bodies: times(20_001, () => 0) }), '20,001 bodies is over the limit of 20,000'],
  [sceneWith({ joints: times(20_001, () => 0) }), '20,001 joints is over the limit of 20,000'],
  [sceneWith({ categories: times(33, () => 0) }), '33 categories is over the limit of 32'],
  [sceneWith({ filters: times(257, () => 0) }), '257 filters is over the limit of 256'],
  [crateWith({ shape: polygonOf(5001) }), '5,001 points in one shape is over the limit of 5,000'],
  [crateWith({ shape: { ...polygonOf(4999), holes: [bowTie.outline] } }), '5,003 points in one shape'],
  [sceneWith({ bodies: times(41, () => ({ shape: polygonOf(5000) })) }), '205,000 points is over the limit of 200,000'],
])('mistake %# names its place and cause', (scene, message) => {
  expect(() => parseScene(scene)).toThrow(message);
});

test('reading stops at the first mistake', () => {
  let looks = 0;
  const later = {
    get id() {
      return `read ${++looks}`;
    },
  };
  expect(() => parseScene(sceneWith({ bodies: [{ ...crate, density: 0 }, later] }))).toThrow(
    'density',
  );
  expect(looks).toBe(0);
});

const template = { ...BODY_DEFAULTS, shape: ball };
const ends = { id: 'j', a: 'a', anchorA: [0, 0], anchorB: [1, 2] } as const;

test.each<Edit>([
  { type: 'addBody', body: { ...template, id: 'a', label: '' }, before: 'b' },
  { type: 'updateBody', id: 'a', patch: { color: null, emitter: null, angle: 1e9 } },
  { type: 'removeBody', id: 'a' },
  { type: 'addJoint', joint: { ...ends, type: 'rod', length: 0 } },
  { type: 'updateJoint', id: 'j', patch: { b: null, stiffness: 3 } },
  { type: 'removeJoint', id: 'j' },
  { type: 'addEmitter', emitter: { id: 'e', every: 1, delay: 0, limit: 1, body: template } },
  { type: 'updateEmitter', id: 'e', patch: { delay: 5 } },
  { type: 'removeEmitter', id: 'e' },
  { type: 'addForce', force: { ...push, force: [1, 0], torque: 0, local: true, from: 0 } },
  { type: 'updateForce', id: 'f', patch: { until: null, mask: 4, strength: -1 } },
  { type: 'removeForce', id: 'f' },
  { type: 'putFilter', filter: DEFAULT_FILTER },
  { type: 'renameFilter', name: 'a', to: 'b' },
  { type: 'removeFilter', name: 'a', replacement: 'b' },
  { type: 'updateSettings', patch: { view: null, knife: { mask: 0, static: true, swipe: true } } },
])('the edit $type passes unchanged', (edit) => {
  expect(parseEdit(edit)).toStrictEqual(edit);
});

test('an edit with a bad shape is refused', () => {
  expect(() => parseEdit({ type: 'updateBody', id: 'a', patch: { shape: bowTie } })).toThrow(
    /^edit "a", patch\.shape: .*cross/,
  );
});

test.each([
  [{ drag: -1 }, 'edit "f", patch.drag: must be 0 or more, not -1'],
  [{ strength: null }, 'patch.strength: must be a number, not null'],
  [{ mask: 'all' }, 'patch.mask: must be a whole number, from 0 to 4,294,967,295, not "all"'],
])('the patch %j to a force names the place and cause', (patch, message) => {
  expect(() => parseEdit({ type: 'updateForce', id: 'f', patch })).toThrow(message);
});

test('null in a patch takes away only a field that may be absent', () => {
  const patch = { color: null, emitter: null };
  expect(parseBodyPatch(patch)).toEqual(patch);
  expect(() => parseBodyPatch({ label: null })).toThrow('label: must be text, not null');
  expect(() => parseFilterPatch({ color: null }, [])).toThrow('color: must be text, not null');
});

test.each([
  [{ speed: 500, maxTorque: 1 }, 'patch.motor.speed: must be within the limit of ±100 rad/s'],
  [{ speed: 500, maxForce: -1 }, 'patch.motor.maxForce: must be 0 or more, not -1'],
  [{ speed: 1 }, 'patch.motor.maxTorque: is missing'],
  [5, 'patch.motor: must be an object, not 5'],
])('a patch with the motor %j names the place and cause', (bad, message) => {
  expect(() => parseEdit({ type: 'updateJoint', id: 'j', patch: { motor: bad } })).toThrow(message);
});
