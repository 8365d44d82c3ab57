import Matter from 'matter-js';
import { partRingsAsGiven, shapeConvexParts } from '../../geometry/convex-parts';
import type { CompoundPart, Ring, Shape, Vec } from '../../geometry/types';
import { vecSub } from '../../geometry/vec';

// The Matter.js code export builds its shapes by the same calls, in the same order.

function ringPart(ring: Ring, [x, y]: Vec): Matter.Body {
  const vertices = ring.map((point) => ({ x: point[0] - x, y: point[1] - y }));
  return Matter.Body.create({ position: Matter.Vertices.centre(vertices), vertices });
}

function partBodies(part: CompoundPart, centroid: Vec): Matter.Body[] {
  const { shape, offset, angle } = part;
  if (shape.type !== 'circle')
    return partRingsAsGiven(part).map((ring) => ringPart(ring, centroid));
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

/** With its centre of mass at the origin. `Bodies.fromVertices` would drop small parts. */
export function createShape(shape: Shape, centroid: Vec): Matter.Body {
  switch (shape.type) {
    case 'box':
      return Matter.Bodies.rectangle(0, 0, shape.width, shape.height);
    case 'circle':
      return Matter.Bodies.circle(0, 0, shape.radius);
    case 'polygon':
    case 'track':
      return joined(shapeConvexParts(shape).map((ring) => ringPart(ring, centroid)));
    case 'compound':
      return joined(shape.parts.flatMap((part) => partBodies(part, centroid)));
  }
}
