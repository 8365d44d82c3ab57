import { describe, expect, test } from 'vitest';
import { roundMoment } from '../../formats/link/rounding';
import { sceneDocument } from '../../formats/document';
import { shapeDistance } from '../../geometry/shape';
import { LIMITS } from '../../scene/model/limits';
import { box, circle, FLOOR } from '../testing/shapes';
import { simulate, type Simulation } from '../testing/simulation';
import { worldMoment } from '../world/moment';

const filters = [
  { name: 'bullet' },
  { name: 'enemy' },
  { name: 'feet' },
  { name: 'ghost', mask: 0 },
];
const bullet = {
  id: 'shot',
  filter: 'bullet',
  shape: circle(5),
  position: [-200, 0],
  velocity: [600, 0],
};
const enemy = { id: 'foe', filter: 'enemy', shape: box(80) };
const resting = { ...enemy, position: [0, -40] };
const hit = { on: 'start', a: 'bullet', b: 'enemy' };

const ids = (sim: Simulation) => sim.bodies().map(({ id }) => id);
const counts = (sim: Simulation) => sim.view().counts;
const ends = (sim: Simulation) => sim.events().filter((event) => event.phase === 'end');
const momentOf = (sim: Simulation) =>
  simulate(sceneDocument(roundMoment(worldMoment(sim.session.world))));

