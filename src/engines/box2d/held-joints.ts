import type { Pose } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import type { Drive, EngineJoint, SlotPairs } from '../engine';
import { motorSpeed, travelOf, type JointOf } from '../joint-geometry';
import type { Box2DBody } from './body';
import type { JointEnd } from './joint';
import type { JointId } from './module';
import type { Runtime } from './runtime';
import { anchorOf, inverseInertiaOf, type Bodies } from './tracked';

interface Held {
  readonly handle: JointId;
  readonly joint: EngineJoint;
  readonly drive: Drive;
  /** For a pin with limits, the angle that Box2D counts it from, once that is set. */
  readonly centre?: number;
}

interface Parted {
  readonly handle: JointId;
  readonly slots: readonly [number, number];
  /** A body takes its joints with it, so the handle is dead once a slot holds another. */
  readonly bodies: readonly Box2DBody[];
}

/** What the heap does not hold of the joints. Its records are never changed, only replaced. */
export interface JointRecords {
  readonly held: Map<string, Held>;
  /** The ids of those that need looking at before each substep. */
  readonly tended: Set<string>;
  readonly pulleyRopes: Map<string, JointOf<'rope'>>;
  readonly parted: Map<number, Parted>;
}

export function copyRecords(records?: JointRecords): JointRecords {
  return {
    held: new Map(records?.held),
    tended: new Set(records?.tended),
    pulleyRopes: new Map(records?.pulleyRopes),
    parted: new Map(records?.parted),
  };
}

/** The joints of one engine. */
export class HeldJoints {
  readonly records: JointRecords;
  readonly #runtime: Runtime;
  readonly #bodies: Bodies;
  readonly #wake: (slot: number) => void;

  constructor(
    runtime: Runtime,
    bodies: Bodies,
    records: JointRecords,
    wake: (slot: number) => void,
  ) {
    this.#wake = wake;
    this.#runtime = runtime;
    this.#bodies = bodies;
    this.records = copyRecords(records);
  }

  #end(slot: number | undefined): JointEnd {
    if (slot === undefined) return { id: this.#runtime.ground, inverseInertia: 0 };
    const tracked = this.#bodies[slot]!;
    return { id: tracked.body.id, inverseInertia: inverseInertiaOf(tracked) };
  }

  #pose(slot: number | undefined): Pose {
    const { x = 0, y = 0, angle = 0 } = slot === undefined ? {} : this.#bodies[slot]!;
    return { position: [x, y], angle };
  }

  #wakeEnds({ a, b }: Pick<EngineJoint, 'a' | 'b'>): void {
    this.#wake(a);
    if (b !== undefined) this.#wake(b);
  }

  add(id: string, joint: EngineJoint, drive: Drive = 1): void {
    this.#wakeEnds(joint);
    const { held, tended, pulleyRopes } = this.records;
    if (joint.type === 'rope' && joint.pulleys.length > 0) {
      pulleyRopes.set(id, joint);
      return;
    }
    const handle = this.#runtime.joints.create(joint, this.#end(joint.a), this.#end(joint.b));
    held.set(id, { handle, joint, drive });
    if (joint.type === 'rope' ? joint.length > 0 : 'motor' in joint || 'limits' in joint)
      tended.add(id);
  }

  remove(id: string): void {
    const { held, tended, pulleyRopes } = this.records;
    this.#wakeEnds(pulleyRopes.get(id) ?? held.get(id)!.joint);
    if (pulleyRopes.delete(id)) return;
    this.#runtime.joints.destroy(held.get(id)!.handle);
    held.delete(id);
    tended.delete(id);
  }

  setDrive(id: string, drive: Drive): void {
    const { held } = this.records;
    const old = held.get(id)!;
    if (old.drive === drive) return;
    this.#wakeEnds(old.joint);
    held.set(id, { ...old, drive });
  }

  /** Box2D's limit has a least length too, which would stop a body that flies through its anchor. */
  #tendRope(handle: JointId, { a, b, anchorA, anchorB, length }: JointOf<'rope'>): void {
    const [onA, onB] = [anchorOf(this.#bodies, a, anchorA), anchorOf(this.#bodies, b, anchorB)];
    this.#runtime.joints.setRopeHolding(handle, vecDistance(onA.point, onB.point) > length / 2);
  }

  #tendTravel(id: string, held: Held, joint: JointOf<'pin' | 'slider'>, seconds: number): void {
    const { joints } = this.#runtime;
    const { handle, drive, centre = Infinity } = held;
    const travel = travelOf(joint, this.#pose(joint.a), this.#pose(joint.b));
    if (joint.motor) {
      const speed = drive === 0 ? null : motorSpeed(joint, drive, travel, seconds);
      joints.setMotor(handle, joint.type, speed);
      // A motor that runs keeps its bodies awake, however slowly. A brake does not.
      if (drive * joint.motor.speed !== 0) this.#wakeEnds(joint);
    }
    // Box2D counts no turns, so a pin is kept within a radian of the angle that it counts from.
    if (joint.type === 'pin' && joint.limits && Math.abs(travel - centre) > 1) {
      joints.centreLimits(handle, joint, travel);
      this.records.held.set(id, { ...held, centre: travel });
    }
  }

  beginSubstep(seconds: number): void {
    for (const id of this.records.tended) {
      const held = this.records.held.get(id)!;
      const { handle, joint } = held;
      if (joint.type === 'rope') this.#tendRope(handle, joint);
      else this.#tendTravel(id, held, joint as JointOf<'pin' | 'slider'>, seconds);
    }
  }

  setApart(pairs: SlotPairs): void {
    const { parted } = this.records;
    for (const [key, { handle, slots, bodies }] of parted) {
      const alive = slots.every((slot, end) => this.#bodies[slot]?.body === bodies[end]);
      if (alive && pairs.has(key)) continue;
      if (alive) {
        slots.forEach(this.#wake);
        this.#runtime.joints.destroy(handle);
      }
      parted.delete(key);
    }
    for (const [key, slots] of pairs) {
      if (parted.has(key)) continue;
      slots.forEach(this.#wake);
      const bodies = slots.map((slot) => this.#bodies[slot]!.body);
      parted.set(key, {
        handle: this.#runtime.joints.part(bodies[0]!.id, bodies[1]!.id),
        slots,
        bodies,
      });
    }
  }

  /** In a new world, once it has the bodies. */
  makeAgain(): void {
    const { held, parted } = this.records;
    for (const [id, { joint, drive }] of held) this.add(id, joint, drive);
    this.setApart(new Map(Array.from(parted, ([key, { slots }]) => [key, slots])));
  }
}
