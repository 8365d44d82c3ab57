import { memoize } from '../../geometry/memo';
import { shapeContains, shapeIsPrimitive, shapeProperties } from '../../geometry/shape';
import { cos, sin } from '../../geometry/trig';
import type { Shape } from '../../geometry/types';
import { colliderPose, type LiveCollider } from '../world/collider';
import type { World } from '../world/world';

const coversCentroid = memoize(
  (shape: Shape): boolean =>
    shape.type !== 'track' && shapeContains(shape, shapeProperties(shape).centroid),
);

/** px. More than rounding, so that the full test would agree. */
const LEAST_DEPTH = 1e-6;

type Box = Extract<Shape, { type: 'box' }>;

/** Whether a shape reaches into a box through one side. Its centre and angle are in the box's coordinates. */
function dipsInto(
  { width, height }: Box,
  shape: Shape,
  x: number,
  y: number,
  angle: number,
): boolean {
  if (!shapeIsPrimitive(shape)) return false;
  let alongX: number;
  let alongY: number;
  if (shape.type === 'circle') alongX = alongY = shape.radius;
  else {
    const c = Math.abs(cos(angle));
    const s = Math.abs(sin(angle));
    alongX = (shape.width * c + shape.height * s) / 2;
    alongY = (shape.width * s + shape.height * c) / 2;
  }
  const pastX = Math.abs(x) - width / 2;
  const pastY = Math.abs(y) - height / 2;
  return (
    (pastX < -alongX && pastY < alongY - LEAST_DEPTH) ||
    (pastY < -alongY && pastX < alongX - LEAST_DEPTH)
  );
}

/**
 * A quick proof that a body overlaps the sensor: both cover the body's centre of mass, or it floats
 * in a box. False proves nothing.
 */
export function sureOverlap(
  { bodies }: World,
  sensor: LiveCollider,
): (body: LiveCollider) => boolean {
  const { shape } = sensor;
  const { position, angle } = colliderPose(sensor, bodies[sensor.carrier]!);
  const [c, s] = [cos(angle), sin(angle)];
  return (body) => {
    if (!shapeIsPrimitive(body.shape) && !coversCentroid(body.shape)) return false;
    const { motion, centroid } = bodies[body.slot]!;
    const dx = motion.x - position[0];
    const dy = motion.y - position[1];
    const x = dx * c + dy * s;
    const y = dy * c - dx * s;
    if (shape.type !== 'box') return shapeContains(shape, [x, y]);
    if (2 * Math.abs(x) < shape.width && 2 * Math.abs(y) < shape.height) return true;
    const centred = centroid[0] === 0 && centroid[1] === 0;
    return centred && dipsInto(shape, body.shape, x, y, motion.angle - angle);
  };
}
