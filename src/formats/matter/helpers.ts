// The fixed parts of an exported module. They make the same calls, in the same order, as
// engines/matter and sim/stepping, because a last bit's difference grows into pixels.
//
// Each declaration here and in the other helper files is exported as text, with its comment and
// without its types. After a change, `npx vitest run helper-text --update` writes helper-text.json.
import { cos, sin } from '../../geometry/trig';
import type { Ring, Vec } from '../../geometry/types';

type Body = Matter.Body;
type Vector = Matter.Vector;
type Filter = Matter.ICollisionFilter;
/** Null is the world. */
export type End = Body | null;
type Shaped = { body: Body; area: number; moment: number };
type Area = { area: number; moment: number; centre?: Vec };
type Disc = { at: Vec; radius: number; angle?: number };
type Law = { length: number; stiffness: number; damping?: number };
type SpringEnd = { arm?: Vector; point: Vector; velocity: Vector };
export type Spring = Required<Law> & {
  bodyA: Body;
  bodyB: End;
  ends: () => [SpringEnd, SpringEnd];
};
type Sensor = { body: Body; carrier: Body; filter: Filter; at?: Vector };
type Timing = { every: number; delay?: number; limit: number; alive?: string[][] };
type Progress = Required<Omit<Timing, 'delay'>> & { wait: number; count: number };
type Emitter = Progress & { name: string; create: (id: string, number: number) => void };
type Amount = 'angle' | 'spin' | 'density' | 'friction' | 'restitution' | 'airDrag';
type Options = { velocity?: Vec; isStatic?: boolean; label?: string; color?: string };
export type AddOptions = { at: Vec } & Options & Partial<Record<Amount, number>>;

// What module.ts declares around them.
declare const Matter: typeof import('matter-js');
declare const { Bodies, Body, Composite, Vector }: typeof Matter;
declare const SUBSTEPS: number, COLORS: Map<Filter, string>;
declare const engine: Matter.Engine, bodies: Record<string, Body>;

const springs: Spring[] = [];
export const sensors = new Map<string, Sensor>();
const emitters: Emitter[] = [];

// `at` is the centre of mass. Speeds are per second, where Matter's own are per 1/60 s.
export function add(id: string, shaped: Shaped, filter: Filter, options: AddOptions): Body {
  const { body, area, moment } = shaped;
  const { at, angle = 0, velocity = [0, 0], spin = 0, density = 0.001 } = options;
  // Matter's circles are a little light, and its compounds turn too easily.
  Body.setMass(body, area * density);
  Body.setInertia(body, 4 * moment * density);
  Body.setAngle(body, angle);
  Body.setPosition(body, { x: at[0], y: at[1] });
  if (options.isStatic) {
    Body.setStatic(body, true);
  } else {
    Body.setVelocity(body, { x: velocity[0] / 60, y: velocity[1] / 60 });
    Body.setAngularVelocity(body, spin / 60);
  }
  // After setStatic, which overwrites friction and restitution.
  body.friction = options.friction ?? 0.1;
  body.restitution = options.restitution ?? 0;
  body.frictionAir = Math.min((options.airDrag ?? 0) / 60, SUBSTEPS);
  body.collisionFilter = { ...filter };
  body.plugin = { id, filter, color: options.color };
  body.label = options.label ?? id;
  const color = options.color ?? COLORS.get(filter);
  for (const part of body.parts) {
    Object.assign(part.render, { fillStyle: color, strokeStyle: color, lineWidth: 1 });
  }
  Composite.add(engine.world, body);
  return (bodies[id] = body);
}

export function box(width: number, height: number): Shaped {
  const area = width * height;
  const moment = (area * (width * width + height * height)) / 12;
  return { body: Bodies.rectangle(0, 0, width, height), area, moment };
}

// With an inner radius it weighs and turns as a hoop, but is solid to what touches it.
export function circle(radius: number, innerRadius = 0): Shaped {
  const [outer, inner] = [radius * radius, innerRadius * innerRadius];
  const area = Math.PI * (outer - inner);
  return { body: Bodies.circle(0, 0, radius), area, moment: (area * (outer + inner)) / 2 };
}

