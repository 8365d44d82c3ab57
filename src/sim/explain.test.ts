import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENGINE_NAMES } from '../engines/testing/rig';
import { anyFilterSet } from '../filters/testing/any-filters';
import { explainColliders } from '../scene/diagnosis/explain';
import { simulate } from './testing/simulation';
import { borrowEngines } from './testing/spare-engines';

const circle = (radius) => ({ type: 'circle', radius });
const anyPart = fc.record({
  filter: fc.nat(),
  static: fc.boolean(),
  sensor: fc.constantFrom(false, false, true),
  attached: fc.option(fc.nat()),
});

describe.each(ENGINE_NAMES)('on %s', (engine) => {
  test('colliders that overlap make contact exactly when explain says so', async () => {
    const reasons = new Set();
    const engines = borrowEngines();
    const property = fc.asyncProperty(anyFilterSet, anyPart, anyPart, async (set, ...parts) => {
      const nameAt = (index) => set.filters[index % set.filters.length].name;
      const bodies = parts.map(({ filter, attached, ...flags }, index) => ({
        ...flags,
        id: `body${index}`,
        shape: circle(20),
        position: [30 * index, 0],
        filter: nameAt(filter),
        sensors:
          attached === null
            ? []
            : [{ id: `eye${index}`, shape: circle(60), filter: nameAt(attached) }],
      }));
      const sim = await simulate({ world: { engine, gravity: [0, 0] }, ...set, bodies }, engines);
      const view = sim.view();
      const ids = bodies.flatMap(({ id, sensors }) => [id, ...sensors.map((eye) => eye.id)]).sort();
      const pairs = ids.flatMap((a, index) => ids.slice(index + 1).map((b) => [a, b]));
      for (const [a, b] of pairs) reasons.add(explainColliders(view, a, b).reason);

      const starts = sim
        .step(30)
        .events()
        .filter(({ phase }) => phase === 'start');
      expect(new Set(starts.map(({ a, b }) => `${a.id}|${b.id}`))).toEqual(
        new Set(
          pairs.filter(([a, b]) => explainColliders(view, a, b).collides).map((ab) => ab.join('|')),
        ),
      );

      const gap = sim.body('body1').position[0] - sim.body('body0').position[0];
      const solid = parts.every(({ sensor }) => !sensor);
      expect(gap > 31).toBe(solid && explainColliders(view, 'body0', 'body1').collides);
    });
    await fc.assert(property, { seed: 7, numRuns: 100 });
    expect(reasons.size).toBe(7);
  });

  test.each([true, false])(
    'a foot sensor notices ground with static %s, and its body passes through players',
    async (isStatic) => {
      const player = (id, x) => ({
        id,
        shape: circle(20),
        position: [x, -20],
        filter: 'player',
        sensors: [{ id: `${id} foot`, shape: circle(8), offset: [0, 20], filter: 'foot' }],
      });
      const ground = { type: 'box', width: 400, height: 40 };
      const sim = await simulate({
        world: { engine, gravity: [0, 0] },
        filters: [
          { name: 'player', category: 2, mask: 1 },
          { name: 'foot', category: 4, mask: 1 },
        ],
        bodies: [
          { id: 'ground', shape: ground, position: [0, 23], static: isStatic },
          player('ann', 0),
          player('bo', 5),
        ],
      });
      expect(sim.step(5).contacts().sort()).toEqual(['ann foot|ground', 'bo foot|ground']);
      expect(sim.body('bo').position).toEqual([5, -20]);
      expect(explainColliders(sim.view(), 'ann foot', 'ground').text).toBe(
        "ann foot and ground make contact, because each one's mask includes the other's category; ann foot is a sensor, so they touch without pushing.",
      );
    },
  );
});
