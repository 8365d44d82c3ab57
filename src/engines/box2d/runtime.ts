import { BodyBuilder } from './body';
import { copyBaseImage } from './heap-image';
import { HeapReader } from './heap-reader';
import { JointBuilder } from './joint';
import { PIXELS_PER_UNIT, type BodyId, type Box2D, type WorldId } from './module';

// These settings serve every scene. docs/accuracy.md has what they achieve.

/** Passes of Box2D's solver in each of our substeps. */
export const SOLVER_STEPS = 4;
/**
 * A body bounces from wherever it is when its contact is found, which may be a substep's travel
 * deep: enough to make a low bounce 4% short. So while anything is bouncy, contacts are found
 * before every pass of the solver. That is half as fast, and larger worlds go without it.
 * The same goes for pulleys and platforms, whose jolts would otherwise defeat static friction.
 */
export const MOST_BODIES_FOR_FINE_PASSES = 500;
/** Four times as stiff as Box2D's default, so that bodies barely sink into each other. */
const CONTACT_HERTZ = 120;
const CONTACT_DAMPING_RATIO = 10;
/** px/s. How fast overlapping bodies are pushed apart. */
const PUSH_OUT_SPEED = 300;
/** px/s. Nothing bounces more slowly, or nothing would come to rest. */
const BOUNCE_THRESHOLD = 10;
/** px/s */
const MAXIMUM_SPEED = 40_000;

/** A module, and the one world that it ever holds. */
export interface Runtime {
  readonly box2d: Box2D;
  readonly world: WorldId;
  /** What a joint to the world holds on to. */
  readonly ground: BodyId;
  readonly builder: BodyBuilder;
  readonly joints: JointBuilder;
  readonly reader: HeapReader;
  /** The heap while the world is empty. Every simulation starts from it. */
  readonly base: Int32Array;
}

function createWorld(box2d: Box2D): WorldId {
  const definition = box2d.b2DefaultWorldDef();
  // Until a scene asks for it.
  definition.enableSleep = false;
  definition.restitutionThreshold = BOUNCE_THRESHOLD / PIXELS_PER_UNIT;
  definition.maximumLinearSpeed = MAXIMUM_SPEED / PIXELS_PER_UNIT;
  const world = box2d.b2CreateWorld(definition);
  definition.delete();
  const pushOut = PUSH_OUT_SPEED / PIXELS_PER_UNIT;
  box2d.b2World_SetContactTuning(world, CONTACT_HERTZ, CONTACT_DAMPING_RATIO, pushOut);
  return world;
}

export function createRuntime(box2d: Box2D): Runtime {
  const world = createWorld(box2d);
  const groundDefinition = box2d.b2DefaultBodyDef();
  const ground = box2d.b2CreateBody(world, groundDefinition);
  groundDefinition.delete();
  const builder = new BodyBuilder(box2d, world);
  const joints = new JointBuilder(box2d, world);
  const reader = new HeapReader(box2d, world);
  // Last, so that the builder's structs are allocated in every heap that is ever restored.
  return { box2d, world, ground, builder, joints, reader, base: copyBaseImage(box2d) };
}
