import { shapePointCount } from '../../geometry/shape';
import { Table } from './table';
import type { Body, BodyTemplate, Emitter, Joint, Scene, Settings } from '../model/types';

export function templatePointCount({ shape, sensors }: BodyTemplate): number {
  return sensors.reduce(
    (sum, sensor) => sum + shapePointCount(sensor.shape),
    shapePointCount(shape),
  );
}

function jointBodies({ a, b }: Joint): string[] {
  return b === undefined ? [a] : [a, b];
}

/** A scene opened up for change, with the indexes that edits need. It checks nothing itself. */
export class Draft {
  settings: Settings;
  readonly bodies: Table<Body>;
  readonly joints: Table<Joint>;
  readonly emitters: Table<Emitter>;
  points = 0;
  private readonly sensorIds = new Set<string>();
  private readonly jointIds = new Map<string, Set<string>>();

  constructor({ version: _version, bodies, joints, emitters, ...settings }: Scene) {
    this.settings = settings;
    this.bodies = new Table(bodies);
    this.joints = new Table(joints);
    this.emitters = new Table(emitters);
    for (const body of bodies) this.reindexTemplate(undefined, body);
    for (const emitter of emitters) this.reindexTemplate(undefined, emitter.body);
    for (const joint of joints) this.reindexJoint(undefined, joint);
  }

  toScene(): Scene {
    return {
      version: 1,
      ...this.settings,
      bodies: this.bodies.list(),
      joints: this.joints.list(),
      emitters: this.emitters.list(),
    };
  }

  /** Bodies, attached sensors and emitters share one set of ids. */
  hasId(id: string): boolean {
    return this.bodies.has(id) || this.emitters.has(id) || this.sensorIds.has(id);
  }

  /** Sorted, so that the order does not depend on how the draft came to be. */
  jointIdsOf(bodyId: string): string[] {
    return [...(this.jointIds.get(bodyId) ?? [])].sort();
  }

  setBody(id: string, body: Body | undefined, before?: string): void {
    this.reindexTemplate(this.bodies.get(id), body);
    if (body) this.bodies.put(body, before);
    else this.bodies.delete(id);
  }

  setEmitter(id: string, emitter: Emitter | undefined, before?: string): void {
    this.reindexTemplate(this.emitters.get(id)?.body, emitter?.body);
    if (emitter) this.emitters.put(emitter, before);
    else this.emitters.delete(id);
  }

  setJoint(id: string, joint: Joint | undefined, before?: string): void {
    this.reindexJoint(this.joints.get(id), joint);
    if (joint) this.joints.put(joint, before);
    else this.joints.delete(id);
  }

  private reindexTemplate(old: BodyTemplate | undefined, now: BodyTemplate | undefined): void {
    this.points += (now ? templatePointCount(now) : 0) - (old ? templatePointCount(old) : 0);
    for (const { id } of old?.sensors ?? []) this.sensorIds.delete(id);
    for (const { id } of now?.sensors ?? []) this.sensorIds.add(id);
  }

  private reindexJoint(old: Joint | undefined, now: Joint | undefined): void {
    for (const bodyId of old ? jointBodies(old) : []) {
      const ids = this.jointIds.get(bodyId)!;
      ids.delete(old!.id);
      if (ids.size === 0) this.jointIds.delete(bodyId);
    }
    for (const bodyId of now ? jointBodies(now) : []) {
      this.jointIds.set(bodyId, (this.jointIds.get(bodyId) ?? new Set<string>()).add(now!.id));
    }
  }
}
