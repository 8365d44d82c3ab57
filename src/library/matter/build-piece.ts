import type { CompoundPiece } from '../../geometry/compound-slice';
import { polygonNearest } from '../../geometry/polygon';
import { ringArea } from '../../geometry/ring';
import type { Polygon, Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecLerp, vecPerp, vecScale, vecSub } from '../../geometry/vec';
import { ownInertia } from './constraints';
import { inherit } from './inherit';
import type { LiveBody, LiveMatter } from './live';
import { toPoint, toVec } from './points';
import { bodyMaterial, type BodyPart } from './read-parts';
import { weightSum, type Weight } from './weigh';

/** The body that is being cut. */
export interface Parent {
  readonly body: LiveBody;
  readonly weigh: (part: BodyPart) => Weight;
  /** Of all its parts. `setCentre` may have put the body's position elsewhere. */
  readonly weight: Weight;
}

/** px. An edge further than this from the piece's boundary is a seam. */
const SEAM = 0.05;

function setWeight({ Body }: LiveMatter, body: LiveBody, mass: number, inertia: number): void {
  Body.setMass(body, mass);
  Body.setInertia(body, inertia);
}

/** It is made at the origin, because Matter finds a centre with few digits anywhere else. */
function createPart(Matter: LiveMatter, part: BodyPart, weight: Weight, origin: Vec): LiveBody {
  const vertices = part.ring.map((point) => toPoint(vecSub(point, weight.centre)));
  const body = Matter.Body.create({ vertices, position: { x: 0, y: 0 } });
  setWeight(Matter, body, weight.mass, weight.inertia);
  Matter.Body.setPosition(body, toPoint(vecSub(weight.centre, origin)));
  inherit(body, part.source);
  if (ringArea(part.ring) === part.sourceArea) body.circleRadius = part.source.circleRadius;
  return body;
}

function hideSeams({ vertices }: LiveBody, origin: Vec, polygons: readonly Polygon[]): void {
  vertices.forEach((vertex, index) => {
    const next = vertices[(index + 1) % vertices.length]!;
    const middle = vecAdd(origin, vecLerp(toVec(vertex), toVec(next), 0.5));
    vertex.isInternal = polygons.every(
      (polygon) => vecDistance(polygonNearest(polygon, middle), middle) > SEAM,
    );
  });
}

/** The piece moves as that part of its parent did, and takes its share of the forces applied. */
function setMotion(piece: LiveBody, weight: Weight, { body, weight: whole }: Parent): void {
  const swing = vecPerp(vecSub(weight.centre, whole.centre));
  const atPiece = (linear: Vec, angular: number): Vec => vecAdd(linear, vecScale(swing, angular));
  const step = vecSub(toVec(body.position), toVec(body.positionPrev));
  piece.positionPrev = toPoint(
    vecSub(toVec(piece.position), atPiece(step, body.angle - body.anglePrev)),
  );
  piece.velocity = toPoint(atPiece(toVec(body.velocity), body.angularVelocity));
  piece.speed = vecDistance(toVec(piece.velocity), [0, 0]);
  piece.anglePrev = body.anglePrev;
  piece.angularVelocity = body.angularVelocity;
  piece.angularSpeed = body.angularSpeed;

  const twist = body.torque / Math.max(whole.inertia, body.inertia);
  const pull = atPiece(vecScale(toVec(body.force), 1 / whole.mass), twist);
  piece.force = toPoint(vecScale(pull, weight.mass));
  piece.torque = piece.inertia < Infinity ? twist * piece.inertia : 0;
}

/** `setStatic` forces friction and restitution, and remembers those that it found. */
function makeStatic(Matter: LiveMatter, piece: LiveBody, sources: readonly LiveBody[]): void {
  const setSurfaces = (read: typeof bodyMaterial): void => {
    piece.parts.forEach((part, index) => {
      const { friction, restitution } = read(sources[index]!);
      Object.assign(part, { friction, restitution });
    });
  };
  setSurfaces(bodyMaterial);
  Matter.Body.setStatic(piece, true);
  setSurfaces((source) => source);
}

/**
 * Extra inertia is the game's choice, and is passed on. Too little is Matter's own slip, with
 * compounds and with the `mass` option, and would make small pieces spin wildly.
 */
function inertiaFactor({ body, weight }: Parent): number {
  const neverHadAny = body.isStatic && bodyMaterial(body).mass === Infinity;
  return neverHadAny ? 1 : Math.max(1, ownInertia(body) / weight.inertia || 1);
}

/** A body in place and in motion, but not yet in the world. A compound's pieces are compounds. */
export function buildPiece(
  Matter: LiveMatter,
  parent: Parent,
  { parts, polygons }: CompoundPiece<BodyPart>,
): LiveBody {
  const { body } = parent;
  const weights = parts.map(parent.weigh);
  const weight = weightSum(weights);
  const made = parts.map((part, index) => createPart(Matter, part, weights[index]!, weight.centre));
  const isSimple = body.parts.length === 1;
  const piece = isSimple && made.length === 1 ? made[0]! : Matter.Body.create({ parts: made });
  inherit(piece, body);
  if (isSimple || body.parts.some(({ vertices }) => vertices.some((one) => one.isInternal))) {
    for (const part of piece.parts.slice(1)) hideSeams(part, weight.centre, polygons);
  }

  const isImmovable = body.mass === Infinity && !body.isStatic;
  setWeight(
    Matter,
    piece,
    isImmovable ? Infinity : weight.mass,
    inertiaFactor(parent) * weight.inertia,
  );
  Matter.Body.setPosition(piece, toPoint(vecAdd(toVec(body.position), weight.centre)));
  if (body.isStatic) makeStatic(Matter, piece, [body, ...parts.map(({ source }) => source)]);
  setMotion(piece, weight, parent);
  return piece;
}
