import Matter from 'matter-js';
import type { FilterBits } from '../../filters/types';
import type { Vec } from '../../geometry/types';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import type { EngineBody, EngineJoint, Motion } from '../engine';
import { createBody, setBodyFilter } from './body';
import { createConstraint } from './joint';
import { withPortableMath } from './portable-math';

export interface BodyRecord {
  readonly definition: EngineBody;
  readonly body: Matter.Body;
}

export interface JointRecord {
  readonly definition: EngineJoint;
  readonly constraint: Matter.Constraint;
}

/** The slot of a body that has been removed. Matter keeps its pairs until the next update. */
export const NO_SLOT = -1;

export function slotOf(body: Matter.Body): number {
  return (body.plugin as { slot: number }).slot;
}

/**
 * A Matter engine and what is in it, by slot and id. Matter's own lists are made again from the
 * maps before an update, because Composite.remove searches and shifts a list for each body.
 * Results depend on the order of Matter's ids, which is the order of the maps, and not on their values.
 */
export class MatterWorld {
  readonly engine = Matter.Engine.create();
  readonly bodies = new Map<number, BodyRecord>();
  readonly joints = new Map<string, JointRecord>();
  readonly substeps: number;
  /** Whether Matter's lists are behind the maps. */
  modified = false;

  constructor(substeps: number) {
    this.substeps = substeps;
  }

  /** Of parts. With sleeping off, an update leaves only those that touch. */
  get pairs(): Matter.Pair[] {
    return this.engine.pairs.list;
  }

  body(slot: number): Matter.Body {
    return this.bodies.get(slot)!.body;
  }

  addBody(slot: number, definition: EngineBody, motion: Readonly<Motion>): void {
    const body = withPortableMath(() => createBody(definition, motion, this.substeps));
    body.plugin = { slot };
    this.bodies.set(slot, { definition, body });
    this.modified = true;
  }

  removeBody(slot: number): void {
    this.body(slot).plugin = { slot: NO_SLOT };
    this.bodies.delete(slot);
    this.modified = true;
  }

  setFilter(slot: number, filter: FilterBits): void {
    const { definition, body } = this.bodies.get(slot)!;
    setBodyFilter(body, filter);
    this.bodies.set(slot, { definition: { ...definition, filter }, body });
  }

  addJoint(id: string, definition: EngineJoint): void {
    const a = this.body(definition.a);
    const b = definition.b === undefined ? undefined : this.body(definition.b);
    const constraint = withPortableMath(() => createConstraint(definition, a, b, this.substeps));
    this.joints.set(id, { definition, constraint });
    this.modified = true;
  }

  removeJoint(id: string): void {
    this.joints.delete(id);
    this.modified = true;
  }

  /** Matter's gravity of 1 is 1000 px/s². */
  setGravity([x, y]: Vec): void {
    this.engine.gravity.x = x / 1000;
    this.engine.gravity.y = y / 1000;
  }

  /** Does what Matter does when it finds its world modified. */
  refreshLists(): void {
    const { world, detector } = this.engine;
    world.bodies = Array.from(this.bodies.values(), ({ body }) => body);
    world.constraints = Array.from(this.joints.values(), ({ constraint }) => constraint);
    Matter.Composite.setModified(world, true);
    Matter.Detector.setBodies(detector, world.bodies);
    Matter.Composite.setModified(world, false);
    this.modified = false;
  }

  update(): void {
    if (this.modified) this.refreshLists();
    const milliseconds = 1000 / STEPS_PER_SECOND / this.substeps;
    withPortableMath(() => Matter.Engine.update(this.engine, milliseconds));
  }
}
