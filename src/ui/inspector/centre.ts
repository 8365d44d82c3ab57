import { shapeProperties } from '../../geometry/shape';
import type { Pose, Shape, Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecRotate, vecScale, vecSub } from '../../geometry/vec';
import { jointEdit } from '../../scene/arranging/transform';
import type { AttachedSensor, Body, BodyTemplate, Scene } from '../../scene/model/types';
import type { Edit } from '../../scene/run/commands';

// A scene measures from a shape's origin, which nobody can see, and which for a piece is still its
// parent's. The screen measures from centres of mass, as plots and Matter.js do. A "shift" is what
// must be added to the scene's vector to give the screen's.

/** px. Stretching a polygon moves its centre by no more than rounding. */
const SAME_PLACE = 1e-6;

type Placed = Pose & { readonly shape: Shape };

function centroidOf(shape: Shape): Vec {
  return shapeProperties(shape).centroid;
}

export function positionShift({ shape, angle }: Placed): Vec {
  return vecRotate(centroidOf(shape), angle);
}

/** With no body, the anchor is a point of the scene. */
export function anchorShift(body: Placed | undefined): Vec {
  return body ? vecScale(centroidOf(body.shape), -1) : [0, 0];
}

export function offsetShift(owner: Placed, sensor: AttachedSensor): Vec {
  return vecSub(centroidOf(sensor.shape), centroidOf(owner.shape));
}

/** Null if the centre stays where it is among the shape's coordinates. */
function centreMove(from: Shape, to: Shape): Vec | null {
  const [old, next] = [centroidOf(from), centroidOf(to)];
  return vecDistance(old, next) < SAME_PLACE ? null : vecSub(next, old);
}

/** The fields that turn a body about its centre. */
export function turnedTo(body: Placed, angle: number): Partial<Pose> {
  const centroid = centroidOf(body.shape);
  if (vecDistance(centroid, [0, 0]) < SAME_PLACE) return { angle };
  const centre = vecAdd(body.position, positionShift(body));
  return { angle, position: vecSub(centre, vecRotate(centroid, angle)) };
}

/** The fields that give a body another shape, with its centre and its sensors where they are. */
export function bodyReshaped(body: BodyTemplate, shape: Shape): Partial<BodyTemplate> {
  const move = centreMove(body.shape, shape);
  if (!move) return { shape };
  const position = vecSub(body.position, vecRotate(move, body.angle));
  const sensors = body.sensors.map((one) => ({ ...one, offset: vecAdd(one.offset, move) }));
  return { shape, position, ...(sensors.length > 0 && { sensors }) };
}

export function sensorReshaped(sensor: AttachedSensor, shape: Shape): Partial<AttachedSensor> {
  const move = centreMove(sensor.shape, shape);
  return move ? { shape, offset: vecSub(sensor.offset, move) } : { shape };
}

/** The edits that keep anchors where they are, on bodies that `bodyReshaped` gives a new shape. */
export function anchorEdits(
  { joints, forces }: Pick<Scene, 'joints' | 'forces'>,
  changes: readonly (readonly [Body, Partial<Body>])[],
): Edit[] {
  const moves = new Map<string | undefined, Vec | null | undefined>(
    changes.map(([body, { shape }]) => [body.id, shape && centreMove(body.shape, shape)]),
  );
  const moved = (id: string | undefined, anchor: Vec): Vec => {
    const move = moves.get(id);
    return move ? vecAdd(anchor, move) : anchor;
  };
  const ofPushes = forces.flatMap((force): Edit[] => {
    if (force.type !== 'push' || !force.anchor || !moves.get(force.body)) return [];
    return [
      { type: 'updateForce', id: force.id, patch: { anchor: moved(force.body, force.anchor) } },
    ];
  });
  const ofJoints = joints
    .filter(({ a, b }) => moves.get(a) ?? moves.get(b))
    .flatMap((joint) => {
      const [anchorA, anchorB] = [moved(joint.a, joint.anchorA), moved(joint.b, joint.anchorB)];
      return jointEdit(joint, { ...joint, anchorA, anchorB }) ?? [];
    });
  return [...ofJoints, ...ofPushes];
}
