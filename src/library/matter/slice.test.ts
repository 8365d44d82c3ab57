import { inspect } from 'node:util';
import { describe, expect, expectTypeOf, it } from 'vitest';
import { slice } from './slice';
import {
  across,
  BODIES,
  down,
  expectNear,
  MATTERS,
  measure,
  partsOf,
  PHASER,
  run,
  strokeBy,
  sum,
  totals,
  worldOf,
  type Body,
  type Stroke,
} from './testing/slicing';

const ascending = (values: number[]): number[] => values.sort((a, b) => a - b);

describe.each(MATTERS)('slice on %s', (_name, Matter) => {
  const { Bodies, Body, Composite, Constraint, Events, Sleeping } = Matter;
  const box = (options: object = {}): Body => Bodies.rectangle(0, 0, 100, 60, options);
  const piecesOf = (body: Body, stroke: Stroke) =>
    slice(Matter, worldOf(Matter, [body]), ...stroke, { static: true })
      .flatMap(({ pieces }) => pieces)
      .sort((a, b) => a.position.x - b.position.x);
  const outlineAreas = (body: Body, stroke: Stroke): number[] =>
    ascending(piecesOf(body, stroke).map(({ cutout }) => Math.round(measure(cutout.outline).area)));

  describe('shapes', () => {
    it('counts parts that touch or overlap as one outline', () => {
      expect(outlineAreas(BODIES.cross(Matter), down(30))).toEqual([400, 3200]);
      expect(outlineAreas(BODIES.cup(Matter), across(-20))).toHaveLength(3);
      // Right through the bar, but not through the leg that hangs from it.
      expect(outlineAreas(BODIES.touching(Matter), down(-10, 30))).toEqual([]);
    });

    it('cuts along a seam, also where the parts are a hair apart', () => {
      for (const gap of [0, 0.004]) {
        const parts = [Bodies.rectangle(-20, 0, 40, 40), Bodies.rectangle(20 + gap, 0, 40, 40)];
        expect(outlineAreas(Body.create({ parts }), down(gap / 2))).toEqual([1600, 1600]);
      }
    });

    it('knows a hole', () => {
      expect(outlineAreas(BODIES.frame(Matter), down(0, 0))).toEqual([]);
      expect(outlineAreas(BODIES.frame(Matter), down(0))).toEqual([3200, 3200]);
      const [rest] = piecesOf(BODIES.frame(Matter), down(45));
      expect(rest!.cutout.holes.map((hole) => Math.round(measure(hole).area))).toEqual([3600]);
    });

    it('gives a part that stands apart to the nearest piece', () => {
      expect(piecesOf(BODIES.apart(Matter), down(0))).toEqual([]);
      const pieces = piecesOf(BODIES.apart(Matter), down(-35));
      expect(pieces.map(({ cutout }) => cutout.islands.length)).toEqual([0, 1]);
      expectNear(
        pieces.map(({ mass }) => mass),
        [1.2, 2.4],
      );
    });

    it("keeps each part's own density, label, roundness and sensor flag", () => {
      const hammer = BODIES.hammer(Matter);
      const [, , head, sensor] = hammer.parts;
      sensor!.label = 'grip';
      const [left, right] = piecesOf(hammer, down(0));
      expect(left!.parts.filter(({ isSensor }) => isSensor)).toMatchObject([
        { label: 'grip', circleRadius: 12 },
      ]);
      expectNear([left!.mass, right!.mass], [0.8 + sensor!.mass, 0.8 + head!.mass]);
      expect(piecesOf(Bodies.circle(0, 0, 30), down(0)).map((piece) => piece.circleRadius)).toEqual(
        [0, 0],
      );
    });

    it('gives no weight to a sensor that had none, and does not cut through it alone', () => {
      const make = (): Body =>
        Body.create({ parts: [box(), Bodies.circle(0, 0, 90, { isSensor: true, density: 0 })] });
      expect(piecesOf(make(), down(70))).toEqual([]);
      const pieces = piecesOf(make(), down(0));
      expectNear(
        pieces.flatMap(({ mass, position }) => [mass, position.x]),
        [3, -25, 3, 25],
      );
      expect(pieces.every(({ inertia }) => inertia > 0)).toBe(true);
    });

    it('takes concave and tangled vertices', () => {
      const bodyOf = (path: string): Body =>
        Body.create({
          position: { x: 0, y: 0 },
          vertices: Matter.Vertices.fromPath(path, undefined as never),
        });
      const cup = bodyOf('0 0 20 0 20 80 80 80 80 0 100 0 100 100 0 100');
      expect(piecesOf(cup, across(-20))).toHaveLength(3);
      const bow = bodyOf('0 0 100 0 30 100 60 100');
      expectNear([sum(piecesOf(bow, across(0)), ({ mass }) => mass)], [bow.mass]);
    });

    it('finds the first ancestor from a piece that was scaled and turned', () => {
      const [, right] = piecesOf(box(), down(0));
      Body.scale(right!, 3, 0.5);
      Body.setAngle(right!, Math.PI / 2);
      const halves = piecesOf(right!, across(0));
      const centres = ascending(halves.map(({ cutout }) => cutout.centre.x));
      expectNear(centres, [12.5, 37.5]);
      expectNear(
        halves.map(({ cutout }) => measure(cutout.outline).area),
        [1500, 1500],
      );
    });
  });

  describe('what a piece inherits', () => {
    it('has equal settings, and shares none that it could change', () => {
      const settings = {
        label: 'melon',
        friction: 0.7,
        frictionAir: 0.03,
        frictionStatic: 2,
        restitution: 0.4,
        slop: 0.1,
        timeScale: 0.5,
        sleepThreshold: 9,
        isSensor: true,
        points: 50,
        collisionFilter: { category: 4, mask: 6, group: -2 },
      };
      const render = { fillStyle: 'red', sprite: { texture: 'melon.png', xScale: 2 } };
      const parent = box({ ...settings, render });
      parent.plugin = { owner: parent, seeds: 3 };
      const entity = { health: 3 };
      const [piece, other] = piecesOf(Object.assign(parent, { entity }), down(10));
      expect(Reflect.get(piece!, 'entity')).toBe(entity);
      expect(piece).toMatchObject(settings);
      expect(piece!.render).toEqual(parent.render);
      expect(piece!.plugin.owner).toBe(parent);
      expect(piece!.plugin.seeds).toBe(3);
      for (const field of ['collisionFilter', 'render', 'plugin'] as const) {
        expect(new Set([piece![field], other![field], parent[field]]).size).toBe(3);
      }
      expect(piece!.render.sprite).not.toBe(parent.render.sprite);
    });

    it('keeps extra inertia, and makes up for too little', () => {
      const inertias = (options: object): number[] =>
        piecesOf(box(options), down(0)).map((piece) => piece.inertia / piece.mass);
      const plain = Bodies.rectangle(0, 0, 50, 60);
      const ratio = plain.inertia / plain.mass;
      expectNear(inertias({}), [ratio, ratio]);
      expectNear(inertias({ mass: 600 }), [ratio, ratio]);
      expectNear(inertias({ inertia: 3 * box().inertia }), [3 * ratio, 3 * ratio]);
      expect(inertias({ inertia: Infinity })).toEqual([Infinity, Infinity]);
    });

    it('conserves momentum and force when the centre was moved', () => {
      const parent = box();
      Body.setCentre(parent, { x: 30, y: 10 });
      Body.setAngularVelocity(parent, 0.1);
      Body.applyForce(parent, { x: 0, y: 0 }, { x: 2, y: 3 });
      const pieces = piecesOf(parent, down(10));
      expectNear(totals(Matter, pieces), totals(Matter, [parent]));
      expectNear(
        [sum(pieces, ({ force }) => force.x), sum(pieces, ({ force }) => force.y)],
        [2, 3],
      );
    });

    it('stays static with its surface, and can be set free', () => {
      const frozen = BODIES.cross(Matter);
      Body.setMass(frozen, 10);
      Body.setStatic(frozen, true);
      for (const [parent, mass] of [
        [frozen, 5],
        [box({ isStatic: true }), 3],
      ] as const) {
        parent.friction = 0.3;
        const [piece] = piecesOf(parent, down(0));
        expect(piece).toMatchObject({ isStatic: true, mass: Infinity, friction: 0.3 });
        Body.setStatic(piece!, false);
        expectNear([piece!.mass], [mass]);
        run(Matter, worldOf(Matter, [piece!], 1), 10);
        expect(piece!.position.y).toBeGreaterThan(10);
      }
    });
  });

  describe('the world', () => {
    it("puts the pieces in their parent's place, and tells its composite's listeners", () => {
      const [first, parent, last] = [Bodies.circle(200, 0, 9), box(), Bodies.circle(300, 0, 9)];
      const inner = Composite.create({ bodies: [first, parent, last] });
      const engine = worldOf(Matter, [Composite.create({ composites: [inner] })]);
      run(Matter, engine, 1);
      const heard: string[] = [];
      for (const name of ['afterAdd', 'afterRemove'])
        Events.on(inner, name, () => heard.push(name));
      const [cut] = slice(Matter, engine, ...down(0));
      const ids = [first, ...cut!.pieces, last].map(({ id }) => id);
      expect(inner.bodies.map(({ id }) => id)).toEqual(ids);
      expect(Composite.allBodies(engine.world).map(({ id }) => id)).toEqual(ids);
      expect(heard).toEqual(['afterAdd', 'afterRemove']);
    });

    it('cuts a body only once if a listener to its composite slices too', () => {
      const parent = box();
      const engine = worldOf(Matter, [parent]);
      Events.on(engine.world, 'afterAdd', () => slice(Matter, engine, ...across(0)));
      slice(Matter, engine, ...down(0));
      expect(engine.world.bodies).toHaveLength(4);
      expectNear(totals(Matter, engine.world.bodies), totals(Matter, [parent]));
    });

    it('cuts only what the options allow', () => {
      const labelsCut = (options: (bodies: Body[]) => object): string => {
        const bodies = [
          box({ label: 'a' }),
          box({ label: 'b', collisionFilter: { category: 1 << 31 } }),
          box({ label: 'c', isStatic: true }),
          Object.assign(BODIES.cross(Matter), { label: 'd' }),
        ];
        const cuts = slice(Matter, worldOf(Matter, bodies), ...down(0), options(bodies));
        return cuts.map(({ parent }) => parent.label).join('');
      };
      expect(labelsCut(() => ({}))).toBe('abd');
      expect(labelsCut(() => ({ static: true }))).toBe('abcd');
      expect(labelsCut(() => ({ mask: 0x80000000 }))).toBe('b');
      expect(labelsCut(() => ({ mask: 0 }))).toBe('');
      expect(labelsCut(([a, , c, d]) => ({ bodies: [a, a, c, d!.parts[1], box()] }))).toBe('ad');
    });

    it('leaves each anchor where it is, on the piece that holds it or is nearest', () => {
      const parent = box();
      const rods = [-30, 30, 90].map((x) =>
        Constraint.create({ bodyA: parent, pointA: { x, y: 0 }, pointB: { x, y: -200 } }),
      );
      const engine = worldOf(Matter, [parent, Composite.create({ constraints: rods })]);
      // The constraints do not learn of this until they are next solved.
      Body.setAngle(parent, Math.PI);
      slice(Matter, engine, ...down(0));
      expectNear(
        rods.map(({ bodyA }) => bodyA!.position.x),
        [25, -25, -25],
      );
      expectNear(
        rods.map(({ bodyA, pointA }) => bodyA!.position.x + pointA.x),
        [30, -30, -90],
      );
      expect(rods.map(({ angleA }) => angleA)).toEqual([Math.PI, Math.PI, Math.PI]);
    });

    it('does not fling a small piece whose anchor lies far outside it', () => {
      const frame = BODIES.frame(Matter);
      const pin = Constraint.create({
        bodyA: frame,
        pointA: { x: 0, y: -5 },
        pointB: { x: 0, y: -5 },
      });
      const engine = worldOf(Matter, [frame, pin], 1);
      for (const stroke of [down(-8), down(8)]) slice(Matter, engine, ...stroke);
      const held = pin.bodyA!;
      Composite.remove(
        engine.world,
        engine.world.bodies.filter((body) => body !== held),
      );
      Body.setVelocity(held, { x: 1, y: 0 });
      for (let update = 0; update < 60; update++) {
        run(Matter, engine, 1);
        expect(held.speed).toBeLessThan(8);
      }
      // Only the piece that the pin holds needs more inertia than its shape gives.
      const [half] = piecesOf(held, strokeBy(held.position, { heading: 1, aside: 0 }));
      const { area, moment } = measure(partsOf(half!)[0]!.vertices);
      expectNear([half!.inertia / half!.mass], [(4 * moment) / area]);
    });

    it('cuts once a body that was added twice', () => {
      const parent = box();
      const engine = worldOf(Matter, [parent, parent, Composite.create({ bodies: [parent] })]);
      const cuts = slice(Matter, engine, ...down(0));
      expect(cuts).toHaveLength(1);
      expect(Composite.allBodies(engine.world)).toEqual(cuts[0]!.pieces);
    });

    it('changes nothing with a stroke that cuts nothing', () => {
      const parent = BODIES.touching(Matter);
      const engine = worldOf(Matter, [
        parent,
        Constraint.create({ bodyA: parent, pointB: { x: 0, y: 0 } }),
      ]);
      run(Matter, engine, 1);
      Sleeping.set(parent, true);
      const [before, id] = [inspect(engine, { depth: 9 }), Matter.Common.nextId()];
      for (const stroke of [
        down(200),
        down(0, 0),
        down(49.5),
        down(50),
        across(-10),
        down(0, -500),
      ]) {
        expect(slice(Matter, engine, ...stroke)).toEqual([]);
      }
      expect([inspect(engine, { depth: 9 }), Matter.Common.nextId()]).toEqual([before, id + 1]);
    });

    it('passes over a body that has gone to NaN', () => {
      const lost = box();
      lost.vertices[0]!.x = NaN;
      expect(slice(Matter, worldOf(Matter, [lost, box()]), ...down(0))).toHaveLength(1);
    });
  });
});

