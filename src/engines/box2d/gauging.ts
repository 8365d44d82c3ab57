import type { Vec } from '../../geometry/types';
import { vecDot, vecLength, vecSub } from '../../geometry/vec';
import type { EngineJoint, Gauge } from '../engine';
import { copyBaseImage, restoreHeap } from './heap-image';
import type { RawMotion } from './heap-reader';
import type { JointRecords } from './held-joints';
import { PIXELS_PER_UNIT, type JointId } from './module';
import type { Runtime } from './runtime';
import { TouchList } from './touch-list';
import { anchorOf, type Bodies } from './tracked';

/** Box2D's units a second. Nothing is this fast, so nothing bounces. */
const NO_BOUNCE = 1e30;

/** Tells a gauge of the impulses in each pass of Box2D's solver. */
export class Gauging {
  readonly #runtime: Runtime;
  readonly #bodies: Bodies;
  readonly #slotByIndex: readonly number[];
  readonly #slotByShape: readonly number[];
  readonly #joints: JointRecords;
  readonly #touches = new TouchList();
  readonly #raw: RawMotion = { body: 0, x: 0, y: 0, cos: 1, sin: 0, vx: 0, vy: 0, spin: 0 };

  constructor(
    runtime: Runtime,
    bodies: Bodies,
    slotByIndex: readonly number[],
    slotByShape: readonly number[],
    joints: JointRecords,
  ) {
    this.#runtime = runtime;
    this.#bodies = bodies;
    this.#slotByIndex = slotByIndex;
    this.#slotByShape = slotByShape;
    this.#joints = joints;
  }

  /**
   * Does what `b2World_Step` does. Box2D keeps only the impulses of its last pass, so each earlier
   * one is read from a rehearsal that stops there, after which the heap is put back.
   */
  step(gauge: Gauge, seconds: number, passes: number): void {
    const { box2d, world } = this.#runtime;
    const each = seconds / passes;
    const image = passes > 1 ? copyBaseImage(box2d) : undefined;
    this.#readDrag(gauge, each);
    for (let taken = 1; taken < passes; taken++) {
      // Bounces come after the last pass.
      box2d.b2World_SetRestitutionThreshold(world, NO_BOUNCE);
      box2d.b2World_Step(world, taken * each, taken);
      this.#readPass(gauge, each);
      this.#readDrag(gauge, each);
      restoreHeap(box2d, image!);
    }
    box2d.b2World_Step(world, seconds, passes);
    this.#readPass(gauge, each);
  }

  /** Of the pass that is next, which divides each velocity by 1 + drag × time. */
  #readDrag(gauge: Gauge, seconds: number): void {
    this.#runtime.reader.forEachDynamicBody(this.#raw, ({ body, vx, vy }) => {
      const { slot, definition } = this.#bodies[this.#slotByIndex[body]!]!;
      if (definition.static || definition.airDrag === 0) return;
      const kept = 1 / (1 + definition.airDrag * seconds);
      const scale = (kept - 1) * definition.mass * PIXELS_PER_UNIT;
      gauge.add(slot, 'drag', vx * scale, vy * scale);
    });
  }

  #readPass(gauge: Gauge, seconds: number): void {
    this.#touches.clear();
    const { reader } = this.#runtime;
    // A sleeping contact keeps the impulses of its last pass, which held its bodies at rest.
    reader.appendTouches(this.#touches, this.#slotByShape, reader.sleepingSets(), true);
    for (const { a, b, normalX, normalY, pressing, rubbing } of this.#touches.records()) {
      gauge.add(a, 'normal', -normalX * pressing, -normalY * pressing);
      gauge.add(b, 'normal', normalX * pressing, normalY * pressing);
      gauge.add(a, 'friction', -normalY * rubbing, normalX * rubbing);
      gauge.add(b, 'friction', normalY * rubbing, -normalX * rubbing);
    }
    for (const [id, { handle, joint }] of this.#joints.held) {
      const { a, b } = joint;
      if (!gauge.reads(a) && (b === undefined || !gauge.reads(b))) continue;
      const impulse = this.#impulseOnA(handle, joint, seconds);
      gauge.add(a, 'tension', ...impulse);
      if (b !== undefined) gauge.add(b, 'tension', -impulse[0], -impulse[1]);
      gauge.addTension(id, this.#pushes(joint, impulse) ? -vecLength(impulse) : vecLength(impulse));
    }
  }

  #impulseOnA(handle: JointId, { a }: EngineJoint, seconds: number): Vec {
    const { box2d } = this.#runtime;
    // Box2D gives the force on its own second body, which may be either of ours.
    const second = this.#slotByIndex[box2d.b2Joint_GetBodyB(handle).index1 - 1];
    const scale = (second === a ? seconds : -seconds) * PIXELS_PER_UNIT;
    const force = box2d.b2Joint_GetConstraintForce(handle);
    const impulse: Vec = [force.x * scale, force.y * scale];
    force.delete();
    return impulse;
  }

  #pushes(joint: EngineJoint, impulseOnA: Vec): boolean {
    if (joint.type !== 'rod' || joint.length === 0) return false;
    const onA = anchorOf(this.#bodies, joint.a, joint.anchorA);
    const onB = anchorOf(this.#bodies, joint.b, joint.anchorB);
    return vecDot(impulseOnA, vecSub(onB.point, onA.point)) < 0;
  }
}
