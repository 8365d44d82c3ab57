import type { WarmContact, WarmStart } from '../../scene/model/matter-values';
import { restoreDigits } from './exact';
import { addPair } from './pair';
import type { MatterWorld } from './world';

type Slots = ReadonlyMap<string, number>;

function warmContact(world: MatterWorld, contact: WarmContact, slots: Slots): void {
  const [partA, partB] = [contact.a, contact.b].map(
    (id, side) => world.bodies.get(slots.get(id)!)?.body.parts[contact.parts[side]!],
  );
  if (!partA || !partB || partA.parent === partB.parent) return;
  const corners = contact.points.map(({ corner }) => corner);
  if (corners.some((at) => at >= partA.vertices.length + partB.vertices.length)) return;
  addPair(world, partA, partB, corners)?.contacts.forEach((point, at) => {
    [point.normalImpulse, point.tangentImpulse] = contact.points[at]?.impulse ?? [0, 0];
  });
}

/** For a world that has its bodies, and has not been updated. */
export function warmWorld(world: MatterWorld, { bodies, contacts }: WarmStart, slots: Slots): void {
  world.refreshLists();
  const { detector } = world.engine;
  const listed = bodies.flatMap((warm) => {
    const { id, positionImpulse, constraintImpulse, turn = 0, exact } = warm;
    const body = world.bodies.get(slots.get(id)!)?.body;
    if (body && exact) restoreDigits(body, exact);
    if (!body || body.isStatic) return body ?? [];
    [body.positionImpulse.x, body.positionImpulse.y] = positionImpulse ?? [0, 0];
    [body.constraintImpulse.x, body.constraintImpulse.y] = constraintImpulse ?? [0, 0];
    body.constraintImpulse.angle = body.inverseInertia > 0 ? turn : 0;
    return body;
  });
  detector.bodies = [...new Set([...listed, ...detector.bodies])];
  for (const contact of contacts) warmContact(world, contact, slots);
}
