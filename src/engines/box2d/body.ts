import type { FilterBits } from '../../filters/types';
import { partRings, shapeConvexParts } from '../../geometry/convex-parts';
import { ringNext } from '../../geometry/ring';
import { cos, sin } from '../../geometry/trig';
import type { Ring, Shape, Vec } from '../../geometry/types';
import { vecSub } from '../../geometry/vec';
import type { EngineBody, Motion } from '../engine';
import { addTrack } from './chain';
import { PIXELS_PER_UNIT, type BodyId, type Box2D, type ShapeId, type WorldId } from './module';
import { StructWriter } from './struct-writer';

/** Writing more to a b2Polygon corrupts the heap. */
const MOST_VERTICES = 8;

/**
 * Box2D's broad phase never finds a shape whose category is 0, though a positive group should make
 * it collide. So every category gets this bit in its high half, where no mask of ours has any.
 */
const FINDABLE_BIT = 1;

// Places in Box2D's structs, in bytes. heap-reader.test.ts holds them to the public getters.
const BODY_DEF = {
  type: 0,
  position: 4,
  rotation: 12,
  dampings: 32,
  gravityScale: 40,
  fastRotation: 63,
} as const;
const SHAPE_DEF = { friction: 8, restitution: 12, tangentSpeed: 20, filter: 48 } as const;
/** The category and the mask have 64 bits, the low half first. */
const FILTER = { category: 0, mask: 8, group: 16 } as const;
const POLYGON = { vertices: 0, normals: 64, centroid: 128, count: 140, pointStride: 8 } as const;
const CIRCLE = { centre: 0, radius: 8 } as const;
const MASS = { mass: 0, inertia: 12 } as const;

export interface Box2DBody {
  readonly id: BodyId;
  readonly shapes: readonly ShapeId[];
}

/** Halves a convex ring until Box2D can take each part. */
function addSmallRings(ring: Ring, into: Ring[]): void {
  if (ring.length <= MOST_VERTICES) return void into.push(ring);
  const middle = ring.length >> 1;
  addSmallRings(ring.slice(0, middle + 1), into);
  addSmallRings([...ring.slice(middle), ring[0]!], into);
}

function writeFilter(into: StructWriter<object>, place: number, bits: FilterBits): void {
  into.halves(place + FILTER.category, bits.category, FINDABLE_BIT);
  into.halves(place + FILTER.mask, bits.mask, 0);
  into.int(place + FILTER.group, bits.group);
}

/** Makes bodies whose origin is their centre of mass. It reuses its structs, so nothing leaks. */
export class BodyBuilder {
  readonly #box2d: Box2D;
  readonly #world: WorldId;
  readonly #structs;