function convexPart(outline: Ring, centre: Vec): Body {
  const vertices = outline.map(([x, y]) => ({ x: x - centre[0], y: y - centre[1] }));
  return Body.create({ position: Matter.Vertices.centre(vertices), vertices });
}

function fromParts(parts: Body[]): Body {
  const body = parts.length === 1 ? parts[0]! : Body.create({ parts });
  Body.setCentre(body, { x: 0, y: 0 });
  return body;
}

// Built from convex parts, because Bodies.fromVertices drops small ones.
export function polygon({ area, moment, centre = [0, 0] }: Area, outlines: Ring[]): Shaped {
  return { body: fromParts(outlines.map((outline) => convexPart(outline, centre))), area, moment };
}

// Each part is a convex outline or a circle.
export function compound({ area, moment, centre = [0, 0] }: Area, shapes: (Ring | Disc)[]): Shaped {
  const parts = shapes.map((shape) => {
    if (!('radius' in shape)) return convexPart(shape, centre);
    const { at, radius, angle = 0 } = shape;
    const part = Bodies.circle(at[0] - centre[0], at[1] - centre[1], radius, { angle });
    // Its corners stay turned. A lone part is the body, whose angle starts from 0.
    return Object.assign(part, { angle: 0, anglePrev: 0 });
  });
  return { body: fromParts(parts), area, moment };
}

// An anchor is measured from its body's centre of mass. With no bodyB, it is a point of the world.
export function join(bodyA: Body, anchorA: Vec, bodyB: End, anchorB: Vec, length: number): void {
  const pointOn = (body: End, [x, y]: Vec) =>
    body ? Vector.rotate({ x, y }, body.angle) : { x, y };
  const [pointA, pointB] = [pointOn(bodyA, anchorA), pointOn(bodyB, anchorB)];
  // Matter turns a body too far about a distant anchor, until it is NaN, so hold some of that back.
  let [turn, resistance] = [0, 0];
  for (const [body, point] of [
    [bodyA, pointA],
    [bodyB, pointB],
  ] as const) {
    if (!body) continue;
    turn += Vector.magnitudeSquared(point) * body.inverseInertia;
    resistance += body.inverseMass + body.inverseInertia;
  }
  const stableTurn = 0.5 * SUBSTEPS * resistance;
  const angularStiffness = turn > stableTurn ? 1 - stableTurn / turn : 0;
  const options = { bodyA, pointA, bodyB, pointB, length, stiffness: 1, angularStiffness };
  Composite.add(engine.world, Matter.Constraint.create(options as Matter.IConstraintDefinition));
}

// Hooke's law, in N/m and N·s/m. Matter's own springs swing at one rate whatever the mass.
export function spring(bodyA: Body, anchorA: Vec, bodyB: End, anchorB: Vec, law: Law): void {
  const { length, stiffness, damping = 0 } = law;
  const ends: Spring['ends'] = () => [springEnd(bodyA, anchorA), springEnd(bodyB, anchorB)];
  springs.push({ bodyA, bodyB, ends, length, stiffness, damping });
}

export function springEnd(body: End, [x, y]: Vec): SpringEnd {
  if (!body) return { point: { x, y }, velocity: { x: 0, y: 0 } };
  const arm = Vector.rotate({ x, y }, body.angle);
  const turning = Vector.mult(Vector.perp(arm), Body.getAngularVelocity(body));
  const velocity = Vector.mult(Vector.add(Body.getVelocity(body), turning), 60);
  return { arm, point: Vector.add(body.position, arm), velocity };
}

export function kick(body: End, arm: Vector, impulse: Vector): void {
  if (!body || body.isStatic) return;
  const spin = Body.getAngularVelocity(body) + Vector.cross(arm, impulse) / body.inertia / 60;
  Body.setVelocity(body, Vector.add(Body.getVelocity(body), Vector.div(impulse, body.mass * 60)));
  Body.setAngularVelocity(body, spin);
}

