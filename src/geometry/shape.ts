import { boundsGrow, boundsOfPoints, boundsUnion } from './bounds';
import { convexHull } from './hull';
import { memoize } from './memo';
import { polygonContains, polygonMapped, polygonNearest, polygonProperties } from './polygon';
import { partPose, poseApply, poseApplyRing, poseUnapply } from './pose';
import { trackLine, trackProperties } from './track';
import { cos, sin } from './trig';
import type {
  AreaProperties,
  Bounds,
  Compound,
  CompoundPart,
  PartShape,
  Polygon,
  Pose,
  Ring,
  Shape,
  Vec,
} from './types';
import { vecAdd, vecDistance, vecDot, vecLength, vecScale, vecStretch, vecSub } from './vec';

/** With 36 sides, a polygon's inertia is within 6e-6 of that of the circle with its area. */
const FEWEST_SIDES = 36;
const MOST_SIDES = 256;

/** Has the circle's area. Up to a radius of 1,800 px it strays under 0.1 px from the circle. */
function circleOutline(radius: number): Ring {
  const wanted = 4 * Math.ceil(1.5 * Math.sqrt(radius));
  const sides = Math.min(Math.max(wanted, FEWEST_SIDES), MOST_SIDES);
  const step = (2 * Math.PI) / sides;
  const reach = radius * Math.sqrt(step / sin(step));
  const outline: Vec[] = [];
  // Half a step round, so that a flat side faces the floor.
  for (let i = 0.5; i < sides; i++) outline.push([reach * cos(i * step), reach * sin(i * step)]);
  return outline;
}

/** A box or a circle: convex, centred on its origin, and given by its size instead of by points. */
export function shapeIsPrimitive(
  shape: Shape,
): shape is Extract<Shape, { type: 'box' | 'circle' }> {
  return shape.type === 'box' || shape.type === 'circle';
}

/** A circle, or a compound with one. It can only be scaled evenly. */
export function hasCircle(shape: Shape): boolean {
  if (shape.type === 'compound') return shape.parts.some((part) => hasCircle(part.shape));
  return shape.type === 'circle';
}

/** In its compound's coordinates. */
export function partPolygon(part: CompoundPart): Polygon {
  return polygonMapped(shapePolygon(part.shape), (ring) => poseApplyRing(partPose(part), ring));
}

const derivedPolygon = memoize((shape: Exclude<Shape, { type: 'polygon' }>): Polygon => {
  switch (shape.type) {
    case 'box': {
      const [x, y] = [shape.width / 2, shape.height / 2];
      const outline: Ring = [
        [-x, -y],
        [x, -y],
        [x, y],
        [-x, y],
      ];
      return { outline, holes: [] };
    }
    case 'circle': {
      const { radius, innerRadius } = shape;
      const outline = circleOutline(radius);
      const holes = innerRadius ? [outline.map((p) => vecScale(p, innerRadius / radius))] : [];
      return { outline, holes };
    }
    case 'track': {
      const { points } = trackLine(shape);
      return { outline: points.concat(points.slice(1, -1).reverse()), holes: [] };
    }
    case 'compound': {
      const points = shape.parts.flatMap((part) => partPolygon(part).outline);
      return { outline: convexHull(points), holes: [] };
    }
  }
});

/**
 * A circle becomes a polygon with the same area. A track's outline goes along it and back.
 * A compound gives its convex hull: `shapeIslands` has its true outlines.
 */
export function shapePolygon(shape: Shape): Polygon {
  return shape.type === 'polygon' ? shape : derivedPolygon(shape);
}

function compoundProperties({ parts }: Compound): AreaProperties {
  const placed = parts.map((part) => {
    const own = shapeProperties(part.shape);
    return { ...own, centroid: poseApply(partPose(part), own.centroid) };
  });
  const area = placed.reduce((sum, part) => sum + part.area, 0);
  const centroid = placed.reduce<Vec>(
    (sum, part) => vecAdd(sum, vecScale(part.centroid, part.area / area)),
    [0, 0],
  );
  const moment = placed.reduce((sum, part) => {
    const arm = vecSub(part.centroid, centroid);
    return sum + part.moment + part.area * vecDot(arm, arm);
  }, 0);
  return { area, centroid, moment };
}

export const shapeProperties = memoize((shape: Shape): AreaProperties => {
  switch (shape.type) {
    case 'box': {
      const { width, height } = shape;
      const area = width * height;
      return { area, centroid: [0, 0], moment: (area * (width * width + height * height)) / 12 };
    }
    case 'circle': {
      const { radius, innerRadius = 0 } = shape;
      const [outer, inner] = [radius * radius, innerRadius * innerRadius];
      const area = Math.PI * (outer - inner);
      return { area, centroid: [0, 0], moment: (area * (outer + inner)) / 2 };
    }
    case 'polygon':
      return polygonProperties(shape);
    case 'track':
      return trackProperties(shape);
    case 'compound':
      return compoundProperties(shape);
  }
});

