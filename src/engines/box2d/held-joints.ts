import { vecDistance } from '../../geometry/vec';
import type { Drive, EngineJoint, SlotPairs } from '../engine';
import type { JointOf } from '../joint-geometry';
import type { Box2DBody } from './body';
import type { JointEnd } from './joint';
import type { JointId } from './module';
import type { Runtime } from './runtime';
import { anchorOf, inverseInertiaOf, type Bodies } from './tracked';

interface Held {
  readonly handle: JointId;
  readonly joint: EngineJoint;
  readonly drive?: Drive;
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
  /** For each pin with limits, the angle that Box2D counts it from. NaN until it is set. */
  readonly centres: Map<string, number>;
  /** The ropes that Box2D holds, which are those with no pulleys. */
  readonly ropes: Set<string>;
  readonly pulleyRopes: Map<string, JointOf<'rope'>>;
  readonly parted: Map<number, Parted>;
}

export function copyRecords(records?: JointRecords): JointRecords {
  return {
    held: new Map(records?.held),
    centres: new Map(records?.centres),
    ropes: new Set(records?.ropes),
    pulleyRopes: new Map(records?.pulleyRopes),
    parted: new Map(records?.parted),
  };
}

/** The joints of one engine. */
export class HeldJoints {
  readonly records: JointRecords;
  readonly #runtime: Runtime;
  readonly #bodies: Bodies;

  constructor(runtime: Runtime, bodies: Bodies, records: JointRecords) {
    this.#runtime = runtime;
    this.#bodies = bodies;
    this.records = copyRecords(records);
  }

  #end(slot: number | undefined): JointEnd {
    if (slot === undefined) return { id: this.#runtime.ground, inverseInertia: 0 };
    const tracked = this.#bodies[slot]!;
    return { id: tracked.body.id, inverseInertia: inverseInertiaOf(tracked) };
  }

  add(id: string, joint: EngineJoint, drive: Drive = 1): void {
    const { held, centres, ropes, pulleyRopes } = this.records;
    if (joint.type === 'rope' && joint.pulleys.length > 0) {
      pulleyRopes.set(id, joint);
      return;
    }
    const handle = this.#runtime.joints.create(joint, this.#end(joint.a), this.#end(joint.b));
    held.set(id, { handle, joint });
    if (joint.type === 'pin' && joint.limits) centres.set(id, NaN);
    if (joint.type === 'rope' && joint.length > 0) ropes.add(id);
    if ('motor' in joint && joint.motor) this.setDrive(id, drive);
  }

  remove(id: string): void {
    const { held, centres, ropes, pulleyRopes } = this.records;
    if (pulleyRopes.delete(id)) return;
    this.#runtime.joints.destroy(held.get(id)!.handle);
    held.delete(id);
    centres.delete(id);
    ropes.delete(id);
  }

  setDrive(id: string, drive: Drive): void {
    const held = this.records.held.get(id)!;
    if (held.drive === drive) return;
    this.#runtime.joints.setDrive(held.handle, held.joint as JointOf<'pin' | 'slider'>, drive);
    this.records.held.set(id, { ...held, drive });
  }

  /** Box2D counts no turns, so each pin is kept within a radian of the angle that it counts from. */
  #followLimits(): void {
    const { held, centres } = this.records;
    for (const [id, centre] of centres) {
      const { handle, joint } = held.get(id) as Held & { joint: JointOf<'pin'> };
      const angleB = joint.b === undefined ? 0 : this.#bodies[joint.b]!.angle;
      const turned = this.#bodies[joint.a]!.angle - angleB - joint.restAngle!;
      if (Math.abs(turned - centre) < 1) continue;
      this.#runtime.joints.centreLimits(handle, joint, turned);
      centres.set(id, turned);
    }
  }

  /** Box2D's limit has a least length too, which would stop a body that flies through its anchor. */
  #slackenRopes(): void {
    for (const id of this.records.ropes) {
      const { handle, joint } = this.records.held.get(id) as Held & { joint: JointOf<'rope'> };
      const onA = anchorOf(this.#bodies, joint.a, joint.anchorA).point;
      const onB = anchorOf(this.#bodies, joint.b, joint.anchorB).point;
      this.#runtime.joints.setRopeHolding(handle, vecDistance(onA, onB) > joint.length / 2);
    }
  }

  beginSubstep(): void {
    this.#followLimits();
    this.#slackenRopes();
  }

  setApart(pairs: SlotPairs): void {
    const { parted } = this.records;
    for (const [key, { handle, slots, bodies }] of parted) {
      const alive = slots.every((slot, end) => this.#bodies[slot]?.body === bodies[end]);
      if (alive && pairs.has(key)) continue;
      if (alive) this.#runtime.joints.destroy(handle);
      parted.delete(key);
    }
    for (const [key, slots] of pairs) {
      if (parted.has(key)) continue;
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
