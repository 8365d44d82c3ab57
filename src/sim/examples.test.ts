import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { filtersCollide } from '../filters/rule';
import { EXAMPLES } from '../scene/examples/catalogue';
import { lintScene } from '../scene/diagnosis/lint';
import { simulate, type Simulation } from './testing/simulation';

const sceneOf = (name: string) => EXAMPLES.find((example) => example.name === name)!.scene;
const open = (name: string) => simulate(sceneOf(name));

/** The pairs of filters that have made contact, each as "a+b" in order. */
function filtersMet(sim: Simulation) {
  return new Set(sim.events().map(({ a, b }) => [a.filter, b.filter].sort().join('+')));
}

function brokenExpectations(sim: Simulation) {
  const { filters, expectations } = sim.view().settings;
  const named = (name: string) => filters.find((filter) => filter.name === name)!;
  return expectations.filter(({ a, b, collide }) => filtersCollide(named(a), named(b)) !== collide);
}

it('lists every example file in the gallery, each with a title', () => {
  const files = readdirSync(new URL('../scene/examples', import.meta.url)).filter((file) =>
    file.endsWith('.json'),
  );
  const fromFiles = EXAMPLES.filter(({ whole }) => !whole);
  expect(fromFiles.map(({ name }) => `${name}.json`).sort()).toEqual(files.sort());
  expect(EXAMPLES.filter(({ scene }) => scene.title === '')).toEqual([]);
});

it.each(EXAMPLES.filter(({ name }) => !['find-the-bug', 'friendly-fire'].includes(name)))(
  '$name has no filter mistakes',
  ({ scene }) => expect(lintScene(scene).map(({ text }) => text)).toEqual([]),
);

// The notes panel shows five lines at 1280×720, and what to try comes last. A lab gives the first
// two to its question and its formula.
it.each(EXAMPLES)('$name has a note that is read without scrolling', ({ scene }) => {
  expect(scene.notes).toMatch(/^(.{0,245}|.{1,52}\?\n.{1,52}\n.{1,175})$/);
});

