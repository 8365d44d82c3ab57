import { describe, expect, test } from 'vitest';
import { ALL_BITS, filtersCollide } from '../filters/rule';
import { vecAdd, vecDistance, vecRotate } from '../geometry/vec';
import { loadEngine } from './load';
import { ARCH, BALL, CRATE, ENGINE_NAMES, Rig } from './testing/rig';

const WEIGHTLESS = { gravity: [0, 0] };
const polygon = (outline, holes = []) => ({ type: 'polygon', outline, holes });
const square = (half) => [
  [-half, -half],
  [half, -half],
  [half, half],
  [-half, half],
];
const anchorOf = ({ x, y, angle }, anchor) => vecAdd([x, y], vecRotate(anchor, angle));

describe.each(ENGINE_NAMES)('%s', async (name) => {
  const factory = await loadEngine(name);

  describe('motion', () => {
    test('a new body reads back as it was given', () => {
      const rig = new Rig(factory);
      const motion = { x: 123.456, y: -78.9, angle: 20.5, vx: 31.5, vy: -7.25, spin: 1.75 };
      for (const [slot, shape] of [BALL, CRATE, ARCH].entries()) {
        rig.add(slot, shape, motion);
        for (const key in motion) expect(rig.motion(slot)[key]).toBeCloseTo(motion[key], 9);
      }
    });

    test.each([1, 4, 16])('gravity acts in px/s² at %i substeps, and can change', (substeps) => {
      const rig = new Rig(factory, { gravity: [-300, 1000], substeps });
      rig.add(0, ARCH, { vx: 100 });
      rig.run(60);
      expect(rig.motion(0).vx).toBeCloseTo(-200, 0);
      expect(rig.motion(0).vy).toBeCloseTo(1000, 0);
      expect(Math.abs(rig.motion(0).y - 500)).toBeLessThan(10 / substeps);
      rig.engine.setGravity([0, -1000]);
      rig.run(60);
      expect(rig.motion(0).vy).toBeCloseTo(0, 0);
    });

    test.each([9, -9, 120])('the angle keeps counting at %i rad/s', (spin) => {
      const rig = new Rig(factory, WEIGHTLESS);
      rig.add(0, BALL, { angle: 50, spin });
      rig.run(120);
      expect((rig.motion(0).angle - 50) / (2 * spin)).toBeCloseTo(1, 1.5);
    });

    test('air drag is per second, slows spin too, and never reverses a body', () => {
      const rig = new Rig(factory, WEIGHTLESS);
      rig.add(0, CRATE, { vx: 100, spin: 1 }, { airDrag: 1 });
      rig.add(1, CRATE, { y: 100, vx: 100 }, { airDrag: 5000 });
      rig.run(60);
      expect(rig.motion(0).vx / 100).toBeCloseTo(1 / Math.E, 2);
      expect(rig.motion(0).spin).toBeCloseTo(1 / Math.E, 2);
      expect(rig.motion(1).vx).toBeCloseTo(0, 6);
    });

    test('setVelocity reads back at once and moves the body', () => {
      const rig = new Rig(factory, WEIGHTLESS);
      rig.add(0, ARCH, {});
      rig.run(1);
      rig.engine.setVelocity(0, 60, -30, 2);
      expect(rig.motion(0).vx).toBeCloseTo(60, 9);
      rig.run(60);
      const expected = { x: 60, y: -30, angle: 2 };
      for (const key in expected) expect(rig.motion(0)[key]).toBeCloseTo(expected[key], 2);
    });

    test.each([
      ['ball', BALL],
      ['compound', ARCH],
    ])('a %s has the mass and inertia it is given', (_, shape) => {
      const rig = new Rig(factory, WEIGHTLESS);
      const slick = { friction: 0, restitution: 0.5 };
      rig.add(0, shape, {}, { ...slick, mass: 3, inertia: 400 });
      rig.add(1, BALL, { x: -60, y: -5, vx: 300 }, { ...slick, mass: 1, inertia: 50 });
      rig.run(20);
      const [target, shot] = [rig.motion(0), rig.motion(1)];
      const orbit = ({ x, y, vx, vy }) => x * vy - y * vx;
      const spins = (400 * target.spin + 50 * shot.spin) * rig.engine.inertiaScale(0);
      expect(target.vx).toBeGreaterThan(50);
      expect(3 * target.vx + shot.vx).toBeCloseTo(300, 2);
      expect((3 * orbit(target) + orbit(shot) + spins) / (5 * 300)).toBeCloseTo(1, 1);
    });
  });

  describe('shapes', () => {
    const manySided = Array.from({ length: 40 }, (_, i) => vecRotate([20, 0], (i * Math.PI) / 20));

    test.each([
      ['a ball', BALL, 10],
      ['a box', CRATE, 10],
      ['a concave polygon', ARCH, 35 / 3],
      ['a frame with a hole', polygon(square(20), [square(10)]), 20],
      ['a convex polygon of 40 sides', polygon(manySided), 20],
      ['a polygon far from its origin', polygon(square(10).map((p) => vecAdd(p, [900, 500]))), 10],
      ['a frame with walls 0.05 px thin', polygon(square(20), [square(19.95)]), 20],
    ])('%s comes to rest on a floor', (_, shape, height) => {
      const rig = new Rig(factory);
      rig.addFloor();
      rig.add(1, shape, { y: -height - 1 });
      rig.run(90);
      expect(Math.abs(rig.motion(1).y + height)).toBeLessThan(0.6);
      expect([...rig.touches().keys()]).toEqual(['0-1']);
    });

    test('a hole is empty', () => {
      const rig = new Rig(factory);
      rig.add(0, polygon(square(80), [square(40)]), {}, { static: true });
      rig.add(1, CRATE, {});
      rig.run(60);
      expect(rig.motion(1).y).toBeCloseTo(30, 0);
    });
  });

  describe('contacts', () => {
    test('a bounce gives its point, its normal and the speed before it', () => {
      const rig = new Rig(factory, WEIGHTLESS);
      rig.addFloor({ restitution: 0.5 });
      rig.add(1, BALL, { x: 70, y: -31, vx: 0, vy: 400 }, { friction: 0 });
      for (let left = 40; left > 0 && rig.touches().size === 0; left--) rig.engine.substep();
      const { point, normal, speed } = rig.touches().get('0-1');
      expect(vecDistance(point, [70, 0])).toBeLessThan(2);
      expect(Math.abs(normal[1])).toBeCloseTo(1, 5);
      expect(speed).toBeCloseTo(400, 2);
      rig.run(10);
      expect(rig.touches().size).toBe(0);
      expect(rig.motion(1).vy).toBeLessThan(-150);
    });

    test('two static bodies never touch', () => {
      const rig = new Rig(factory);
      rig.addFloor();
      rig.add(1, CRATE, {}, { static: true });
      rig.run(1);
      expect(rig.touches().size).toBe(0);
    });

    test('a reused slot inherits no contact', () => {
      const rig = new Rig(factory);
      rig.addFloor();
      rig.add(1, ARCH, { y: -12 });
      rig.run(30);
      expect(rig.touches().size).toBe(1);
      rig.engine.removeBody(1);
      rig.add(1, BALL, { y: -500 });
      expect(rig.touches().size).toBe(0);
      rig.engine.substep();
      expect(rig.touches().size).toBe(0);
    });

    const filters = [0, 1, 0x80000000].flatMap((category) =>
      [0, 1, 0x80000000, ALL_BITS].flatMap((mask) =>
        [0, 3, -3].map((group) => ({ category, mask, group })),
      ),
    );

    test.each(['made with', 'changed to'])('every pair of filters, %s, obeys the rule', (how) => {
      for (const first of filters) {
        const rig = new Rig(factory, WEIGHTLESS);
        const made = (filter) => (how === 'made with' ? { filter } : {});
        rig.addFloor(made(first));
        filters.forEach((filter, i) =>
          rig.add(i + 1, ARCH, { x: 50 * i - 900, y: 0 }, made(filter)),
        );
        if (how === 'changed to') {
          rig.engine.substep();
          [first, ...filters].forEach((filter, slot) => rig.engine.setFilter(slot, filter));
        }
        rig.engine.substep();
        const touches = rig.touches();
        expect(filters.map((_, i) => touches.has(`0-${i + 1}`))).toEqual(
          filters.map((filter) => filtersCollide(first, filter)),
        );
      }
    });

    test.each([
      ['floor', 0],
      ['crate', 1],
    ])('a change to the %s filter acts on an overlap at rest', (_, slot) => {
      const rig = new Rig(factory, WEIGHTLESS);
      const filter = { category: 1, mask: 1, group: 0 };
      rig.addFloor();
      rig.add(1, CRATE, {});
      rig.engine.setFilter(slot, { ...filter, mask: 0 });
      rig.run(5);
      expect(rig.touches().size).toBe(0);
      rig.engine.setFilter(slot, filter);
      rig.engine.substep();
      expect(rig.touches().size).toBe(1);
    });
  });

  describe('joints', () => {
    test.each([0, 2.5])(
      'a rod anchors on a body turned by %f rad, until it is removed',
      (angle) => {
        const rig = new Rig(factory);
        rig.add(0, ARCH, { angle });
        const anchorA = [15, 0];
        const anchorB = vecAdd(anchorOf(rig.motion(0), anchorA), [60, -80]);
        rig.engine.addJoint('rod', { type: 'rod', a: 0, anchorA, anchorB, length: 100 });
        for (let step = 0; step < 90; step++) {
          rig.run(1);
          expect(vecDistance(anchorOf(rig.motion(0), anchorA), anchorB)).toBeCloseTo(100, 0);
        }
        rig.engine.removeJoint('rod');
        rig.run(60);
        expect(rig.motion(0).y).toBeGreaterThan(250);
      },
    );

    test.each([1, 4, 16])('a pin far outside its body holds at %i substeps', (substeps) => {
      const rig = new Rig(factory, { substeps });
      rig.add(0, BALL, { x: 200 });
      const anchorA = [-200, 0];
      rig.engine.addJoint('pin', { type: 'pin', a: 0, anchorA, anchorB: [0, 0] });
      let lowest = 0;
      for (let step = 0; step < 300; step++) {
        rig.run(1);
        lowest = Math.max(lowest, rig.motion(0).y);
        expect(vecDistance(anchorOf(rig.motion(0), anchorA), [0, 0])).toBeLessThan(2);
      }
      expect(lowest).toBeGreaterThan(195);
    });

    test('a pin holds to a turned static body', () => {
      const rig = new Rig(factory);
      rig.add(0, CRATE, { angle: Math.PI / 2 }, { static: true });
      rig.add(1, BALL, { y: 50 });
      const ends = { anchorA: [0, 0], anchorB: [50, 0] };
      rig.engine.addJoint('pin', { type: 'pin', a: 1, b: 0, ...ends });
      rig.engine.addJoint('idle', { type: 'rod', a: 0, length: 5, ...ends });
      rig.run(60);
      expect(vecDistance(anchorOf(rig.motion(1), [0, 0]), [0, 50])).toBeLessThan(0.2);
    });

    test('joined bodies still collide', () => {
      const rig = new Rig(factory);
      rig.addFloor();
      rig.add(1, BALL, { x: 60, y: -80 });
      const ends = { anchorA: [0, 0], anchorB: [0, -100] };
      rig.engine.addJoint('rod', { type: 'rod', a: 1, b: 0, length: 100, ...ends });
      rig.run(120);
      expect(rig.motion(1).y).toBeCloseTo(-10, -0.3);
    });
  });

  describe('repeatability', () => {
    const COUNT = 24;
    const outcome = (rig) => {
      rig.run(40);
      return { motions: rig.motions(COUNT), touches: [...rig.touches()] };
    };
    const replace = (rig, slot) => {
      const motion = rig.motion(slot);
      rig.engine.removeBody(slot);
      rig.add(slot, CRATE, motion);
    };
    const heap = (from = factory) => {
      const rig = new Rig(from);
      rig.addHeap(COUNT);
      return rig;
    };

    test('a run does not depend on earlier ones, or on the factory', async () => {
      const first = outcome(heap());
      expect(first.touches.length).toBeGreaterThan(10);
      expect(outcome(heap())).toEqual(first);
      expect(outcome(heap(await loadEngine(name)))).toEqual(first);
    });

    test('factories do not disturb each other', async () => {
      const rig = heap();
      const other = heap(await loadEngine(name));
      expect(outcome(other)).toEqual(outcome(rig));
    });

    test.each([
      ['before the first step', () => {}],
      ['in a tumbling heap', (rig) => rig.run(45)],
      [
        'just after edits',
        (rig) => {
          rig.run(45);
          replace(rig, 8);
          rig.engine.setFilter(9, { category: 1, mask: 0, group: 0 });
          rig.engine.setVelocity(10, 4000, -300, 5);
          rig.engine.removeJoint('pin');
          rig.engine.setGravity([100, 700]);
        },
      ],
    ])('a snapshot taken %s continues bit for bit, again and again', (_, prepare) => {
      const rig = heap();
      prepare(rig);
      const [motions, snapshot] = [rig.motions(COUNT), rig.engine.save()];
      const finish = () => {
        rig.run(10);
        replace(rig, 12);
        return outcome(rig);
      };
      const straight = finish();
      for (let time = 0; time < 2; time++) {
        heap().run(3);
        rig.engine = snapshot.restore();
        expect(rig.motions(COUNT)).toEqual(motions);
        expect(finish()).toEqual(straight);
      }
    });

    test('a snapshot of a small world is small', () => {
      const rig = heap();
      rig.run(60);
      const { bytes, shared = [] } = rig.engine.save();
      expect(shared.reduce((sum, part) => sum + part.bytes, bytes)).toBeLessThan(300_000);
    });
  });
});