/** Stretched along axes that are not its own, a box is a box no more. */
function partScaled(part: CompoundPart, scale: Vec): CompoundPart {
  const { shape, offset, angle } = part;
  if (angle !== 0 && scale[0] !== scale[1] && shape.type !== 'circle') {
    const turned = partPolygon({ shape, offset: [0, 0], angle });
    return partScaled({ shape: { type: 'polygon', ...turned }, offset, angle: 0 }, scale);
  }
  return {
    shape: shapeScaled(shape, scale) as PartShape,
    offset: vecStretch(offset, scale),
    angle,
  };
}

/** About its origin. A circle stays a circle. */
export function shapeScaled(shape: Shape, scale: Vec): Shape {
  const ring = (points: Ring): Ring => points.map((point) => vecStretch(point, scale));
  switch (shape.type) {
    case 'box':
      return { ...shape, width: shape.width * scale[0], height: shape.height * scale[1] };
    case 'circle': {
      const { radius, innerRadius } = shape;
      const factor = Math.sqrt(scale[0] * scale[1]);
      const scaled = { ...shape, radius: radius * factor };
      return innerRadius ? { ...scaled, innerRadius: innerRadius * factor } : scaled;
    }
    case 'polygon':
      return { ...shape, outline: ring(shape.outline), holes: shape.holes.map(ring) };
    case 'track':
      return { ...shape, points: ring(shape.points) };
    case 'compound':
      return { ...shape, parts: shape.parts.map((part) => partScaled(part, scale)) };
  }
}

/** The point, given in a compound's coordinates, in those of its part. */
function inPart(part: CompoundPart, point: Vec): Vec {
  return poseUnapply(partPose(part), point);
}

function furthestFrom(shape: Shape, point: Vec): number {
  if (shape.type === 'circle') return vecLength(point) + shape.radius;
  if (shape.type === 'compound')
    return Math.max(...shape.parts.map((part) => furthestFrom(part.shape, inPart(part, point))));
  return shapePolygon(shape).outline.reduce((most, p) => Math.max(most, vecDistance(p, point)), 0);
}

/** How far the shape reaches from its centroid, at any angle. */
export const shapeRadius = memoize((shape: Shape): number => {
  if (shape.type === 'circle') return shape.radius;
  return furthestFrom(shape, shapeProperties(shape).centroid);
});

const ownBounds = memoize((shape: Shape): Bounds => {
  if (shape.type === 'polygon') return boundsOfPoints(shape.outline);
  return shapeBounds(shape, { position: [0, 0], angle: 0 });
});

/** Tight. Without a pose, in the shape's own coordinates. */
export function shapeBounds(shape: Shape, pose?: Pose): Bounds {
  if (!pose) return ownBounds(shape);
  if (shape.type === 'circle') return boundsGrow(boundsOfPoints([pose.position]), shape.radius);
  if (shape.type === 'compound')
    return shape.parts
      .map((part) => shapeBounds(part.shape, partPose(part, pose)))
      .reduce(boundsUnion);
  return boundsOfPoints(poseApplyRing(pose, shapePolygon(shape).outline));
}

/** No part of the shape is further than this from a point in its own coordinates. */
export function shapeReach(shape: Shape, point: Vec): number {
  if (shape.type === 'circle') return vecLength(point) + shape.radius;
  const [x, y] = point;
  const { minX, minY, maxX, maxY } = shapeBounds(shape);
  return vecLength([Math.max(x - minX, maxX - x), Math.max(y - minY, maxY - y)]);
}

/** The point is in the shape's own coordinates. The boundary counts as inside. */
export function shapeContains(shape: Shape, point: Vec): boolean {
  if (shape.type === 'circle') return vecLength(point) <= shape.radius;
  if (shape.type === 'compound')
    return shape.parts.some((part) => shapeContains(part.shape, inPart(part, point)));
  return polygonContains(shapePolygon(shape), point);
}

/** The point is in the shape's own coordinates. 0 inside. */
export function shapeDistance(shape: Shape, point: Vec): number {
  if (shape.type === 'circle') return Math.max(0, vecLength(point) - shape.radius);
  if (shape.type === 'compound')
    return Math.min(...shape.parts.map((part) => shapeDistance(part.shape, inPart(part, point))));
  if (shapeContains(shape, point)) return 0;
  return vecDistance(polygonNearest(shapePolygon(shape), point), point);
}

/** What a box or a circle counts as in a compound, so that the limits on points bound the parts too. */
export const PART_POINTS = 4;

/** What counts towards the limits on points. Boxes and circles have none, and a track has its line's. */
export function shapePointCount(shape: Shape): number {
  if (shapeIsPrimitive(shape)) return 0;
  if (shape.type === 'track') return trackLine(shape).points.length;
  if (shape.type === 'compound')
    return shape.parts.reduce(
      (count, part) => count + (shapePointCount(part.shape) || PART_POINTS),
      0,
    );
  return shape.holes.reduce((count, hole) => count + hole.length, shape.outline.length);
}
