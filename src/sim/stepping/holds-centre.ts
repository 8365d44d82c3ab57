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

/** Tests whether the sensor and a body both cover the body's centre of mass: a quick proof that they overlap. */
export function holdsCentre(
  { bodies }: World,
  sensor: LiveCollider,
): (body: LiveCollider) => boolean {
  const { shape } = sensor;
  const { position, angle } = colliderPose(sensor, bodies[sensor.carrier]!);
  const [c, s] = [cos(angle), sin(angle)];
  return (body) => {
    if (!shapeIsPrimitive(body.shape) && !coversCentroid(body.shape)) return false;
    const { motion } = bodies[body.slot]!;
    const dx = motion.x - position[0];
    const dy = motion.y - position[1];
    const x = dx * c + dy * s;
    const y = dy * c - dx * s;
    if (shape.type !== 'box') return shapeContains(shape, [x, y]);
    return 2 * Math.abs(x) < shape.width && 2 * Math.abs(y) < shape.height;
  };
}
