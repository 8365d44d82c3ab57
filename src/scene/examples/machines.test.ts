import { describe, expect, test } from 'vitest';
import { simulate } from '../../sim/testing/simulation';
import car from './car.json';
import conveyor from './conveyor.json';
import crane from './crane.json';
import platformer from './platformer.json';
import gallery from './shooting-gallery.json';

// Each is played with its keys alone, as its note says.

const KEY_NAMES = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓', Space: 'Space' };
/** Steps. What a player waits for has happened by then, or never will. */
const PATIENCE = 900;

async function play(example) {
  const sim = await simulate(example);
  const key = (code, down) => sim.session.apply({ type: 'key', code, down });
  /** For a number of steps, or until a condition holds. */
  const wait = (until) => {
    if (typeof until === 'number') return sim.step(until);
    for (let waited = 0; !until(); waited++, sim.step()) {
      if (waited > PATIENCE) throw new Error(`Gave up waiting for ${until}`);
    }
  };
  return {
    sim,
    wait,
    hold: async (code, until) => {
      await key(code, true);
      await (typeof until === 'object' ? until.meanwhile() : wait(until));
      await key(code, false);
    },
    x: (id) => sim.body(id).position[0],
    count: () => Object.values(sim.view().counts)[0],
  };
}

describe.each([car, platformer, crane, conveyor, gallery])('$title', (example) => {
  test('names each of its keys in its note', () => {
    const keys = example.joints.flatMap(({ motor }) => motor?.keys ?? []);
    expect(keys).not.toEqual([]);
    for (const code of keys) expect(example.notes).toContain(KEY_NAMES[code]);
  });

  test('scores nothing by itself, and stays calm when its machine is cut as it runs', async () => {
    const { sim, hold, count } = await play(example);
    sim.step(120);
    expect(count() ?? 0).toBe(0);
    const { a, motor } = example.joints.findLast((joint) => joint.motor?.keys);
    const meanwhile = async () => {
      const [x, y] = sim.step(20).body(a).centre;
      expect((await sim.slice([x - 200, y - 20], [x + 200, y + 20])).length).toBeGreaterThan(1);
      sim.step(60);
    };
    await hold(motor.keys[0], { meanwhile });
    const speeds = sim.bodies().map(({ velocity }) => Math.hypot(...velocity));
    expect(Math.max(...speeds)).toBeLessThan(2000);
  });
});

describe('the car', () => {
  test('crosses the hills and the bridge upright, with all ten stars, and backs up', async () => {
    const { sim, hold, x, count } = await play(car);
    await hold('ArrowRight', () => x('car') > 5150);
    expect(count()).toBe(10);
    expect(Math.abs(sim.body('car').angle)).toBeLessThan(0.3);
    await hold('ArrowLeft', () => x('car') < 5000);
  });

  test('climbs the steepest hill from a standstill', async () => {
    const { hold, sim, x } = await play(car);
    await hold('ArrowRight', () => x('car') > 3300);
    await hold('ArrowLeft', () => sim.body('car').velocity[0] < 0);
    await hold('ArrowRight', () => x('car') > 3800);
    expect(Math.abs(sim.body('car').angle)).toBeLessThan(0.5);
  });
});

test('the robot can reach all seven stars', async () => {
  const { sim, hold, wait, x, count } = await play(platformer);
  const height = () => Math.round(520 - 17 - sim.body('wheel').position[1]);
  const jump = async () => {
    await hold('ArrowUp', 6);
    wait(() => sim.contacts().some((pair) => pair.includes('wheel')));
  };
  const runTo = async (goal, andJump = false) => {
    const way = Math.sign(goal - x('robot'));
    const meanwhile = async () => {
      wait(() => way * (x('robot') - goal) > 0);
      if (andJump) await jump();
    };
    await hold(way > 0 ? 'ArrowRight' : 'ArrowLeft', { meanwhile });
    wait(20);
  };

  await runTo(100);
  await runTo(140, true);
  expect(height()).toBe(90);
  await runTo(370, true);
  expect(height()).toBe(170);
  await runTo(610, true);
  await runTo(900);
  await jump();
  expect([height(), count()]).toEqual([260, 4]);
  await runTo(850, true);
  expect(height()).toBe(350);
  await hold('ArrowLeft', () => x('robot') < 560);
  while (x('lift') < 400) await (x('robot') > 560 ? hold('ArrowLeft', 2) : wait(2));
  await runTo(440);
  wait(() => x('lift') < 245);
  await runTo(70);
  expect([height(), count()]).toEqual([350, 6]);
  await runTo(600, true);
  await runTo(900);
  expect(count()).toBe(7);
});

describe('the crane', () => {
  test('lifts its ball, and holds it there', async () => {
    const { sim, hold } = await play(crane);
    await hold('ArrowUp', 45);
    const { angle } = sim.step(10).body('boom');
    expect(Math.abs(sim.step(180).body('boom').angle - angle)).toBeLessThan(Math.PI / 180);
    expect(sim.body('ball').centre[1]).toBeLessThan(340);
  });

  test('brings the tower down, and breaks no pane twice', async () => {
    const { sim, hold, count } = await play(crane);
    await hold('ArrowRight', 80);
    const shards = sim
      .step(200)
      .bodies()
      .filter(({ filter }) => filter === 'shard');
    expect(count()).toBeGreaterThan(5);
    expect(shards.length).toBeGreaterThan(20);
    for (const { id } of shards) expect(id).toMatch(/^pane \d+\.\d+$/);
    expect(sim.body('roof').centre[1]).toBeGreaterThan(300);
  });
});

test('the line sorts its parcels, whole, smashed and cut', async () => {
  const { sim, hold, wait, x } = await play(conveyor);
  sim.step(420);
  wait(() => x('red-3') > 295);
  await hold('Space', 12);
  expect(await sim.step(30).slice([0, 212], [340, 214])).not.toEqual([]);
  const landed = sim
    .step(600)
    .bodies()
    .filter((body) => !body.static && body.centre[1] > 400);
  expect(landed.length).toBeGreaterThan(15);
  expect(landed.filter(({ id }) => id.startsWith('red-3.')).length).toBeGreaterThan(2);
  for (const { id, filter, centre } of landed)
    expect(Math.abs(centre[0] - x(`${filter} bin`)), id).toBeLessThan(98);
});

describe('the gallery', () => {
  test('fires for a tap at any moment of reloading', async () => {
    const fired = [];
    const { sim, hold } = await play(gallery);
    for (let tap = 0; tap < gallery.emitters.at(-1).every; tap++) {
      sim.step(22);
      await hold('Space', 3);
      const rising = ({ filter, velocity, centre }) =>
        filter === 'shot' && velocity[1] < -1000 && centre[1] > 380;
      fired.push(sim.bodies().filter(rising).length);
    }
    expect(fired).not.toContain(0);
  });

  test('scores a point for each target that breaks, and clears up after itself', async () => {
    const { sim, hold, count } = await play(gallery);
    await hold('ArrowRight', 15);
    for (let shot = 0; shot < 10; shot++) {
      await hold('Space', 6);
      sim.step(31);
    }
    const parties = sim
      .step(400)
      .events()
      .flatMap(({ a, b }) => [a, b]);
    const targets = parties
      .filter(({ filter }) => filter === 'scrap')
      .map(({ id }) => id.split('.')[0]);
    expect(count()).toBeGreaterThan(3);
    expect(count()).toBe(new Set(targets).size);
    expect(sim.bodies().filter(({ filter }) => filter === 'scrap')).toEqual([]);
  });
});