  constructor(box2d: Box2D, world: WorldId) {
    this.#box2d = box2d;
    this.#world = world;
    this.#structs = {
      body: new StructWriter(box2d, box2d.b2DefaultBodyDef()),
      shape: new StructWriter(box2d, box2d.b2DefaultShapeDef()),
      circle: new StructWriter(box2d, new box2d.b2Circle()),
      polygon: new StructWriter(box2d, new box2d.b2Polygon()),
      mass: new StructWriter(box2d, new box2d.b2MassData()),
      filter: new StructWriter(box2d, new box2d.b2Filter()),
      vector: new StructWriter(box2d, new box2d.b2Vec2()),
    };
    const { shape, polygon, mass, vector } = this.#structs;
    shape.struct.density = 0;
    shape.struct.updateBodyMass = false;
    polygon.struct.radius = 0;
    vector.pair(0, 0, 0);
    mass.struct.center = vector.struct;
  }

  /** Filled in directly, because b2ComputeHull gives nothing for a very thin part. */
  #addPolygon(body: BodyId, ring: Ring, origin: Vec): ShapeId {
    const { polygon, shape } = this.#structs;
    let sumX = 0;
    let sumY = 0;
    for (let index = 0; index < ring.length; index++) {
      const point = ring[index]!;
      const next = ringNext(ring, index);
      const dx = next[0] - point[0];
      const dy = next[1] - point[1];
      const length = Math.sqrt(dx * dx + dy * dy);
      const x = (point[0] - origin[0]) / PIXELS_PER_UNIT;
      const y = (point[1] - origin[1]) / PIXELS_PER_UNIT;
      polygon.pair(POLYGON.vertices + index * POLYGON.pointStride, x, y);
      polygon.pair(POLYGON.normals + index * POLYGON.pointStride, dy / length, -dx / length);
      sumX += x;
      sumY += y;
    }
    for (let index = ring.length; index < MOST_VERTICES; index++) {
      polygon.pair(POLYGON.vertices + index * POLYGON.pointStride, 0, 0);
      polygon.pair(POLYGON.normals + index * POLYGON.pointStride, 0, 0);
    }
    // Box2D only needs a point well inside, to judge how thin the part is.
    polygon.pair(POLYGON.centroid, sumX / ring.length, sumY / ring.length);
    polygon.int(POLYGON.count, ring.length);
    return this.#box2d.b2CreatePolygonShape(body, shape.struct, polygon.struct);
  }

  #addRings(body: BodyId, rings: readonly Ring[], centroid: Vec): ShapeId[] {
    const small: Ring[] = [];
    for (const ring of rings) addSmallRings(ring, small);
    return small.map((ring) => this.#addPolygon(body, ring, centroid));
  }

  #addCircle(body: BodyId, [x, y]: Vec, radius: number): ShapeId {
    const { shape, circle } = this.#structs;
    circle.pair(CIRCLE.centre, x / PIXELS_PER_UNIT, y / PIXELS_PER_UNIT);
    circle.float(CIRCLE.radius, radius / PIXELS_PER_UNIT);
    return this.#box2d.b2CreateCircleShape(body, shape.struct, circle.struct);
  }

  #addShapes(body: BodyId, shape: Shape, centroid: Vec): ShapeId[] {
    switch (shape.type) {
      case 'box':
      case 'polygon':
        return this.#addRings(body, shapeConvexParts(shape), centroid);
      case 'circle':
        return [this.#addCircle(body, vecSub([0, 0], centroid), shape.radius)];
      case 'track':
        return addTrack(this.#box2d, body, this.#structs.shape.struct, shape, centroid);
      case 'compound':
        return shape.parts.flatMap((part) =>
          part.shape.type === 'circle'
            ? this.#addCircle(body, vecSub(part.offset, centroid), part.shape.radius)
            : this.#addRings(body, partRings(part), centroid),
        );
    }
  }

  setMass(body: BodyId, mass: number, inertia: number): void {
    const { mass: data } = this.#structs;
    data.float(MASS.mass, mass);
    data.float(MASS.inertia, inertia / (PIXELS_PER_UNIT * PIXELS_PER_UNIT));
    this.#box2d.b2Body_SetMassData(body, data.struct);
  }

  create(definition: EngineBody, motion: Readonly<Motion>): Box2DBody {
    const {
      shape,
      centroid,
      mass,
      inertia,
      static: isStatic,
      friction,
      restitution,
      airDrag,
      filter,
      fixedRotation,
      platform,
      surfaceSpeed = 0,
      matter,
      ...unread
    } = definition;
    unread satisfies Record<string, never>;
    const { b2_staticBody, b2_kinematicBody, b2_dynamicBody } = this.#box2d.b2BodyType;
    const { body, shape: shapeDef } = this.#structs;
    const type = platform ? b2_kinematicBody : isStatic ? b2_staticBody : b2_dynamicBody;
    const damping = platform ? 0 : airDrag;
    body.int(BODY_DEF.type, type.value);
    body.pair(BODY_DEF.position, motion.x / PIXELS_PER_UNIT, motion.y / PIXELS_PER_UNIT);
    body.pair(BODY_DEF.rotation, cos(motion.angle), sin(motion.angle));
    body.pair(BODY_DEF.dampings, damping, damping);
    body.float(BODY_DEF.gravityScale, matter?.gravityScale ?? 1);
    // Other shapes are held to an eighth of a turn in a substep, or they could turn through a wall.
    body.flag(BODY_DEF.fastRotation, shape.type === 'circle' || platform === true);
    const id = this.#box2d.b2CreateBody(this.#world, body.struct);
    shapeDef.float(SHAPE_DEF.friction, friction);
    shapeDef.float(SHAPE_DEF.restitution, restitution);
    // Box2D's y points up, so its clockwise is not ours.
    shapeDef.float(SHAPE_DEF.tangentSpeed, (0 - surfaceSpeed) / PIXELS_PER_UNIT);
    writeFilter(shapeDef, SHAPE_DEF.filter, filter);
    const shapes = this.#addShapes(id, shape, centroid);
    if (!isStatic) {
      // With no density this only measures the body, which continuous collision needs.
      this.#box2d.b2Body_ApplyMassFromShapes(id);
      // Box2D takes no inertia to mean that nothing turns it.
      this.setMass(id, mass, fixedRotation ? 0 : inertia);
    }
    if (!isStatic || platform) this.setVelocity(id, motion.vx, motion.vy, motion.spin);
    return { id, shapes };
  }

  setVelocity(body: BodyId, vx: number, vy: number, spin: number): void {
    const { vector } = this.#structs;
    vector.pair(0, vx / PIXELS_PER_UNIT, vy / PIXELS_PER_UNIT);
    this.#box2d.b2Body_SetLinearVelocity(body, vector.struct);
    this.#box2d.b2Body_SetAngularVelocity(body, spin);
  }

  setFilter({ shapes }: Box2DBody, bits: FilterBits): void {
    const { filter } = this.#structs;
    writeFilter(filter, 0, bits);
    for (const shape of shapes) this.#box2d.b2Shape_SetFilter(shape, filter.struct);
  }
}
