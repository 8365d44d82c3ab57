import { segmentDistance } from '../../../geometry/segment';
import type { Segment } from '../../../geometry/types';
import { vecDistance } from '../../../geometry/vec';
import type { Force } from '../../../scene/model/forces';
import type { Body } from '../../../scene/model/types';
import { bodyCentre } from '../../../scene/view/placement';
import { viewBody } from '../../../scene/view/view';
import { collidersAt, distanceToShape, pickPart, pointerReach, type Part } from '../../input/pick';
import { haloLines } from '../../layers/forces/attraction';
import { pushArrow, torqueRadius } from '../../layers/forces/push';
import type { Pointer } from '../../types';

/** The likeliest body under the pointer that passes the test. Attached sensors do not count. */
export function bodyUnder(pointer: Pointer, test: (body: Body) => boolean): Body | undefined {
  const { view, point } = pointer;
  return collidersAt(view, point, pointerReach(pointer))
    .flatMap(({ id }) => viewBody(view, id) ?? [])
    .find(test);
}

/** A fluid is drawn as its region, which is picked as any body is. */
function isOnDrawing(pointer: Pointer, force: Force): boolean {
  const { view, point, pixel } = pointer;
  if (force.type === 'fluid') return false;
  const body = viewBody(view, force.body)!;
  const reach = pointerReach(pointer);
  const isOn = (line: Segment): boolean => segmentDistance(...line, point) <= reach;
  if (force.type === 'attraction') return haloLines(body, pixel).some(isOn);
  const centre = bodyCentre(body);
  const radius = vecDistance(centre, point);
  const onTorque =
    force.torque !== 0 &&
    point[1] < centre[1] &&
    Math.abs(radius - torqueRadius(body, pixel)) <= reach;
  return onTorque || isOn(pushArrow(pointer, force, body));
}

/** As `pickPart`, but a force's drawing stands for its body, unless it lies over something solid. */
export function pickPartOrForce(pointer: Pointer): Part | null {
  const part = pickPart(pointer);
  if (part && part.kind !== 'bodies') return part;
  const body = part && viewBody(pointer.view, part.id)!;
  if (body && !body.sensor && distanceToShape(body.shape, body, pointer.point) === 0) return part;
  const force = pointer.view.forces.findLast((one) => isOnDrawing(pointer, one));
  return force ? { kind: 'bodies', id: force.body } : part;
}