describe.each(['matter', 'box2d'])('on %s', (engine) => {
  const inSpace = (bodies: object[], rules: object[], more = {}) =>
    simulate({ world: { engine, gravity: [0, 0] }, filters, bodies, rules, ...more });
  const onFloor = (bodies: object[], rules: object[], more = {}) =>
    simulate({ world: { engine }, filters, bodies: [FLOOR, ...bodies], rules, ...more });

  test('a rule acts on the body that has a, in the step of the contact', async () => {
    const rules = [
      { id: 'spend', ...hit, do: 'remove' },
      { id: 'score', ...hit, do: 'count', count: 10 },
    ];
    const sim = (await inSpace([bullet, enemy], rules)).step(40);
    const { step } = sim.events()[0]!;
    expect([ids(sim.seek(step - 1)), counts(sim)]).toEqual([['shot', 'foe'], { score: 10 }]);
    expect([ids(sim.step()), counts(sim)]).toEqual([['foe'], { score: 11 }]);
  });

  test.each([
    [{ do: 'remove' }, 'removed'],
    [{ do: 'shatter' }, 'sliced'],
    [{ do: 'setFilter', to: 'ghost' }, 'filter'],
  ])('the log names the rule behind an end: %o', async (action, reason) => {
    const rule = { id: 'mine', on: 'ongoing', after: 0.5, a: 'enemy', ...action };
    const sim = (await onFloor([resting], [rule])).step(40);
    const caused = ends(sim).filter((end) => end.rule);
    expect(caused).toMatchObject([{ rule: 'mine', reason, steps: 30 }]);
  });

  test('minSpeed and b each narrow a rule', async () => {
    const rules = [
      { id: 'slow', ...hit, minSpeed: 550, do: 'count' },
      { id: 'fast', ...hit, minSpeed: 650, do: 'count' },
      { id: 'other', ...hit, b: 'feet', do: 'count' },
      { id: 'any', on: 'start', a: 'enemy', minSpeed: 550, do: 'count' },
    ];
    const sim = (await inSpace([bullet, enemy], rules)).step(40);
    expect(counts(sim)).toEqual({ slow: 1, fast: 0, other: 0, any: 1 });
  });

  test('where both sides fit, both are acted on and the contact counts once', async () => {
    const both = { on: 'start', a: 'enemy', b: 'enemy' };
    const rules = [
      { id: 'gone', ...both, do: 'remove' },
      { id: 'n', ...both, do: 'count' },
    ];
    const sim = (await inSpace([{ ...bullet, filter: 'enemy' }, enemy], rules)).step(40);
    expect([ids(sim), counts(sim)]).toEqual([[], { n: 1 }]);
  });

  test('an attached sensor sets a rule off for the body that carries it', async () => {
    const sensors = [{ id: 'eye', shape: circle(100), filter: 'feet' }];
    const rule = { id: 'seen', on: 'start', a: 'feet', b: 'bullet', do: 'setFilter', to: 'ghost' };
    const sim = (await inSpace([bullet, { ...enemy, sensors }], [rule])).step(40);
    expect(sim.view().bodies[1]).toMatchObject({ filter: 'ghost', sensors: [{ filter: 'feet' }] });
    expect(sim.body('shot').velocity[0]).toBeCloseTo(600, 1);
  });

  test('an ongoing rule fires once a contact, even if it comes after the contact', async () => {
    const sim = (await onFloor([resting], [])).step(100);
    const rule = { id: 'n', on: 'ongoing', after: 1, a: 'enemy', do: 'count' } as const;
    await sim.edit({ type: 'updateSettings', patch: { rules: [rule] } });
    expect([counts(sim.step()), counts(sim.step(100))]).toEqual([{ n: 1 }, { n: 1 }]);
    await sim.updateBody('foe', { position: [0, -45] });
    expect([counts(sim.step(50)), counts(sim.step(50))]).toEqual([{ n: 1 }, { n: 2 }]);
  });

  test.each([
    ['a cut', (sim: Simulation) => sim.slice([-99, -40], [99, -40])],
    ['an edit', (sim: Simulation) => sim.removeBody('foe')],
  ])('an end by %s is acted on in the next step, in a moment too', async (_cause, cause) => {
    const rule = { id: 'n', on: 'end', a: 'enemy', b: 'default', do: 'count' };
    const sim = (await onFloor([resting], [rule])).step(60);
    const before = counts(sim).n!;
    await cause(sim);
    expect(counts(sim).n).toBe(before);
    const moment = await momentOf(sim);
    expect([counts(sim.step()).n, counts(moment.step()).n]).toEqual([before + 1, before + 1]);
  });

  test('pieces take the filter that another rule gives, whichever is listed first', async () => {
    const struck = { on: 'start', a: 'enemy', b: 'bullet' };
    const rules = [
      { id: 'break', ...struck, do: 'shatter', pieces: 9 },
      { id: 'fade', ...struck, do: 'setFilter', to: 'ghost' },
    ];
    const sim = (await inSpace([bullet, enemy], rules)).step(40);
    expect(sim.view().bodies.map(({ filter }) => filter)).toEqual([
      'bullet',
      ...Array(9).fill('ghost'),
    ]);
  });

  test('shatter keeps mass and momentum, and joints go with their anchors', async () => {
    const zone = { id: 'zone', shape: box(400), static: true, sensor: true };
    const flying = { ...enemy, velocity: [50, -20], angularVelocity: 3 };
    const joints = [{ id: 'tie', type: 'spring', a: 'foe', anchorA: [35, 35], stiffness: 0 }];
    const rule = { id: 'break', on: 'start', a: 'enemy', do: 'shatter' };
    const totals = (sim: Simulation) =>
      sim.session.world.bodies.reduce(
        (sum, live) => {
          if (!live || live.body.static) return sum;
          const { mass, inertia, motion } = live;
          const { x, y, vx, vy, spin } = motion;
          const turning = inertia * spin + mass * (x * vy - y * vx);
          return [mass, mass * vx, mass * vy, turning].map((value, at) => value + sum[at]!);
        },
        [0, 0, 0, 0],
      );
    const whole = (await inSpace([zone, flying], [], { joints })).step();
    const sim = (await inSpace([zone, flying], [rule], { joints })).step();
    expect(ids(sim)).toHaveLength(7);
    totals(sim).forEach((value, at) => expect(value / totals(whole)[at]!).toBeCloseTo(1, 9));
    const { bodies, joints: kept } = sim.view();
    expect(shapeDistance(bodies.find(({ id }) => id === kept[0]!.a)!.shape, [35, 35])).toBe(0);
  });

  const gallery = () =>
    onFloor(
      [resting, { ...resting, id: 'top', position: [0, -120] }],
      [
        { id: 'break', on: 'start', a: 'enemy', b: 'bullet', minSpeed: 300, do: 'shatter' },
        { id: 'spend', on: 'ongoing', after: 0.2, a: 'bullet', do: 'remove' },
        { id: 'left', on: 'end', a: 'bullet', do: 'count' },
      ],
      {
        emitters: [
          { id: 'gun', every: 25, body: { ...bullet, id: undefined, position: [-200, -130] } },
        ],
      },
    );

  test('a seek gives the same bodies, counts and log', async () => {
    const reading = (sim: Simulation) => [sim.hash(), counts(sim), sim.events()];
    const sim = (await gallery()).step(200);
    const first = reading(sim);
    expect(ids(sim)).not.toContain('top');
    expect(counts(sim).left).toBeGreaterThan(3);
    for (const from of [130, 61, 0]) expect(reading(sim.seek(from).seek(200))).toEqual(first);
    expect(reading((await gallery()).step(200))).toEqual(first);
  });

  test('a moment neither repeats a start, nor restarts or repeats a timer', async () => {
    const rules = [
      { id: 'began', on: 'start', a: 'enemy', do: 'count' },
      { id: 'soon', on: 'ongoing', after: 0.5, a: 'enemy', do: 'count' },
      { id: 'late', on: 'ongoing', after: 3, a: 'enemy', do: 'count' },
      { id: 'ended', on: 'end', a: 'enemy', do: 'count' },
    ];
    const zone = { id: 'zone', shape: box(60), position: [0, -90], static: true, sensor: true };
    const ball = { ...enemy, id: 'ball', shape: circle(20), position: [200, -20] };
    const top = { ...resting, id: 'top', position: [0, -120] };
    const sim = (await onFloor([resting, top, ball, zone], rules)).step(120);
    expect(counts(sim)).toMatchObject({ soon: 5, late: 0 });
    // The second is taken before any step, as sharing a link that has just been opened does.
    const moment = await momentOf(await momentOf(sim));
    for (let step = 0; step < 120; step++)
      expect(counts(moment.step())).toEqual(counts(sim.step()));
    expect(counts(moment)).toMatchObject({ soon: 5, late: 5 });
  });

  test('a moment taken at any step of a bounce counts it once', async () => {
    const rules = ['start', 'end'].map((on) => ({ id: on, on, a: 'bullet', do: 'count' }));
    const ball = { ...bullet, position: [0, -52], velocity: [0, 500], restitution: 1 };
    const sim = await onFloor([ball], rules, { world: { engine, substeps: 1 } });
    for (let step = 0; step < 12; step++) {
      const moment = await momentOf(sim.seek(step));
      expect(counts(moment.step(20 - step))).toEqual({ start: 1, end: 1 });
    }
  });

  test('a moment holds a contact only if a rule concerns it, or may come to', async () => {
    const held = async (action: object) => {
      const sim = await onFloor(
        [resting],
        [{ id: 'r', on: 'start', a: 'enemy', b: 'bullet', ...action }],
      );
      return worldMoment(sim.step(20).session.world).underway?.contacts;
    };
    expect(await held({ do: 'remove' })).toBeUndefined();
    expect(await held({ do: 'setFilter', to: 'feet' })).toMatchObject([{ a: 'floor', b: 'foe' }]);
  });

  test('a contact that the start no longer has does not end', async () => {
    const rule = { id: 'n', on: 'end', a: 'enemy', do: 'count' };
    const underway = { contacts: ['foe', 'gone'].map((a) => ({ a, b: FLOOR.id, steps: 9 })) };
    const sim = await onFloor([{ ...resting, position: [0, -300] }], [rule], { underway });
    expect(counts(sim.step(2))).toEqual({ n: 0 });
  });

  test('a rule that feeds itself stops at the limit, and says so', async () => {
    const rule = { id: 'dust', on: 'start', a: 'enemy', do: 'shatter', pieces: 20 };
    const slab = { ...enemy, shape: box(900), position: [0, -449] };
    const sim = (await onFloor([slab], [rule])).step(6);
    expect(ids(sim).length - 1).toBeGreaterThan(LIMITS.pieces - 20);
    expect(ids(sim).length - 1).toBeLessThanOrEqual(LIMITS.pieces);
    expect(sim.session.world.rules.halt).toBe(
      'Shattering by rule "dust" has stopped. That would pass the limit of 1,000 pieces.',
    );
  });
});
