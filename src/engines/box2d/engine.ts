import type { FilterBits } from '../../filters/types';
import type { Vec } from '../../geometry/types';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import type {
  BetweenPasses,
  Drive,
  Engine,
  EngineBody,
  EngineFactory,
  EngineJoint,
  EngineSnapshot,
  Gauge,
  Motion,
  SlotPairs,
  TouchVisitor,
} from '../engine';
import { Gauging } from './gauging';
import { restoreHeap, saveHeap, type HeapImage } from './heap-image';
import type { RawMotion } from './heap-reader';
import { copyRecords, HeldJoints, type JointRecords } from './held-joints';
import { findCures, leversOf, type Cure, type Lever } from './lever';
import { PIXELS_PER_UNIT, type Box2D } from './module';
import { steer, type Move } from './platform';
import { pullOverPulleys } from './pulley';
import { createRuntime, MOST_BODIES_FOR_FINE_PASSES, SOLVER_STEPS, type Runtime } from './runtime';
import { TouchList } from './touch-list';
import {
  canMove,
  copyMotion,
  readRawMotion,
  startOf,
  trackedCopy,
  waypoint,
  type Tracked,
} from './tracked';

/** What the heap does not hold. */
interface Contents {
  readonly substeps: number;
  readonly gravity: Vec;
  readonly bodies: readonly Tracked[];
  readonly joints: JointRecords;
  readonly levers: ReadonlyMap<string, readonly Lever[]>;
}

const BYTES_PER_RECORD = 400;
const BYTES_PER_SHAPE_ID = 64;

function snapshotOf(runtime: Runtime, image: HeapImage, contents: Contents): EngineSnapshot {
  const { bodies, joints } = contents;
  const shapes = bodies.reduce((sum, { body }) => sum + body.shapes.length, 0);
  const jointCount = joints.held.size + joints.pulleyRopes.size + joints.parted.size;
  const records = (bodies.length + jointCount + 1) * BYTES_PER_RECORD;
  return {
    bytes: image.words.byteLength + image.pages.byteLength + records + shapes * BYTES_PER_SHAPE_ID,
    restore() {
      restoreHeap(runtime.box2d, runtime.base, image);
      return new Box2DEngine(runtime, contents);
    },
  };
}

class Box2DEngine implements Engine {
  readonly passes = SOLVER_STEPS;
  readonly #runtime: Runtime;
  readonly #substeps: number;
  readonly #substepsPerSecond: number;
  readonly #bySlot: (Tracked | undefined)[] = [];
  /** By Box2D's index. An entry may be stale, but only while Box2D has no such body. */
  readonly #slotByIndex: number[] = [];
  readonly #joints: HeldJoints;
  readonly #gauging: Gauging;
  readonly #raw: RawMotion = { body: 0, x: 0, y: 0, cos: 1, sin: 0, vx: 0, vy: 0, spin: 0 };
  readonly #touches = new TouchList();
  /** By the joint's id, for the joints that have any. */
  readonly #levers: Map<string, readonly Lever[]>;
  /** Of the substep that is next, or under way. */
  readonly #moves: Move[] = [];
  #gravity: Vec;
  #readsPerSecond = 0;
  #bodyCount = 0;
  #bouncyCount = 0;

