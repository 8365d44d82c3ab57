import type { Vec } from '../../../geometry/types';
import { LIMITS } from '../../../scene/model/limits';
import type { Pin, Rod } from '../../../scene/model/types';
import type { Point } from '../../matter/live';
import type { GameBody, GameConstraint, Warn } from './game';
import { held, isWithinExtent, MOST_AMOUNT, unwornVec } from './numbers';
import { turned } from './shape';

interface End {
  readonly id?: string;
  readonly anchor: Vec;
}

/** Null for a moving body that is not there. A static one serves as a point of the world. */
function readEnd(
  body: GameBody | null | undefined,
  point: Point | null | undefined,
  angle: number,
  has: (body: GameBody) => boolean,
): End | null {
  const { x, y } = point ?? { x: NaN, y: NaN };
  if (!body) return { anchor: [x + 0, y + 0] };
  // Matter turns a point with its body from `angle` on, unless that is static.
  const anchor = unwornVec(turned([x, y], -(body.isStatic ? body.angle : angle)));
  if (has(body)) return { id: `${body.id}`, anchor };
  return body.isStatic ? { anchor: [body.position.x + x, body.position.y + y] } : null;
}

/**
 * A pin if it has no length, and else a rod. `has` tells which bodies were read. Null if it joins
 * nothing, as an idle mouse constraint does, and null with a warning if no scene can hold it.
 */
export function readConstraint(
  live: GameConstraint,
  has: (body: GameBody) => boolean,
  warnOf: Warn,
): Pin | Rod | null {
  if (!live.bodyA && !live.bodyB) return null;
  const id = `${live.id}`;
  const warn = (what: string): void => warnOf(what, id);
  let a = readEnd(live.bodyA, live.pointA, live.angleA, has);
  let b = readEnd(live.bodyB, live.pointB, live.angleB, has);
  if (!a?.id) [a, b] = [b, a];
  if (!a?.id || !b || a.id === b.id || !isWithinExtent([...a.anchor, ...b.anchor])) {
    warn('A constraint to a body that is gone, to its own body or to nowhere is left out');
    return null;
  }
  const complain = (): void => warn('The nearest constraint that a scene can hold is taken');
  const length = held(live.length, 0, complain, 0, LIMITS.extent);
  return {
    id,
    ...(length ? { type: 'rod', length } : { type: 'pin' }),
    a: a.id,
    ...(b.id && { b: b.id }),
    anchorA: a.anchor,
    anchorB: b.anchor,
    matter: {
      stiffness: held(live.stiffness, 1, complain),
      damping: held(live.damping, 0, complain),
      angularStiffness: held(live.angularStiffness, 0, complain, -MOST_AMOUNT),
    },
  };
}