describe.each(MATTERS.slice(0, 2))('slice with the mouse of %s', (_name, Matter) => {
  it('goes on dragging the piece that was held', () => {
    const engine = worldOf(Matter, [BODIES.rectangle(Matter)]);
    const element = { addEventListener() {}, getAttribute() {} } as unknown as HTMLElement;
    const mouse = Matter.Mouse.create(element);
    const drag = Matter.MouseConstraint.create(engine, { mouse });
    Matter.Composite.add(engine.world, drag);
    mouse.button = 0;
    mouse.position.x = 30;
    run(Matter, engine, 1);
    slice(Matter, engine, ...down(0));
    // As the manual says to.
    drag.body = drag.constraint.bodyB!;
    const dropped: unknown[] = [];
    Matter.Events.on(drag, 'enddrag', (event) => dropped.push(Reflect.get(event, 'body')));
    mouse.position.x = 330;
    run(Matter, engine, 200);
    const places = ascending(engine.world.bodies.map(({ position }) => position.x));
    expectNear(places, [-25, 325], 0.01);
    mouse.button = -1;
    run(Matter, engine, 1);
    expect(drag.constraint.bodyB).toBeNull();
    expect(dropped).toEqual(engine.world.bodies.filter(({ position }) => position.x > 0));
  });
});