  constructor(runtime: Runtime, { substeps, gravity, bodies, joints, levers }: Contents) {
    this.#runtime = runtime;
    this.#substeps = substeps;
    this.#substepsPerSecond = substeps * STEPS_PER_SECOND;
    this.#gravity = gravity;
    this.#joints = new HeldJoints(runtime, this.#bySlot, joints);
    this.#gauging = new Gauging(runtime, this.#bySlot, this.#slotByIndex, this.#joints.records);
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
    const bulletSpeedSquared = definition.static
      ? Infinity
      : radiusSquared * this.#substepsPerSecond * this.#substepsPerSecond;
    const tracked = this.#track({
      ...motion,
      slot,
      body,
      definition,
      inertiaScale: 1,
      bulletSpeedSquared,
      bullet: false,
    });
    if (!canMove(tracked)) tracked.vx = tracked.vy = tracked.spin = 0;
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
    this.#joints.add(id, joint);
    const levers = leversOf(joint, this.#bySlot);
    if (levers.length > 0) this.#levers.set(id, levers);
  }

  removeJoint(id: string): void {
    this.#joints.remove(id);
    for (const { slot } of this.#levers.get(id) ?? []) this.#setInertiaScale(slot, 1);
    this.#levers.delete(id);
  }

  setDrive(id: string, drive: Drive): void {
    this.#joints.setDrive(id, drive);
  }

  setApart(pairs: SlotPairs): void {
    this.#joints.setApart(pairs);
  }

  inertiaScale(slot: number): number {
    const { definition, inertiaScale } = this.#bySlot[slot]!;
    return definition.fixedRotation ? Infinity : inertiaScale;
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
    const { builder, reader } = this.#runtime;
    const written =
      !tracked.definition.fixedRotation &&
      reader.writeVelocity(
        tracked.body.id.index1 - 1,
        vx / PIXELS_PER_UNIT,
        vy / PIXELS_PER_UNIT,
        spin,
      );
    if (!written) builder.setVelocity(tracked.body.id, vx, vy, spin);
    tracked.vx = vx;
    tracked.vy = vy;
    tracked.spin = spin;
    this.#updateBullet(tracked);
  }

  moveBody(slot: number, to: Readonly<Motion>): void {
    const { x, y, angle } = this.#bySlot[slot]!;
    this.#moves.push({ slot, from: { x, y, angle }, to });
  }

  readMotion(slot: number, into: Motion): void {
    copyMotion(this.#bySlot[slot]!, into);
  }

  /** Brings a body up to date, a substep or less after the last time. */
  readonly #takeMotion = (raw: RawMotion): void => {
    const tracked = this.#bySlot[this.#slotByIndex[raw.body]!]!;
    readRawMotion(raw, tracked.angle + raw.spin / this.#readsPerSecond, tracked);
    this.#updateBullet(tracked);
  };

  /** Notes where each moving body is before a part of a substep. Motions are `stale` parts old. */
  #noteWaypoints(part: number, parts: number, stale = part): void {
    if (part === 0) {
      for (const tracked of this.#bySlot) {
        if (!tracked || !canMove(tracked)) continue;
        if (tracked.path.length > parts) tracked.path.length = parts;
        copyMotion(tracked, waypoint(tracked, 0));
      }
      return;
    }
    const seconds = stale / (parts * this.#substepsPerSecond);
    this.#runtime.reader.forEachDynamicBody(this.#raw, (raw) => {
      const tracked = this.#bySlot[this.#slotByIndex[raw.body]!]!;
      readRawMotion(raw, tracked.angle + raw.spin * seconds, waypoint(tracked, part));
    });
  }

  #solve(traced: boolean, between?: BetweenPasses, gauge?: Gauge): void {
    const { box2d, world, reader } = this.#runtime;
    const { pulleyRopes } = this.#joints.records;
    const gains = this.#bouncyCount > 0 || pulleyRopes.size > 0 || this.#moves.length > 0;
    const fine = between !== undefined || (gains && this.#bodyCount <= MOST_BODIES_FOR_FINE_PASSES);
    const parts = fine ? SOLVER_STEPS : 1;
    const perSecond = this.#substepsPerSecond * parts;
    const pushes = between !== undefined || pulleyRopes.size > 0;
    this.#readsPerSecond = pushes ? perSecond : this.#substepsPerSecond;
    this.#touches.clear();
    this.#joints.beginSubstep(1 / this.#substepsPerSecond);
    for (let part = 0; part < parts; part++) {
      if (traced) this.#noteWaypoints(part, parts, pushes ? 0 : part);
      for (const move of this.#moves) steer(move, part, parts, this.#substepsPerSecond, this);
      if (part > 0) between?.(part);
      for (const [id, rope] of pulleyRopes) {
        const impulse = pullOverPulleys(rope, this.#bySlot, 1 / perSecond, this, gauge);
        gauge?.addTension(id, impulse);
      }
      if (gauge) this.#gauging.step(gauge, 1 / perSecond, SOLVER_STEPS / parts);
      else box2d.b2World_Step(world, 1 / perSecond, SOLVER_STEPS / parts);
      reader.appendTouches(this.#touches, this.#slotByIndex);
      if (pushes) reader.forEachDynamicBody(this.#raw, this.#takeMotion);
    }
    if (!pushes) reader.forEachDynamicBody(this.#raw, this.#takeMotion);
  }

  /** Goes back to where the last substep began, in a new world: the old one may hold NaNs. */
  #rewind(cures: ReadonlyMap<number, Cure>): void {
    restoreHeap(this.#runtime.box2d, this.#runtime.base);
    this.#bodyCount = this.#bouncyCount = 0;
    this.setGravity(this.#gravity);
    for (const tracked of this.#bySlot) {
      if (!tracked) continue;
      const { slot, definition } = tracked;
      const cure = cures.get(slot);
      this.addBody(slot, definition, cure?.motion ?? startOf(tracked));
      this.#setInertiaScale(slot, (cure ?? tracked).inertiaScale);
    }
    this.#joints.makeAgain();
  }

  /** Takes the substep again for as long as that cures a torn lever. */
  #solveLevers(traced: boolean, between?: BetweenPasses, gauge?: Gauge): void {
    if (!traced) this.#noteWaypoints(0, 1);
    const forget = gauge?.mark();
    this.#solve(traced, between, gauge);
    const cures = findCures([...this.#levers.values()].flat(), this.#bySlot);
    if (!cures) return;
    forget?.();
    this.#rewind(cures);
    this.#solveLevers(traced, between, gauge);
  }

  substep(traced = false, between?: BetweenPasses, gauge?: Gauge): void {
    if (this.#levers.size === 0) this.#solve(traced, between, gauge);
    else this.#solveLevers(traced, between, gauge);
    this.#moves.length = 0;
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
      joints: copyRecords(this.#joints.records),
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
      joints: copyRecords(),
      levers: new Map(),
    });
    engine.setGravity(gravity);
    return engine;
  };
}
