import { shapeBounds } from '../../geometry/shape';
import type { Shape, Vec } from '../../geometry/types';
import type { Body, Scene } from '../../scene/model/types';

/** Positions are kept to 0.01 px. Speeds take one decimal fewer: 0.1 px/s. */
const LINEAR_DECIMALS = 2;
const LEAST_ANGULAR_DECIMALS = 3;

function round(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

function roundVec([x, y]: Vec, decimals: number): Vec {
  return [round(x, decimals), round(y, decimals)];
}

/** Enough that rounding an angle moves no point of the shape by more than 0.005 px. */
function angularDecimals(shape: Shape): number {
  const { minX, minY, maxX, maxY } = shapeBounds(shape);
  const reach = Math.hypot(Math.max(-minX, maxX), Math.max(-minY, maxY));
  return Math.max(LEAST_ANGULAR_DECIMALS, LINEAR_DECIMALS + Math.ceil(Math.log10(reach)));
}

function roundBody(body: Body): Body {
  // A game's body is to go on as it would have, and two decimals can move a chain 40 px.
  if (body.static || body.matter) return body;
  const decimals = angularDecimals(body.shape);
  return {
    ...body,
    position: roundVec(body.position, LINEAR_DECIMALS),
    angle: round(body.angle, decimals),
    velocity: roundVec(body.velocity, LINEAR_DECIMALS - 1),
    angularVelocity: round(body.angularVelocity, decimals - 1),
  };
}

/** Drops the digits of motion that no eye can see. They would be most of a moment's link. */
export function roundMoment(scene: Scene): Scene {
  return { ...scene, bodies: scene.bodies.map(roundBody) };
}
