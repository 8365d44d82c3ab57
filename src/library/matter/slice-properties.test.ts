import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { polygonArea, polygonContains, polygonNearest } from '../../geometry/polygon';
import type { Polygon } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import { toVec } from './points';
import { slice } from './slice';
import type { Cutout } from './slice-types';
import {
  anyKind,
  anyLine,
  between,
  expectNear,
  MATTERS,
  measure,
  partsOf,
  run,
  strokeBy,
  sum,
  totals,
  worldOf,
  type Body,
} from './testing/slicing';

function polygonsOf(cutout: Cutout<Body>): Polygon[] {
  return [cutout, ...cutout.islands].map(({ outline, holes }) => ({
    outline: outline.map(toVec),
    holes: holes.map((hole) => hole.map(toVec)),
  }));
}

describe.each(MATTERS)('slice on %s', (_name, Matter) => {
  const { Bodies, Body, Composite, Vector } = Matter;

  /** About `origin`, with each part's true inertia. */
  function angularMomentum(bodies: readonly Body[], origin: Matter.Vector): number {
    return sum(bodies, (body) => {
      const spin = Body.getAngularVelocity(body);
      const parts = partsOf(body);
      const ownInertia = sum(parts, ({ vertices, mass }) => {
        const { area, centroid, moment } = measure(vertices);
        return mass * (moment / area + vecDistance(centroid, toVec(body.position)) ** 2);
      });
      const orbit = Vector.cross(Vector.sub(body.position, origin), Body.getVelocity(body));
      return body.mass * (orbit + (spin * ownInertia) / sum(parts, ({ mass }) => mass));
    });
  }

  /** Every solid vertex lies in the cutout, once that is placed as a game would draw it. */
  function expectCutoutFits(piece: Body & { cutout: Cutout<Body> }): void {
    const polygons = polygonsOf(piece.cutout);
    const solids = partsOf(piece).filter(({ isSensor }) => !isSensor);
    const strays = solids
      .flatMap(({ vertices }) => vertices)
      .filter((vertex) => {
        const arm = Vector.rotate(Vector.sub(vertex, piece.position), -piece.angle);
        const point = toVec(Vector.add(arm, piece.cutout.centre));
        return polygons.every(
          (one) =>
            !polygonContains(one, point) && vecDistance(polygonNearest(one, point), point) > 0.03,
        );
      });
    expect(strays.map(toVec)).toEqual([]);
  }

  const anyState = fc.record({
    position: fc.record({ x: between(-5000, 5000), y: between(-5000, 5000) }),
    velocity: fc.record({ x: between(-10, 10), y: between(-10, 10) }),
    angle: fc.oneof(fc.constant(0), between(-7, 7)),
    angularVelocity: between(-0.2, 0.2),
  });
  const anyScale = fc.option(fc.tuple(between(0.8, 2), between(0.8, 2)));
  const anyLines = fc.array(anyLine, { minLength: 4, maxLength: 4 });

  it('conserves mass and momentum through repeated cuts, and tells where each piece lies', () => {
    let cutCount = 0;
    const property = fc.property(
      anyKind,
      anyState,
      anyScale,
      fc.option(between(0.1, 500)),
      anyLines,
      (make, state, scale, mass, lines) => {
        const body = make(Matter);
        if (scale) Body.scale(body, ...scale);
        if (mass) Body.setMass(body, mass);
        Body.set(body, state);
        const engine = worldOf(Matter, [body]);
        Matter.Engine.update(engine, 5);
        for (const line of lines) {
          for (const { parent, pieces } of slice(
            Matter,
            engine,
            ...strokeBy(body.position, line),
          )) {
            cutCount++;
            expectNear(totals(Matter, pieces), totals(Matter, [parent]));
            // Scaling gives all parts one density, but leaves the position where it was.
            if (!scale) {
              expectNear(
                [angularMomentum(pieces, parent.position)],
                [angularMomentum([parent], parent.position)],
              );
            }
            for (const piece of pieces) {
              expect(piece.cutout.ancestor).toBe(body);
              expect(polygonArea(polygonsOf(piece.cutout)[0]!)).toBeGreaterThan(19.99);
              expectCutoutFits(piece);
            }
          }
        }
        expectNear(totals(Matter, Composite.allBodies(engine.world)), totals(Matter, [body]));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 25 });
    expect(cutCount).toBeGreaterThan(120);
  });

  it('leaves pieces that neither sink, vanish nor fly', () => {
    const property = fc.property(anyKind, between(0, 6), anyLines, (make, angle, lines) => {
      const body = make(Matter);
      Body.setAngle(body, angle);
      Body.translate(body, { x: 0, y: -body.bounds.max.y });
      const engine = worldOf(
        Matter,
        [body, Bodies.rectangle(0, 50, 4000, 100, { isStatic: true })],
        1,
      );
      run(Matter, engine, 40);
      let fastest = 0;
      const moving = (): Body[] => engine.world.bodies.filter(({ isStatic }) => !isStatic);
      for (const line of lines.slice(1)) {
        slice(Matter, engine, ...strokeBy(body.position, line));
        for (let update = 0; update < 30; update++) {
          run(Matter, engine, 1);
          fastest = Math.max(fastest, ...moving().map(({ speed }) => speed));
        }
      }
      const solids = moving()
        .flatMap(partsOf)
        .filter(({ isSensor }) => !isSensor);
      const lowest = Math.max(...solids.flatMap(({ vertices }) => vertices.map(({ y }) => y)));
      expectNear([sum(moving(), ({ mass }) => mass)], [body.mass]);
      // A fall from the top of the tallest body ends at 8.8 px an update.
      expect(fastest).toBeLessThan(10);
      expect(lowest).toBeLessThan(10);
    });
    fc.assert(property, { seed: 2, numRuns: 10 });
  });
});
