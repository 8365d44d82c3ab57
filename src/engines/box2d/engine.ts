import type { FilterBits } from '../../filters/types';
import type { Vec } from '../../geometry/types';
import { isSame } from '../../scene/model/same';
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
import { paginate, type Page } from '../pages';
import type { Box2DBody } from './body';
import { Gauging } from './gauging';
import { restoreHeap, saveHeap, type HeapImage } from './heap-image';
import { copyRecords, HeldJoints, type JointRecords } from './held-joints';
import { findCures, leversOf, type Cure, type Lever } from './lever';
import { PIXELS_PER_UNIT, type Box2D } from './module';
import { Motions } from './motions';
import { steer, type Move } from './platform';
import { pullOverPulleys } from './pulley';
import { createRuntime, MOST_BODIES_FOR_FINE_PASSES, SOLVER_STEPS, type Runtime } from './runtime';
import { Box2DSleep } from './sleep';
import { TouchList } from './touch-list';
import { startOf, Tracked } from './tracked';

/** What a snapshot holds. */
interface Contents {
  readonly substeps: number;
  readonly gravity: Vec;
  readonly sleeps: boolean;
  readonly image: HeapImage;
  /** By slot. Their numbers are those below. */
  readonly bodies: readonly Page<Tracked | undefined>[];
  readonly numbers: Float64Array;
  readonly joints: JointRecords;
  readonly levers: ReadonlyMap<string, readonly Lever[]>;
}

const BYTES_PER_RECORD = 400;
const BYTES_PER_REFERENCE = 8;
const BYTES_PER_SHAPE_ID = 64;

function bytesOf({ body }: Tracked): number {
  return 2 * BYTES_PER_RECORD + body.shapes.length * BYTES_PER_SHAPE_ID;
}

function snapshotOf(runtime: Runtime, contents: Contents): EngineSnapshot {
  const { image, bodies, numbers, joints } = contents;
  const records = joints.held.size + joints.pulleyRopes.size + joints.parted.size + 1;
  return {
    bytes: numbers.byteLength + records * BYTES_PER_RECORD + 2 * image.length * BYTES_PER_REFERENCE,
    shared: [...image.filter((page) => page !== undefined), ...bodies],
    restore() {
      restoreHeap(runtime.box2d, runtime.base, image);
      return new Box2DEngine(runtime, contents);
    },
  };
}

class Box2DEngine implements Engine {
  readonly passes = SOLVER_STEPS;
  sleep: Box2DSleep | undefined;
  readonly #runtime: Runtime;
  readonly #substepsPerSecond: number;
  readonly #bySlot: (Tracked | undefined)[] = [];
  /** By Box2D's index. An entry may be stale, but only while Box2D has no such body. */
  readonly #slotByIndex: number[] = [];
  /** Likewise, by the index of a shape. */
  readonly #slotByShape: number[] = [];
  readonly #motions: Motions;
  readonly #joints: HeldJoints;
  readonly #gauging: Gauging;
  /** Of each pass of the substep but the last, whose touches are still in the heap. */
  readonly #earlierTouches = new TouchList();
  /** The sets that the last pass put to sleep. Null while the heap holds no pass's touches. */
  #justAsleep: readonly number[] | null = null;
  /** By the joint's id, for the joints that have any. */
  readonly #levers: Map<string, readonly Lever[]>;
  /** Of the substep that is next, or under way. */
  readonly #moves: Move[] = [];
  /** As it was made or last saved. The next snapshot shares what has not changed since. */
  #saved: Contents;
  #gravity: Vec;
  #counts = { bodies: 0, bouncy: 0, conveyors: 0 };

  constructor(runtime: Runtime, contents: Contents) {
    const [bodies, slotByIndex] = [this.#bySlot, this.#slotByIndex];
    this.#runtime = runtime;
    this.#saved = contents;
    this.#substepsPerSecond = contents.substeps * STEPS_PER_SECOND;
    this.#gravity = contents.gravity;
    this.#motions = new Motions(runtime, bodies, slotByIndex, contents.numbers);
    this.#joints = new HeldJoints(runtime, bodies, contents.joints, (slot) =>
      this.sleep?.wake(slot),
    );
    this.#gauging = new Gauging(
      runtime,
      bodies,
      slotByIndex,
      this.#slotByShape,
      this.#joints.records,
    );
    this.#levers = new Map(contents.levers);
    if (contents.sleeps) this.sleep = new Box2DSleep(runtime, bodies, slotByIndex, this.#motions);
    for (const saved of contents.bodies.flatMap(({ items }) => items)) {
      if (saved) this.#track(saved.slot, saved.body, saved.definition);
    }
  }