describe('what each example claims', () => {
  it.each(['playground', 'playhouse'])(
    '%s: the motor turns and the boat floats upright',
    async (name) => {
      const sim = (await open(name)).step(300);
      const pool = sceneOf(name).bodies.find(({ id }) => id === 'pool')!;
      expect(sim.body('star').angle).toBeCloseTo(-1.2 * 5, 0);
      expect(sim.body('boat').centre[1]).toBeLessThan(pool.position[1] - 30);
      expect(Math.abs(sim.body('boat').angle)).toBeLessThan(0.3);
      expect([...filtersMet(sim)]).toContain('ball+default');
    },
  );

  it('Playground: crates stand, ghosts touch only the floor, and a cleared bit drops a crate', async () => {
    const sim = (await open('playground')).step(300);
    expect([...filtersMet(sim)].filter((pair) => pair.includes('ghost'))).toEqual(['floor+ghost']);
    expect(sim.body('crate 1').centre[1]).toBeCloseTo(472, 0);
    await sim.setFilter('crate', { mask: ['default', 'crate', 'ball'] });
    expect(sim.step(60).body('crate 1').centre[1]).toBeGreaterThan(600);
  });

  it('Friendly fire: bullets pass through the player and hit the enemy, until both bits are set', async () => {
    const masks = Object.fromEntries(
      sceneOf('friendly-fire').filters.map((f) => [f.name, [f.category, f.mask]]),
    );
    expect(masks).toMatchObject({ player: [2, 5], enemy: [4, 9], bullet: [8, 4] });
    const sim = await open('friendly-fire');
    await sim.setFilter('bullet', { mask: ['enemy', 'player'] });
    expect(filtersMet(sim.step(180))).toEqual(
      new Set(['default+player', 'default+enemy', 'bullet+enemy']),
    );
    await sim.setFilter('player', { mask: ['default', 'enemy', 'bullet'] });
    expect(filtersMet(sim.step(90))).toContain('bullet+player');
  });

  it('Find the bug: three fixes turn three expectations green, and the game works', async () => {
    const wanted = ['coin+hero', 'crate+hero', 'shot+slime'];
    const sim = (await open('find-the-bug')).step(199);
    expect(wanted.filter((pair) => filtersMet(sim).has(pair))).toEqual([]);
    const fixes = [
      ['hero', { mask: ['default', 'crate', 'coin'] }],
      ['crate', { group: 0 }],
      ['slime', { category: 4 }],
    ] as const;
    for (const [done, [name, patch]] of fixes.entries()) {
      expect(brokenExpectations(sim)).toHaveLength(3 - done);
      await sim.setFilter(name, patch);
    }
    expect(brokenExpectations(sim)).toEqual([]);
    sim.step(200);
    expect(wanted.filter((pair) => filtersMet(sim).has(pair))).toEqual(wanted);
  });

  it('Players pass through: they cross, and their sensors notice only blocks and entities', async () => {
    const sim = (await open('players-pass-through')).step(100);
    expect(sim.body('player 1').centre[0]).toBeGreaterThan(sim.body('player 2').centre[0] + 68);
    expect([...filtersMet(sim)].sort()).toEqual([
      'default+entity',
      'default+ground sensor',
      'default+player',
      'entity+ground sensor',
      'entity+player',
    ]);
    sim.step(500);
    for (const id of ['player 1', 'player 2', 'player 3'])
      expect(Math.abs(sim.body(id).angle), `${id} stays on its feet`).toBeLessThan(0.1);
  });

  it('Groups: the links never touch, the team stacks, and the loners do not', async () => {
    const sim = (await open('groups')).step(240);
    expect(filtersMet(sim)).not.toContain('chain+chain');
    expect(sim.body('team 3').centre[1]).toBeCloseTo(310, 0);
    expect(sim.body('loner 3').centre[1]).toBeCloseTo(430, 0);
    await sim.setFilter('chain', { group: 0 });
    await sim.setFilter('team', { group: 0 });
    expect(filtersMet(sim.step(60))).toContain('chain+chain');
    expect(sim.body('team 3').centre[1]).toBeCloseTo(430, 0);
  });

  it('Sorter: every ball that has landed lies in the bin of its colour', async () => {
    const sim = (await open('sorter')).step(1500);
    const landed = sim.bodies().filter((body) => !body.static && body.centre[1] > 400);
    expect(landed.length).toBeGreaterThan(30);
    for (const { filter, centre } of landed) {
      expect(Math.abs(centre[0] - sim.body(`${filter} bin`).position[0])).toBeLessThan(98);
      expect(centre[1]).toBeLessThan(490);
    }
  });

  it('Sorter: two more bits send the blue balls to the red bin', async () => {
    const sim = await open('sorter');
    await sim.setFilter('red sieve', { mask: ['red', 'blue'] });
    await sim.setFilter('blue', { mask: ['default', 'red', 'green', 'blue', 'red sieve'] });
    const landed = sim
      .step(600)
      .bodies()
      .filter((body) => body.filter === 'blue' && body.centre[1] > 400);
    expect(landed.length).toBeGreaterThan(3);
    for (const { centre } of landed)
      expect(Math.abs(centre[0] - sim.body('red bin').position[0])).toBeLessThan(98);
  });

  it('Slice lab: the comb and the spiral fall into many pieces, and the ring needs a full stroke', async () => {
    const sim = await open('slice-lab');
    expect(await sim.slice([500, 100], [780, 100])).toHaveLength(6);
    expect((await sim.slice([200, 393], [480, 393])).length).toBeGreaterThanOrEqual(5);
    expect(await sim.slice([620, 401], [760, 401])).toEqual([]);
    const { centre } = sim.body('star');
    expect(sim.step(120).body('star')).toMatchObject({ centre, angle: expect.closeTo(1, 6) });
  });

  it('Bridge: it holds its load until the ropes are cut', async () => {
    const sim = (await open('bridge')).step(300);
    const heights = () =>
      sim
        .bodies()
        .filter((body) => !body.static)
        .map(({ centre }) => centre[1]);
    expect(Math.max(...heights())).toBeLessThan(310);
    await sim.slice([50, 110], [850, 110]);
    expect(sim.view().joints.map(({ type }) => type)).toEqual(['pin', 'pin', 'pin', 'pin']);
    sim.step(120);
    expect(Math.min(...heights())).toBeGreaterThan(380);
  });

  it('Fruit toss: one swipe cuts the apple and spares the bomb', async () => {
    expect(sceneOf('fruit-toss').knife.swipe).toBe(true);
    const sim = await open('fruit-toss');
    expect(await sim.slice([200, 312], [800, 312])).toEqual(['apple.1', 'apple.2']);
  });

  it('Three phases: three rows, with over a second inside the sensor', async () => {
    const events = (await open('three-phases')).step(600).events();
    expect(events.map(({ phase, b }) => `${phase} ${b.id}`)).toEqual([
      'start sensor',
      'end sensor',
      'start floor',
    ]);
    expect(events[1]!.step - events[0]!.step).toBeGreaterThan(60);
  });
});
