import type { FilterBits } from '../../filters/types';
import { partRings, shapeConvexParts } from '../../geometry/convex-parts';
import { ringNext } from '../../geometry/ring';
import { cos, sin } from '../../geometry/trig';
import type { Ring, Shape, Vec } from '../../geometry/types';
import { vecSub } from '../../geometry/vec';
import type { EngineBody, Motion } from '../engine';
import { addTrack } from './chain';
import { PIXELS_PER_UNIT, type BodyId, type Box2D, type ShapeId, type WorldId } from './module';

/** Writing more to a b2Polygon corrupts the heap. */
const MOST_VERTICES = 8;

/**
 * Box2D's broad phase never finds a shape whose category is 0, though a positive group should make
 * it collide. So every category gets this bit, which no mask of ours can have.
 */
const FINDABLE_BIT = 0x1_0000_0000;

/** b2Polygon, in 4-byte words. heap-reader.test.ts holds these to the public getters. */
const POLYGON = { vertices: 0, normals: 16, centroid: 32, count: 35, length: 36 } as const;

type Filter = InstanceType<Box2D['b2Filter']>;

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

/** Embind keeps it on the handle. */
function addressOf(struct: object): number {
  return (struct as { $$: { ptr: number } }).$$.ptr;
}

function writeFilter(into: Filter, { category, mask, group }: FilterBits): void {
  into.setCategoryBits64(String(category + FINDABLE_BIT));
  into.maskBits = mask;
  into.groupIndex = group;
}

/** Makes bodies whose origin is their centre of mass. It reuses its structs, so nothing leaks. */
export class BodyBuilder {
  readonly #box2d: Box2D;
  readonly #world: WorldId;
  readonly #structs;
  /** Parts of those. Their getters would make a new handle at each call. */
  readonly #parts;
  /** Filled in here and copied to the heap, where setters would take seven calls for each corner. */
  readonly #polygon = new Float32Array(POLYGON.length);
  readonly #polygonBytes = new Uint8Array(this.#polygon.buffer);
  readonly #polygonInts = new Int32Array(this.#polygon.buffer);

  constructor(box2d: Box2D, world: WorldId) {
    this.#box2d = box2d;
    this.#world = world;
    this.#structs = {
      body: box2d.b2DefaultBodyDef(),
      shape: box2d.b2DefaultShapeDef(),
      circle: new box2d.b2Circle(),
      polygon: new box2d.b2Polygon(),
      mass: new box2d.b2MassData(),
      filter: new box2d.b2Filter(),
      vector: new box2d.b2Vec2(),
    };
    const { body, shape } = this.#structs;
    this.#parts = { rotation: body.rotation, material: shape.material, filter: shape.filter };
  }

  #vector(x: number, y: number): InstanceType<Box2D['b2Vec2']> {
    const { vector } = this.#structs;
    vector.x = x;
    vector.y = y;
    return vector;
  }

  /** Filled in directly, because b2ComputeHull gives nothing for a very thin part. */
  #addPolygon(body: BodyId, ring: Ring, origin: Vec): ShapeId {
    const { polygon, shape } = this.#structs;
    const words = this.#polygon.fill(0);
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
      words[POLYGON.vertices + 2 * index] = x;
      words[POLYGON.vertices + 2 * index + 1] = y;
      words[POLYGON.normals + 2 * index] = dy / length;
      words[POLYGON.normals + 2 * index + 1] = -dx / length;
      sumX += x;
      sumY += y;
    }
    // Box2D only needs a point well inside, to judge how thin the part is.
    words[POLYGON.centroid] = sumX / ring.length;
    words[POLYGON.centroid + 1] = sumY / ring.length;
    this.#polygonInts[POLYGON.count] = ring.length;
    (this.#box2d.HEAPU8 as Uint8Array).set(this.#polygonBytes, addressOf(polygon));
    return this.#box2d.b2CreatePolygonShape(body, shape, polygon);
  }

  #addRings(body: BodyId, rings: readonly Ring[], centroid: Vec): ShapeId[] {
    const small: Ring[] = [];
    for (const ring of rings) addSmallRings(ring, small);
    return small.map((ring) => this.#addPolygon(body, ring, centroid));
  }

  #addCircle(body: BodyId, [x, y]: Vec, radius: number): ShapeId {
    const { shape, circle } = this.#structs;
    circle.center = this.#vector(x / PIXELS_PER_UNIT, y / PIXELS_PER_UNIT);
    circle.radius = radius / PIXELS_PER_UNIT;
    return this.#box2d.b2CreateCircleShape(body, shape, circle);
  }

  #addShapes(body: BodyId, shape: Shape, centroid: Vec): ShapeId[] {
    switch (shape.type) {
      case 'box':
      case 'polygon':
        return this.#addRings(body, shapeConvexParts(shape), centroid);
      case 'circle':
        return [this.#addCircle(body, vecSub([0, 0], centroid), shape.radius)];
      case 'track':
        return addTrack(this.#box2d, body, this.#structs.shape, shape, centroid);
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
    data.mass = mass;
    data.center = this.#vector(0, 0);
    data.rotationalInertia = inertia / (PIXELS_PER_UNIT * PIXELS_PER_UNIT);
    this.#box2d.b2Body_SetMassData(body, data);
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
    const { rotation, material } = this.#parts;
    body.type = platform ? b2_kinematicBody : isStatic ? b2_staticBody : b2_dynamicBody;
    body.position = this.#vector(motion.x / PIXELS_PER_UNIT, motion.y / PIXELS_PER_UNIT);
    rotation.c = cos(motion.angle);
    rotation.s = sin(motion.angle);
    body.linearDamping = body.angularDamping = platform ? 0 : airDrag;
    body.gravityScale = matter?.gravityScale ?? 1;
    // Other shapes are held to an eighth of a turn in a substep, or they could turn through a wall.
    body.allowFastRotation = shape.type === 'circle' || platform === true;
    const id = this.#box2d.b2CreateBody(this.#world, body);
    material.friction = friction;
    material.restitution = restitution;
    // Box2D's y points up, so its clockwise is not ours.
    material.tangentSpeed = (0 - surfaceSpeed) / PIXELS_PER_UNIT;
    shapeDef.density = 0;
    shapeDef.updateBodyMass = false;
    writeFilter(this.#parts.filter, filter);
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
    const velocity = this.#vector(vx / PIXELS_PER_UNIT, vy / PIXELS_PER_UNIT);
    this.#box2d.b2Body_SetLinearVelocity(body, velocity);
    this.#box2d.b2Body_SetAngularVelocity(body, spin);
  }

  setFilter({ shapes }: Box2DBody, bits: FilterBits): void {
    const { filter } = this.#structs;
    writeFilter(filter, bits);
    for (const shape of shapes) this.#box2d.b2Shape_SetFilter(shape, filter);
  }
}
