import { shapePointCount } from '../../geometry/shape';
import { shapeShatter } from '../../geometry/shatter';
import { checkLimit } from '../../scene/edits/checks';
import { Refusal } from '../../scene/edits/refusal';
import { isField } from '../../scene/model/forces';
import { LIMITS } from '../../scene/model/limits';
import { ruleName, SHATTER_PIECES, type Rule } from '../../scene/model/rules';
import type { Body } from '../../scene/model/types';
import { piecesOf, replacingEdits } from '../commands/pieces';
import { editWorld } from '../world/edit';
import type { LiveBody } from '../world/live-body';
import type { World } from '../world/world';

function isPiece({ id }: Body): boolean {
  return /\.\d+$/.test(id);
}

/** Shatters the bodies in turn, and stops at the first that would pass a limit. */
export function shatter(world: World, rule: Rule, targets: readonly LiveBody[]): void {
  const { draft } = world;
  const wanted = rule.pieces ?? SHATTER_PIECES.usual;
  const made = new Map<string, Body[]>();
  let [bodies, points, forces] = [draft.bodies.size, draft.points, draft.forces.size];
  let pieces = draft.bodies.list().filter(isPiece).length;
  try {
    for (const live of targets) {
      const { id, shape } = live.body;
      const others = pieces - Number(isPiece(live.body));
      // Before the geometry too, so that a rule which has met the limit costs next to nothing.
      checkLimit(others + wanted, LIMITS.pieces, 'pieces');
      const shapes = shapeShatter(shape, wanted, id);
      if (shapes.length < 2) continue;
      pieces = others + shapes.length;
      bodies += shapes.length - 1;
      points += shapes.reduce((sum, one) => sum + shapePointCount(one), -shapePointCount(shape));
      const fields = draft.forceIdsOf(id).filter((one) => isField(draft.forces.get(one)!));
      forces += fields.length * (shapes.length - 1);
      checkLimit(forces, LIMITS.forces, 'forces');
      checkLimit(pieces, LIMITS.pieces, 'pieces');
      checkLimit(bodies, LIMITS.bodies, 'bodies');
      checkLimit(points, LIMITS.scenePoints, 'points in a scene');
      made.set(id, piecesOf(draft, live, shapes));
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    world.rules.halt ??= `Shattering by ${ruleName(rule.id)} has stopped. ${error.message}`;
  }
  editWorld(world, replacingEdits(draft, made), 'none', 'sliced');
}
