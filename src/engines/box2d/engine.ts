import type { FilterBits } from '../../filters/types';
import type { Vec } from '../../geometry/types';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import type {
  Engine,
  EngineBody,
  EngineFactory,
  EngineJoint,
  EngineSnapshot,
  Motion,
  TouchVisitor,
} from '../engine';
import { restoreHeap, saveHeap, type HeapImage } from './heap-image';
import type { RawMotion } from './heap-reader';
import { createJoint } from './joint';
import { findCures, leversOf, type Cure, type Lever } from './lever';
import { PIXELS_PER_UNIT, type Box2D, type JointId } from './module';
import { createRuntime, MOST_BODIES_FOR_FINE_BOUNCES, SOLVER_STEPS, type Runtime } from './runtime';
import { TouchList } from './touch-list';
import {
  copyMotion,
  readRawMotion,
  stillMotion,
  trackedCopy,
  waypoint,
  type Tracked,
} from './tracked';

interface HeldJoint {
  readonly handle: JointId;
  readonly joint: EngineJoint;
}

/** What the heap does not hold. */
interface Contents {
  readonly substeps: number;
  readonly gravity: Vec;
  readonly bodies: readonly Tracked[];
  readonly joints: ReadonlyMap<string, HeldJoint>;
  readonly levers: ReadonlyMap<string, readonly Lever[]>;
}

const BYTES_PER_RECORD = 400;
const BYTES_PER_SHAPE_ID = 64;

function snapshotOf(runtime: Runtime, image: HeapImage, contents: Contents): EngineSnapshot {
  const { bodies, joints } = contents;
  const shapes = bodies.reduce((sum, { body }) => sum + body.shapes.length, 0);
  const records = (bodies.length + joints.size + 1) * BYTES_PER_RECORD;
  return {
    bytes: image.words.byteLength + image.pages.byteLength + records + shapes * BYTES_PER_SHAPE_ID,
    restore() {
      restoreHeap(runtime.box2d, runtime.base, image);
      return new Box2DEngine(runtime, contents);
    },
  };
}

class Box2DEngine implements Engine {
  readonly #runtime: Runtime;
  readonly #substeps: number;
  readonly #substepsPerSecond: number;
  readonly #bySlot: (Tracked | undefined)[] = [];
  /** By Box2D's index. An entry may be stale, but only while Box2D has no such body. */
  readonly #slotByIndex: number[] = [];
  readonly #joints: Map<string, HeldJoint>;
  readonly #raw: RawMotion = { body: 0, x: 0, y: 0, cos: 1, sin: 0, vx: 0, vy: 0, spin: 0 };
  readonly #touches = new TouchList();
  /** By the joint's id, for the joints that have any. */
  readonly #levers: Map<string, readonly Lever[]>;
  #gravity: Vec;
  #bodyCount = 0;
  #bouncyCount = 0;

  constructor(runtime: Runtime, { substeps, gravity, bodies, joints, levers }: Contents) {
    this.#runtime = runtime;
    this.#substeps = substeps;
    this.#substepsPerSecond = substeps * STEPS_PER_SECOND;
    this.#gravity = gravity;
    this.#joints = new Map(joints);
    this.#levers = new Map(levers);
    for (const tracked of bodies) this.#track(tracked);
  }

