import { shapePointCount } from '../../geometry/shape';
import { Attachments } from './attachments';
import { CopyIndex } from './copy-index';
import { Table } from './table';
import type { Force } from '../model/forces';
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
  readonly forces: Table<Force>;
  readonly copies: CopyIndex;
  points = 0;
  private readonly sensorIds = new Set<string>();
  private readonly jointsByBody: Attachments<Joint>;
  private readonly forcesByBody: Attachments<Force>;

  constructor({ version: _version, bodies, joints, emitters, forces, ...settings }: Scene) {
    this.settings = settings;
    this.bodies = new Table(bodies);
    this.joints = new Table(joints);
    this.emitters = new Table(emitters);
    this.forces = new Table(forces);
    this.copies = new CopyIndex(this.bodies);
    for (const body of bodies) this.reindexTemplate(undefined, body);
    for (const emitter of emitters) this.reindexTemplate(undefined, emitter.body);
    this.jointsByBody = new Attachments(joints, jointBodies);
    this.forcesByBody = new Attachments(forces, ({ body }) => [body]);
  }

  toScene(): Scene {
    return {
      version: 1,
      ...this.settings,
      bodies: this.bodies.list(),
      joints: this.joints.list(),
      emitters: this.emitters.list(),
      forces: this.forces.list(),
    };
  }

  /** Bodies, attached sensors and emitters share one set of ids. */
  hasId(id: string): boolean {
    return this.bodies.has(id) || this.emitters.has(id) || this.sensorIds.has(id);
  }

  jointIdsOf(bodyId: string): string[] {
    return this.jointsByBody.idsOf(bodyId);
  }

  forceIdsOf(bodyId: string): string[] {
    return this.forcesByBody.idsOf(bodyId);
  }

  setBody(id: string, body: Body | undefined, before?: string): void {
    const old = this.bodies.get(id);
    this.reindexTemplate(old, body);
    this.copies.replace(old, body, before);
    if (body) this.bodies.put(body, before);
    else this.bodies.delete(id);
  }

  setEmitter(id: string, emitter: Emitter | undefined, before?: string): void {
    this.reindexTemplate(this.emitters.get(id)?.body, emitter?.body);
    if (emitter) this.emitters.put(emitter, before);
    else this.emitters.delete(id);
  }

  setJoint(id: string, joint: Joint | undefined, before?: string): void {
    this.jointsByBody.replace(this.joints.get(id), joint);
    if (joint) this.joints.put(joint, before);
    else this.joints.delete(id);
  }

  setForce(id: string, force: Force | undefined, before?: string): void {
    this.forcesByBody.replace(this.forces.get(id), force);
    if (force) this.forces.put(force, before);
    else this.forces.delete(id);
  }

  private reindexTemplate(old: BodyTemplate | undefined, now: BodyTemplate | undefined): void {
    this.points += (now ? templatePointCount(now) : 0) - (old ? templatePointCount(old) : 0);
    for (const { id } of old?.sensors ?? []) this.sensorIds.delete(id);
    for (const { id } of now?.sensors ?? []) this.sensorIds.add(id);
  }
}