export function pull({ bodyA, bodyB, ends, length, stiffness, damping }: Spring): void {
  const [a, b] = ends();
  const span = Vector.sub(b.point, a.point);
  const distance = Vector.magnitude(span);
  if (distance === 0) return;
  const parting = Vector.dot(Vector.sub(b.velocity, a.velocity), span) / distance;
  const tension = stiffness * (distance - length) + damping * parting;
  const impulse = Vector.mult(span, tension / (60 * SUBSTEPS) / distance);
  kick(bodyA, a.arm!, impulse);
  kick(bodyB, b.arm!, Vector.neg(impulse));
}

// Matter's parts have no filter of their own, so sensors are kept apart, and asked with touching().
export function makeSensor(id: string, body: Body): void {
  sensors.set(id, { body, carrier: body, filter: body.plugin.filter });
  body.isSensor = true;
  body.collisionFilter = { category: 0, mask: 0, group: 0 };
  for (const part of body.parts) part.render.opacity = 0.3;
}

// `at` goes from the carrier's centre of mass to the sensor's.
export function attachSensor(id: string, carrier: Body, { body }: Shaped, filter: Filter, at: Vec) {
  sensors.set(id, { body, carrier, filter, at: { x: at[0], y: at[1] } });
}

// The ids of the bodies and sensors that a sensor overlaps now, and whose filters agree with its.
export function touching(sensorId: string): string[] {
  const solids = Object.entries(bodies).filter(([, body]) => !body.isSensor);
  const things = solids.map(([id, body]): [string, Sensor] => [
    id,
    { body, carrier: body, filter: body.collisionFilter },
  ]);
  for (const [id, sensor] of sensors) {
    const { body, carrier, at } = sensor;
    if (at) {
      Body.setAngle(body, carrier.angle);
      Body.setPosition(body, Vector.add(carrier.position, Vector.rotate(at, carrier.angle)));
    }
    things.push([id, sensor]);
  }
  const own = sensors.get(sensorId)!;
  const parts = own.body.parts.slice(own.body.parts.length > 1 ? 1 : 0);
  const touches = ({ body, carrier, filter }: Sensor) =>
    carrier !== own.carrier &&
    !(carrier.isStatic && own.carrier.isStatic) &&
    Matter.Detector.canCollide(filter, own.filter) &&
    parts.some((part) => Matter.Query.collides(part, [body]).length > 0);
  return things.filter(([, thing]) => touches(thing)).map(([id]) => id);
}

// `delay` and `every` are in steps. `alive` lists the ids of each copy, oldest first.
export function emitter(name: string, timing: Timing, create: Emitter['create']): void {
  const { every, delay = 0, limit, alive = [] } = timing;
  emitters.push({ name, every, limit, alive, create, wait: delay, count: 0 });
}

export function remove(id: string): void {
  const body = bodies[id];
  if (!body) return;
  const holds = ({ bodyA, bodyB }: Spring | Matter.Constraint) => bodyA === body || bodyB === body;
  Composite.remove(engine.world, [body, ...engine.world.constraints.filter(holds)]);
  springs.splice(0, Infinity, ...springs.filter((one) => !holds(one)));
  for (const [key, { carrier }] of sensors) if (carrier === body) sensors.delete(key);
  delete bodies[id];
}

export function emit(source: Emitter): void {
  if (source.wait > 0) return;
  source.alive = source.alive.filter((ids) => ids.some((id) => id in bodies));
  const taken = (id: string) =>
    id in bodies || source.alive.some(([piece]) => piece!.startsWith(id + '.'));
  let id;
  do id = source.name + '-' + ++source.count;
  while (taken(id));
  while (source.alive.length >= source.limit) source.alive.shift()!.forEach(remove);
  source.create(id, source.count);
  source.alive.push([id]);
  source.wait = source.every;
}

// Math.sin and Math.cos differ in their last bits between browsers, and a simulation magnifies
// that. These give one result everywhere. Matter is lent them, and Math is put back afterwards.
export function withPortableTrig<Result>(work: () => Result): Result {
  const native = { sin: Math.sin, cos: Math.cos };
  Object.assign(Math, { sin, cos });
  try {
    return work();
  } finally {
    Object.assign(Math, native);
  }
}
