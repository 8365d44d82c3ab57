import Matter from 'matter-js';
import { pairKey } from '../../contacts/tracker';
import type { FilterBits } from '../../filters/types';
import type { Vec } from '../../geometry/types';
import type { MatterWorldValues } from '../../scene/model/matter-values';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import type { EngineBody, EngineJoint, Motion, SlotPairs } from '../engine';
import { carryBody, createBody, setBodyFilter } from './body';
import { scaleGravity, setIterations, withResolver } from './game-values';
import { createConstraint, isConstraint } from './joint';
import type { Link } from './joint-rows';
import { machines } from './load-machines';
import { withNumberKeys } from './pair-keys';
import { withPortableMath } from './portable-math';
import type { Mover } from './rows';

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

interface Plugin {
  readonly slot: number;
  readonly surfaceSpeed: number;
}

export function slotOf(body: Matter.Body): number {
  return (body.plugin as Plugin).slot;
}

function surfaceSpeedOf(body: Matter.Body): number {
  return (body.plugin as Plugin).surfaceSpeed;
}

/** What a joint to the world holds on to. */
function createGround(): Mover {
  const [position, positionPrev] = [Matter.Vector.create(), Matter.Vector.create()];
  return { position, positionPrev, angle: 0, anglePrev: 0, inverseMass: 0, inverseInertia: 0 };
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
  readonly links = new Map<string, Link>();
  /** Where platforms go in the next update. */
  readonly moves = new Map<number, Readonly<Motion>>();
  readonly substeps: number;
  readonly values: MatterWorldValues | undefined;
  /** Whether Matter's lists are behind the maps. */
  modified = false;
  #apart: SlotPairs = new Map();
  #conveyors = 0;
  /** Matter's own count is shared by all worlds, and would soon be too high for `withNumberKeys`. */
  #nextId = 1;
  /** Of the moving bodies that have one. */
  readonly #gravityScales = new Map<Matter.Body, number>();

  constructor(substeps: number, values?: MatterWorldValues) {
    this.substeps = substeps;
    this.values = values;
    setIterations(this.engine, values);
    Matter.Events.on(this.engine, 'collisionStart', ({ pairs }) => {
      if (this.#apart.size > 0) this.#markApart(pairs);
    });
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
    for (const part of body.parts) part.id = this.#nextId++;
    const { surfaceSpeed = 0 } = definition;
    body.plugin = { slot, surfaceSpeed } satisfies Plugin;
    if (surfaceSpeed !== 0) this.#conveyors++;
    const scale = definition.matter?.gravityScale;
    if (scale !== undefined && !definition.static) this.#gravityScales.set(body, scale);
    this.bodies.set(slot, { definition, body });
    this.modified = true;
  }

  removeBody(slot: number): void {
    const body = this.body(slot);
    if (surfaceSpeedOf(body) !== 0) this.#conveyors--;
    this.#gravityScales.delete(body);
    body.plugin = { slot: NO_SLOT, surfaceSpeed: 0 } satisfies Plugin;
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
    // Matter does not turn an anchor with a static body.
    const onPlatform = [a, b].some(
      (end) => end && this.bodies.get(slotOf(end))!.definition.platform,
    );
    if (onPlatform || !isConstraint(definition)) {
      const impulses = Array.from({ length: machines!.MOST_ROWS }, () => 0);
      this.links.set(id, {
        joint: definition,
        a,
        b: b ?? createGround(),
        impulses,
        drive: 1,
        travel: 0,
      });
      return;
    }
    const constraint = withPortableMath(() => createConstraint(definition, a, b, this.substeps));
    this.joints.set(id, { definition, constraint });
    this.modified = true;
  }

  removeJoint(id: string): void {
    this.links.delete(id);
    if (this.joints.delete(id)) this.modified = true;
  }

  /** Matter leaves a sensor's pair unsolved, and sets the flag only when it makes the pair. */
  #markApart(pairs: readonly Matter.Pair[]): void {
    for (const pair of pairs) {
      const { parentA, parentB } = pair.collision;
      pair.isSensor = this.#apart.has(pairKey(slotOf(parentA), slotOf(parentB)));
      if (!pair.isSensor) continue;
      for (const contact of pair.contacts) contact.normalImpulse = contact.tangentImpulse = 0;
    }
  }

  setApart(pairs: SlotPairs): void {
    const before = this.#apart;
    this.#apart = pairs;
    if (before.size > 0 || pairs.size > 0) this.#markApart(this.pairs);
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
    for (const [body, scale] of this.#gravityScales) scaleGravity(body, scale, this.engine);
    const hasMachines = this.links.size + this.moves.size + this.#conveyors > 0;
    const advance = (): void => {
      if (hasMachines) this.#updateMachines(milliseconds);
      else Matter.Engine.update(this.engine, milliseconds);
    };
    withResolver(this.values, () => withPortableMath(() => withNumberKeys(advance)));
  }

  #updateMachines(milliseconds: number): void {
    const { beginSubstep, solveMachines } = machines!;
    const links = [...this.links.values()];
    links.forEach(beginSubstep);
    for (const [slot, to] of this.moves) carryBody(this.body(slot), to);
    this.moves.clear();
    const passes = this.engine.velocityIterations;
    this.engine.velocityIterations = 0;
    Matter.Engine.update(this.engine, milliseconds);
    this.engine.velocityIterations = passes;
    solveMachines(links, this.pairs, surfaceSpeedOf, milliseconds);
  }
}