  #track(original: Omit<Tracked, 'path'>): Tracked {
    const tracked = trackedCopy(original);
    this.#bySlot[tracked.slot] = tracked;
    this.#slotByIndex[tracked.body.id.index1 - 1] = tracked.slot;
    this.#bodyCount++;
    if (tracked.definition.restitution > 0) this.#bouncyCount++;
    return tracked;
  }

  /** Box2D sweeps every fast body against static ones, but only bullets against moving ones. */
  #updateBullet(tracked: Tracked): void {
    const bullet = tracked.vx * tracked.vx + tracked.vy * tracked.vy > tracked.bulletSpeedSquared;
    if (bullet === tracked.bullet) return;
    tracked.bullet = bullet;
    this.#runtime.box2d.b2Body_SetBullet(tracked.body.id, bullet);
  }

  addBody(slot: number, definition: EngineBody, motion: Readonly<Motion>): void {
    const body = this.#runtime.builder.create(definition, motion);
    // Of the disc with the same mass and inertia.
    const radiusSquared = (2 * definition.inertia) / definition.mass;
    const bulletSpeedSquared = radiusSquared * this.#substepsPerSecond * this.#substepsPerSecond;
    const tracked = this.#track({
      ...motion,
      slot,
      body,
      definition,
      inertiaScale: 1,
      bulletSpeedSquared,
      bullet: false,
    });
    if (definition.static) tracked.vx = tracked.vy = tracked.spin = 0;
    this.#updateBullet(tracked);
  }

  removeBody(slot: number): void {
    const { body, definition } = this.#bySlot[slot]!;
    this.#runtime.box2d.b2DestroyBody(body.id);
    this.#bySlot[slot] = undefined;
    this.#bodyCount--;
    if (definition.restitution > 0) this.#bouncyCount--;
    this.#touches.clear();
  }

  setFilter(slot: number, filter: FilterBits): void {
    const tracked = this.#bySlot[slot]!;
    this.#runtime.builder.setFilter(tracked.body, filter);
    tracked.definition = { ...tracked.definition, filter };
  }

  addJoint(id: string, joint: EngineJoint): void {
    const { box2d, world, ground } = this.#runtime;
    const a = this.#bySlot[joint.a]!.body.id;
    const b = joint.b === undefined ? ground : this.#bySlot[joint.b]!.body.id;
    this.#joints.set(id, { handle: createJoint(box2d, world, joint, [a, b]), joint });
    const levers = leversOf(joint, this.#bySlot);
    if (levers.length > 0) this.#levers.set(id, levers);
  }

  removeJoint(id: string): void {
    this.#runtime.box2d.b2DestroyJoint(this.#joints.get(id)!.handle, true);
    this.#joints.delete(id);
    for (const { slot } of this.#levers.get(id) ?? []) this.#setInertiaScale(slot, 1);
    this.#levers.delete(id);
  }

  inertiaScale(slot: number): number {
    return this.#bySlot[slot]!.inertiaScale;
  }

  #setInertiaScale(slot: number, scale: number): void {
    const tracked = this.#bySlot[slot]!;
    if (scale === tracked.inertiaScale) return;
    const { mass, inertia } = tracked.definition;
    this.#runtime.builder.setMass(tracked.body.id, mass, inertia * scale);
    tracked.inertiaScale = scale;
  }

  setGravity([x, y]: Vec): void {
    const { box2d, world } = this.#runtime;
    const gravity = new box2d.b2Vec2(x / PIXELS_PER_UNIT, y / PIXELS_PER_UNIT);
    box2d.b2World_SetGravity(world, gravity);
    gravity.delete();
    this.#gravity = [x, y];
  }

  setVelocity(slot: number, vx: number, vy: number, spin: number): void {
    const tracked = this.#bySlot[slot]!;
    this.#runtime.builder.setVelocity(tracked.body.id, vx, vy, spin);
    tracked.vx = vx;
    tracked.vy = vy;
    tracked.spin = spin;
    this.#updateBullet(tracked);
  }

  readMotion(slot: number, into: Motion): void {
    copyMotion(this.#bySlot[slot]!, into);
  }

  readonly #takeMotion = (raw: RawMotion): void => {
    const tracked = this.#bySlot[this.#slotByIndex[raw.body]!]!;
    readRawMotion(raw, tracked.angle + raw.spin / this.#substepsPerSecond, tracked);
    this.#updateBullet(tracked);
  };

  /** Notes where each moving body is, before the given part of a substep. */
  #noteWaypoints(part: number, parts: number): void {
    if (part === 0) {
      for (const tracked of this.#bySlot) {
        if (!tracked || tracked.definition.static) continue;
        if (tracked.path.length > parts) tracked.path.length = parts;
        copyMotion(tracked, waypoint(tracked, 0));
      }
      return;
    }
    const seconds = part / (parts * this.#substepsPerSecond);
    this.#runtime.reader.forEachDynamicBody(this.#raw, (raw) => {
      const tracked = this.#bySlot[this.#slotByIndex[raw.body]!]!;
      readRawMotion(raw, tracked.angle + raw.spin * seconds, waypoint(tracked, part));
    });
  }

  /** Moves Box2D's bodies on. The tracked ones stay where they were. */
  #solve(traced: boolean): void {
    const { box2d, world, reader } = this.#runtime;
    const fine = this.#bouncyCount > 0 && this.#bodyCount <= MOST_BODIES_FOR_FINE_BOUNCES;
    const parts = fine ? SOLVER_STEPS : 1;
    this.#touches.clear();
    for (let part = 0; part < parts; part++) {
      if (traced) this.#noteWaypoints(part, parts);
      box2d.b2World_Step(world, 1 / (this.#substepsPerSecond * parts), SOLVER_STEPS / parts);
      reader.appendTouches(this.#touches, this.#slotByIndex);
    }
  }

  /** Goes back to where the substep began, in a new world: the old one may hold NaNs. */
  #rewind(cures: ReadonlyMap<number, Cure>): void {
    restoreHeap(this.#runtime.box2d, this.#runtime.base);
    this.#bodyCount = this.#bouncyCount = 0;
    this.setGravity(this.#gravity);
    for (const tracked of this.#bySlot) {
      if (!tracked) continue;
      const { slot, definition } = tracked;
      const cure = cures.get(slot);
      this.addBody(slot, definition, cure?.motion ?? tracked);
      this.#setInertiaScale(slot, (cure ?? tracked).inertiaScale);
    }
    for (const [id, { joint }] of this.#joints) this.addJoint(id, joint);
  }

  /** By slot, where the solver has left the moving bodies that levers join. */
  #leverEnds(levers: readonly Lever[]): Map<number, Motion> {
    const wanted: boolean[] = [];
    for (const { slot, other } of levers) wanted[slot] = wanted[other.slot ?? slot] = true;
    const ends = new Map<number, Motion>();
    this.#runtime.reader.forEachDynamicBody(this.#raw, (raw) => {
      const slot = this.#slotByIndex[raw.body]!;
      if (!wanted[slot]) return;
      const end = stillMotion();
      readRawMotion(raw, 0, end);
      ends.set(slot, end);
    });
    return ends;
  }

  /** Null if no lever tore in the substep that has been solved, and is yet to be taken. */
  #cures(): Map<number, Cure> | null {
    if (this.#levers.size === 0) return null;
    const levers = [...this.#levers.values()].flat();
    return findCures(levers, this.#bySlot, this.#leverEnds(levers));
  }

  substep(traced = false): void {
    this.#solve(traced);
    for (let cures = this.#cures(); cures; cures = this.#cures()) {
      this.#rewind(cures);
      this.#solve(traced);
    }
    this.#runtime.reader.forEachDynamicBody(this.#raw, this.#takeMotion);
  }

  pathOf(slot: number): readonly Motion[] {
    return this.#bySlot[slot]!.path;
  }

  forEachTouch(visit: TouchVisitor): void {
    this.#touches.forEach(visit);
  }

  save(): EngineSnapshot {
    const runtime = this.#runtime;
    return snapshotOf(runtime, saveHeap(runtime.box2d, runtime.base), {
      substeps: this.#substeps,
      bodies: this.#bySlot.filter((tracked) => tracked !== undefined).map(trackedCopy),
      joints: new Map(this.#joints),
      levers: new Map(this.#levers),
      gravity: this.#gravity,
    });
  }
}

/** The factory takes the module over. */
export function createBox2DFactory(box2d: Box2D): EngineFactory {
  const runtime = createRuntime(box2d);
  return ({ gravity, substeps }) => {
    restoreHeap(box2d, runtime.base);
    const engine = new Box2DEngine(runtime, {
      substeps,
      gravity,
      bodies: [],
      joints: new Map(),
      levers: new Map(),
    });
    engine.setGravity(gravity);
    return engine;
  };
}
