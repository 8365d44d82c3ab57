import Matter from 'matter-js';
import { partRings, shapeConvexParts } from '../../geometry/convex-parts';
import type { CompoundPart, Ring, Shape, Vec } from '../../geometry/types';
import { vecSub } from '../../geometry/vec';
import { convexOutline, partRingsAsWritten } from '../../geometry/written-parts';

// The Matter.js code export builds its shapes by the same calls, in the same order.

function ringPart(ring: Ring, [x, y]: Vec): Matter.Body {
  const vertices = ring.map((point) => ({ x: point[0] - x, y: point[1] - y }));
  return Matter.Body.create({ position: Matter.Vertices.centre(vertices), vertices });
}

function partBodies(part: CompoundPart, centroid: Vec, asWritten: boolean): Matter.Body[] {
  const { shape, offset, angle } = part;
  if (shape.type !== 'circle') {
    const rings = asWritten ? partRingsAsWritten(part) : partRings(part);
    return rings.map((ring) => ringPart(ring, centroid));
  }
  const circle = Matter.Bodies.circle(...vecSub(offset, centroid), shape.radius, { angle });
  // Its corners stay turned. A lone part is the body, whose angle starts from 0.
  circle.angle = circle.anglePrev = 0;
  return [circle];
}

function joined(parts: Matter.Body[]): Matter.Body {
  const body = parts.length === 1 ? parts[0]! : Matter.Body.create({ parts });
  Matter.Body.setCentre(body, { x: 0, y: 0 });
  return body;
}

/**
 * With its centre of mass at the origin. `Bodies.fromVertices` would drop small parts. A game's
 * outline is taken `asWritten`, since Matter's results depend on its winding and on every corner.
 */
export function createShape(shape: Shape, centroid: Vec, asWritten: boolean): Matter.Body {
  const [x, y] = vecSub([0, 0], centroid);
  switch (shape.type) {
    case 'box':
      return joined([Matter.Bodies.rectangle(x, y, shape.width, shape.height)]);
    case 'circle':
      return joined([Matter.Bodies.circle(x, y, shape.radius)]);
    case 'polygon':
    case 'track': {
      const outline = asWritten && shape.type === 'polygon' && convexOutline(shape);
      const rings = outline ? [outline] : shapeConvexParts(shape);
      return joined(rings.map((ring) => ringPart(ring, centroid)));
    }
    case 'compound':
      return joined(shape.parts.flatMap((part) => partBodies(part, centroid, asWritten)));
  }
}
