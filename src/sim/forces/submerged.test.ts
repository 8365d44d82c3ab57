import { expect, test } from 'vitest';
import { poseApplyRing } from '../../geometry/pose';
import { shapePolygon } from '../../geometry/shape';
import { box, circle } from '../testing/shapes';
import { simulate } from '../testing/simulation';
import { livePose, type LiveBody } from '../world/live-body';
import { submerged } from './submerged';
import { Target } from './target';

const ring = (...values: number[]) =>
  values.flatMap((x, at) => (at % 2 === 0 ? [[x, values[at + 1]]] : []));

const SHAPES = {
  box: box(70, 40),
  disc: circle(35),
  hoop: { ...circle(38), innerRadius: 22 },
  cup: { type: 'polygon', outline: ring(0, 0, 20, 0, 20, 40, 50, 40, 50, 0, 70, 0, 70, 60, 0, 60) },
  frame: {
    type: 'polygon',
    outline: ring(-40, -40, -40, 40, 40, 40, 40, -40),
    holes: [ring(-20, -25, 25, -20, 0, 20)],
  },
};

async function measure(body: object, region: object) {
  const { session } = await simulate({
    bodies: [
      { id: 'body', ...body },
      { id: 'region', sensor: true, ...region },
    ],
  });
  const [own, other] = session.world.bodies as [LiveBody, LiveBody];
  const { area, x, y } = submerged(
    new Target(session.world, own),
    new Target(session.world, other),
  );
  return { own, other, area, x, y };
}

/** The stretches of a level line that lie in a body, each from one x to another. */
function spansAt(live: LiveBody, y: number): number[][] {
  const { shape } = live.body;
  const pose = livePose(live);
  const crossings: number[] = [];
  if (shape.type === 'circle') {
    for (const radius of [shape.radius, shape.innerRadius ?? 0]) {
      const half = Math.sqrt(radius ** 2 - (y - pose.position[1]) ** 2);
      if (half > 0) crossings.push(pose.position[0] - half, pose.position[0] + half);
    }
  } else {
    const { outline, holes } = shapePolygon(shape);
    for (const points of [outline, ...holes].map((one) => poseApplyRing(pose, one))) {
      points.forEach(([bx, by], at) => {
        const [ax, ay] = points.at(at - 1)!;
        if (ay < y !== by < y) crossings.push(ax + ((bx - ax) * (y - ay)) / (by - ay));
      });
    }
  }
  crossings.sort((a, b) => a - b);
  return crossings.flatMap((x, at) => (at % 2 === 0 ? [[x, crossings[at + 1]!]] : []));
}

/** By adding up strips, half a pixel high. */
function counted(own: LiveBody, other: LiveBody) {
  const sum = { area: 0, x: 0, y: 0 };
  for (let y = -99.75; y < 150; y += 0.5) {
    for (const [from, to] of spansAt(own, y)) {
      for (const [otherFrom, otherTo] of spansAt(other, y)) {
        const [left, right] = [Math.max(from!, otherFrom!), Math.min(to!, otherTo!)];
        const area = Math.max(0, right - left) / 2;
        sum.area += area;
        sum.x += area * ((left + right) / 2 - own.motion.x);
        sum.y += area * (y - own.motion.y);
      }
    }
  }
  return sum;
}

const NAMES = Object.keys(SHAPES) as (keyof typeof SHAPES)[];

test.each(NAMES.flatMap((body) => NAMES.map((region) => [body, region] as const)))(
  'the part of a %s in a %s has the area and centroid that strips give',
  async (body, region) => {
    for (const [x, y, angle] of [
      [0, 0, 0],
      [25, -15, 0.7],
      [-10, 45, 4],
    ] as const) {
      const { own, other, ...found } = await measure(
        { shape: SHAPES[body], position: [x, y], angle },
        { shape: SHAPES[region], angle: -2 * angle },
      );
      const wanted = counted(own, other);
      expect(Math.abs(found.area - wanted.area)).toBeLessThan(2);
      expect(Math.hypot(found.x - wanted.x, found.y - wanted.y)).toBeLessThan(80);
    }
  },
);

test.each([-30, -29, -12, 0, 20, 30, 100])('a disc %i px under the surface is exact', async (y) => {
  const { area, y: moment } = await measure(
    { shape: circle(30), position: [0, y] },
    { shape: box(1000), position: [0, 500] },
  );
  const depth = Math.min(y, 30);
  const halfChord = Math.sqrt(900 - depth * depth);
  expect(area).toBeCloseTo(900 * Math.acos(-depth / 30) + depth * halfChord, 6);
  expect(moment).toBeCloseTo((2 / 3) * halfChord ** 3, 6);
});

test.each(NAMES)('a small body is wholly in or out of a %s, by where it lies', async (region) => {
  for (let n = 0; n < 20; n++) {
    const position = [((n * 37) % 110) - 44.5, ((n * 23) % 100) - 42.5] as const;
    const { area, other } = await measure(
      { shape: box(0.01), position },
      { shape: SHAPES[region] },
    );
    const [x, y] = position;
    const inside = spansAt(other, y).some(([from, to]) => from! < x && x < to!);
    expect(area * 1e4).toBeCloseTo(Number(inside));
  }
});