  #track(slot: number, body: Box2DBody, definition: EngineBody): void {
    const tracked = (this.#bySlot[slot] = new Tracked(this.#motions, slot, body, definition));
    this.#slotByIndex[body.id.index1 - 1] = slot;
    for (const shape of body.shapes) this.#slotByShape[shape.index1 - 1] = slot;
    this.#count(tracked, 1);
  }

  #count({ definition }: Tracked, change: 1 | -1): void {
    this.#counts.bodies += change;
    if (definition.restitution > 0) this.#counts.bouncy += change;
    if (definition.surfaceSpeed) this.#counts.conveyors += change;
  }

  addBody(slot: number, definition: EngineBody, motion: Readonly<Motion>): void {
    const body = this.#runtime.builder.create(definition, motion);
    // Of the disc with the same mass and inertia.
    const radiusSquared = (2 * definition.inertia) / definition.mass;
    const bulletSpeedSquared = definition.static
      ? Infinity
      : radiusSquared * this.#substepsPerSecond * this.#substepsPerSecond;
    const still = definition.static && !definition.platform;
    this.#track(slot, body, definition);
    this.#motions.add(
      slot,
      still ? { ...motion, vx: 0, vy: 0, spin: 0 } : motion,
      bulletSpeedSquared,
    );
    this.sleep?.admit(this.#bySlot[slot]!, this.#gravity);
  }

  removeBody(slot: number): void {
    const tracked = this.#bySlot[slot]!;
    this.#runtime.box2d.b2DestroyBody(tracked.body.id);
    this.#bySlot[slot] = undefined;
    this.#count(tracked, -1);
    this.#justAsleep = null;
  }

  setFilter(slot: number, filter: FilterBits): void {
    const tracked = this.#bySlot[slot]!;
    this.#runtime.builder.setFilter(tracked.body, filter);
    const definition = { ...tracked.definition, filter };
    this.#bySlot[slot] = new Tracked(this.#motions, slot, tracked.body, definition);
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
    this.#motions.setInertiaScale(slot, scale);
  }

  setGravity([x, y]: Vec): void {
    const { box2d, world } = this.#runtime;
    const gravity = new box2d.b2Vec2(x / PIXELS_PER_UNIT, y / PIXELS_PER_UNIT);
    box2d.b2World_SetGravity(world, gravity);
    gravity.delete();
    if (isSame(this.#gravity, [x, y])) return;
    this.#gravity = [x, y];
    this.#admitAll();
  }

  allowSleep(allowed: boolean): void {
    if (allowed === (this.sleep !== undefined)) return;
    const runtime = this.#runtime;
    runtime.box2d.b2World_EnableSleeping(runtime.world, allowed);
    this.sleep = allowed
      ? new Box2DSleep(runtime, this.#bySlot, this.#slotByIndex, this.#motions)
      : undefined;
    this.#admitAll();
  }

  #admitAll(): void {
    for (const tracked of this.#bySlot) if (tracked) this.sleep?.admit(tracked, this.#gravity);
  }

  setVelocity(slot: number, vx: number, vy: number, spin: number, steady = false): void {
    if (!steady) this.sleep?.wake(slot);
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
    this.#motions.setVelocity(slot, vx, vy, spin);
  }

  moveBody(slot: number, to: Readonly<Motion>): void {
    const { x, y, angle } = this.#bySlot[slot]!;
    this.#moves.push({ slot, from: { x, y, angle }, to });
  }

  readMotion(slot: number, into: Motion): void {
    this.#motions.read(slot, into);
  }

  /** For platforms and pulleys, which act once the substep has begun. */
  readonly #inSubstep: Pick<Engine, 'setVelocity'> = {
    setVelocity: (slot, vx, vy, spin) => {
      this.#motions.join(slot);
      this.setVelocity(slot, vx, vy, spin);
    },
  };

  #solve(traced: boolean, between?: BetweenPasses, gauge?: Gauge): void {
    const { box2d, world, reader } = this.#runtime;
    const { pulleyRopes } = this.#joints.records;
    const [motions, rate] = [this.#motions, this.#substepsPerSecond];
    const gains = this.#counts.bouncy > 0 || pulleyRopes.size > 0 || this.#moves.length > 0;
    const fine =
      between !== undefined || (gains && this.#counts.bodies <= MOST_BODIES_FOR_FINE_PASSES);
    const parts = fine ? SOLVER_STEPS : 1;
    const perSecond = rate * parts;
    const pushes = between !== undefined || pulleyRopes.size > 0;
    // A lever that tears needs every body's start.
    motions.begin(traced ? parts : Math.min(1, this.#levers.size), pushes ? perSecond : rate);
    this.#earlierTouches.clear();
    this.#joints.beginSubstep(1 / rate);
    for (let part = 0; part < parts; part++) {
      if (traced && part > 0) motions.noteWaypoint(part, pushes ? 0 : part / perSecond);
      for (const move of this.#moves) steer(move, part, parts, rate, this.#inSubstep);
      if (part > 0) between?.(part);
      for (const [id, rope] of pulleyRopes) {
        const impulse = pullOverPulleys(rope, this.#bySlot, 1 / perSecond, this.#inSubstep, gauge);
        gauge?.addTension(id, impulse);
      }
      if (gauge) this.#gauging.step(gauge, 1 / perSecond, SOLVER_STEPS / parts);
      else box2d.b2World_Step(world, 1 / perSecond, SOLVER_STEPS / parts);
      const asleep = (this.#justAsleep = this.sleep ? reader.setsJustAsleep() : []);
      const isLast = part === parts - 1;
      if (!isLast) reader.appendTouches(this.#earlierTouches, this.#slotByShape, asleep);
      motions.readAsleep(asleep);
      if (pushes || isLast) motions.readAwake();
    }
  }

  /** Goes back to where the last substep began, in a new world: the old one may hold NaNs. */
  #rewind(cures: ReadonlyMap<number, Cure>): void {
    const { box2d, base, world } = this.#runtime;
    restoreHeap(box2d, base);
    this.#counts = { bodies: 0, bouncy: 0, conveyors: 0 };
    this.setGravity(this.#gravity);
    box2d.b2World_EnableSleeping(world, this.sleep !== undefined);
    for (const tracked of this.#bySlot) {
      if (!tracked) continue;
      const { slot, definition, inertiaScale } = tracked;
      const cure = cures.get(slot);
      this.addBody(slot, definition, cure?.motion ?? startOf(tracked));
      this.#setInertiaScale(slot, cure?.inertiaScale ?? inertiaScale);
    }
    this.#joints.makeAgain();
  }

  /** Takes the substep again for as long as that cures a torn lever. */
  #solveLevers(traced: boolean, between?: BetweenPasses, gauge?: Gauge): void {
    const forget = gauge?.mark();
    this.#solve(traced, between, gauge);
    const cures = findCures([...this.#levers.values()].flat(), this.#bySlot);
    if (!cures) return;
    forget?.();
    this.#rewind(cures);
    this.#solveLevers(traced, between, gauge);
  }

  substep(traced = false, between?: BetweenPasses, gauge?: Gauge): void {
    if (this.#counts.conveyors > 0) this.sleep?.keepConveyedAwake(this.#slotByShape);
    if (this.#levers.size === 0) this.#solve(traced, between, gauge);
    else this.#solveLevers(traced, between, gauge);
    this.#moves.length = 0;
  }

  pathOf(slot: number): readonly Motion[] {
    return this.#bySlot[slot]!.path;
  }

  forEachTouch(visit: TouchVisitor): void {
    if (!this.#justAsleep) return;
    this.#earlierTouches.forEach(visit);
    this.#runtime.reader.forEachTouch(this.#slotByShape, this.#justAsleep, visit);
  }

  save(): EngineSnapshot {
    const { box2d, base } = this.#runtime;
    const { substeps, image, bodies } = this.#saved;
    this.#saved = {
      substeps,
      gravity: this.#gravity,
      sleeps: this.sleep !== undefined,
      image: saveHeap(box2d, base, image),
      bodies: paginate(this.#bySlot, bytesOf, bodies),
      numbers: this.#motions.values.slice(),
      joints: copyRecords(this.#joints.records),
      levers: new Map(this.#levers),
    };
    return snapshotOf(this.#runtime, this.#saved);
  }
}

/** The factory takes the module over. */
export function createBox2DFactory(box2d: Box2D): EngineFactory {
  const runtime = createRuntime(box2d);
  return ({ gravity, substeps, sleep = false }) => {
    restoreHeap(box2d, runtime.base);
    const engine = new Box2DEngine(runtime, {
      substeps,
      gravity,
      sleeps: false,
      image: [],
      bodies: [],
      numbers: new Float64Array(),
      joints: copyRecords(),
      levers: new Map(),
    });
    engine.setGravity(gravity);
    engine.allowSleep(sleep);
    return engine;
  };
}