describe('slice', () => {
  const [, Matter] = MATTERS[1]!;

  it("leaves Phaser's game object and callbacks with the parent", () => {
    const settings = { ignoreGravity: true, ignorePointer: true, gravityScale: { x: 0, y: 2 } };
    const parent = Object.assign(BODIES.cross(PHASER), settings);
    for (const part of parent.parts) {
      Object.assign(part, {
        gameObject: {},
        onCollideCallback() {},
        destroy() {},
        onCollideWith: { 7() {} },
      });
    }
    const [piece] = slice(PHASER, worldOf(PHASER, [parent]), ...down(0))[0]!.pieces;
    expect(piece).toMatchObject(settings);
    for (const part of [piece!, ...partsOf(piece!)]) {
      expect(part).toMatchObject({ gameObject: null, onCollideCallback: null });
      expect(Reflect.get(part, 'onCollideWith')).toEqual({});
      expect(part).not.toHaveProperty('destroy');
    }
  });

  it("gives bodies of the caller's own type", () => {
    const body = BODIES.circle(Matter);
    const [cut] = slice(Matter, worldOf(Matter, [body]), ...down(0), { bodies: [body] });
    expectTypeOf(cut!.parent).toEqualTypeOf<Body>();
    expect(cut!.parent).toBe(body);
  });

  const engine = worldOf(Matter, [BODIES.rectangle(Matter)]);
  const [from, to] = down(0);
  it.each<[string, ...unknown[]]>([
    ['Matter must be', engine, from, to],
    ['engine must be', Matter, engine.world, from, to],
    ['from must be {x, y}, but it is [0, 1]', Matter, engine, [0, 1], to],
    ['to.y must be a finite number', Matter, engine, from, { x: 0, y: NaN }],
    ['to must be', Matter, engine, from],
    ['options must be', Matter, engine, from, to, null],
    ['options.isStatic is unknown', Matter, engine, from, to, { isStatic: true }],
    ['options.static must be', Matter, engine, from, to, { static: 1 }],
    ['options.mask must be', Matter, engine, from, to, { mask: 2 ** 32 }],
    ['options.bodies must be', Matter, engine, from, to, { bodies: engine.world }],
    [
      'options.bodies[1] must be',
      Matter,
      engine,
      from,
      to,
      { bodies: [...engine.world.bodies, {}] },
    ],
  ])('refuses with "%s"', (message, ...given) => {
    expect(() => Reflect.apply(slice, undefined, given)).toThrow(message);
    expect(engine.world.bodies).toHaveLength(1);
  });
});
