import type { Vec } from '../../../geometry/types';
import { LIMITS } from '../../../scene/model/limits';
import {
  MOST_IMPULSE,
  type ExactBody,
  type WarmBody,
  type WarmContact,
  type WarmStart,
} from '../../../scene/model/matter-values';
import type { Point } from '../../matter/live';
import { toVec } from '../../matter/points';
import { USUAL_DELTA } from '../read/body';
import type { GameBody, GameEngine } from '../read/game';
import { isWithinExtent } from '../read/numbers';

/** As it is from Matter 0.20 on. Earlier ones have no `contactCount`. */
interface GamePair {
  isActive: boolean;
  isSensor: boolean;
  contactCount?: number;
  bodyA: GameBody;
  bodyB: GameBody;
  contacts: {
    vertex: GameBody['vertices'][number];
    normalImpulse: number;
    tangentImpulse: number;
  }[];
}

/** px or rad. Matter lets an impulse die away for ever, and never sets it to 0. */
const NEGLIGIBLE = 1e-15;

/** In all. Each adds about 25 bytes to a link, and a larger world does without. */
const MOST_EXACT_CORNERS = 10_000;

function matters(values: readonly number[]): boolean {
  return isWithinExtent(values) && values.some((value) => Math.abs(value) > NEGLIGIBLE);
}

function impulseOf({ x, y }: Point): Vec | false {
  return matters([x, y]) && [x + 0, y + 0];
}

/** In a scene, a body's parts are the solid ones, and a lone one is the body itself. */
function sceneParts(body: GameBody): GameBody[] {
  const solid = body.parts.slice(1).filter(({ isSensor }) => !isSensor);
  return solid.length > 1 ? [body, ...solid] : [solid[0] ?? body];
}

function exactBody(body: GameBody): ExactBody | false {
  const { positionPrev, anglePrev, mass, inertia, deltaTime = NaN } = body;
  const parts = sceneParts(body).map(({ position, vertices, axes }) => ({
    position: toVec(position),
    vertices: vertices.map(toVec),
    axes: axes.map(toVec),
  }));
  const numbers = [
    positionPrev.x,
    positionPrev.y,
    anglePrev,
    ...parts.flatMap(Object.values).flat(2),
  ];
  const isSound =
    numbers.every(Number.isFinite) &&
    parts.length <= LIMITS.compoundParts + 1 &&
    parts.every(
      ({ vertices, axes }) =>
        Math.max(vertices.length, axes.length) <= LIMITS.shapePoints &&
        axes.every((axis) => Math.hypot(...axis) < 2),
    );
  const isAmount = (value: number): boolean => value > 0 && Number.isFinite(value);
  return (
    isSound && {
      parts,
      positionPrev: toVec(positionPrev),
      anglePrev,
      deltaTime: isAmount(deltaTime) ? deltaTime : USUAL_DELTA,
      ...(isAmount(mass) && { mass }),
      ...(isAmount(inertia) && { inertia }),
    }
  );
}

function warmBody(body: GameBody, isExact: boolean): WarmBody {
  const exact = isExact && exactBody(body);
  const [positionImpulse, constraintImpulse] = [body.positionImpulse, body.constraintImpulse].map(
    impulseOf,
  );
  const turn = body.constraintImpulse.angle;
  return {
    id: `${body.id}`,
    ...(positionImpulse && { positionImpulse }),
    ...(constraintImpulse && { constraintImpulse }),
    ...(matters([turn]) && { turn }),
    ...(exact && { exact }),
  };
}

function placeOf(part: GameBody): number {
  return Math.max(0, sceneParts(part.parent as GameBody).indexOf(part));
}

function warmContact({ bodyA, bodyB, contacts }: GamePair): WarmContact {
  const corners = [...bodyA.vertices, ...bodyB.vertices];
  const points = contacts.map(({ vertex, normalImpulse, tangentImpulse }) => ({
    corner: corners.indexOf(vertex),
    impulse: [normalImpulse + 0, tangentImpulse + 0] as const,
  }));
  return {
    a: `${bodyA.parent.id}`,
    b: `${bodyB.parent.id}`,
    parts: [placeOf(bodyA), placeOf(bodyB)],
    points: points.filter(
      ({ corner, impulse }) => corner >= 0 && impulse.every((one) => Math.abs(one) <= MOST_IMPULSE),
    ),
  };
}

/** `bodies` are those in the scene, in Matter's order. */
export function readWarmStart(engine: GameEngine, bodies: ReadonlySet<GameBody>): WarmStart {
  const swept = engine.world.isModified ? [] : ((engine.detector?.bodies ?? []) as GameBody[]);
  const corners = [...bodies]
    .flatMap(({ parts }) => parts)
    .reduce((sum, { vertices }) => sum + vertices.length, 0);
  const pairs = (engine.pairs.list as unknown as GamePair[]).filter(
    ({ isActive, isSensor, contactCount, bodyA, bodyB }) =>
      isActive &&
      !isSensor &&
      contactCount &&
      [bodyA, bodyB].every(({ parent }) => bodies.has(parent as GameBody)),
  );
  return {
    bodies: [...new Set([...swept, ...bodies])]
      .filter((body) => bodies.has(body))
      .map((body) => warmBody(body, corners <= MOST_EXACT_CORNERS)),
    contacts: pairs.slice(0, LIMITS.warmContacts).map(warmContact),
  };
}
