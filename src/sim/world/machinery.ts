import { pairKey } from '../../contacts/tracker';
import type { SlotPairs } from '../../engines/engine';
import type { Track } from '../../geometry/types';
import type { Force } from '../../scene/model/forces';
import { hasStrayed } from './live-body';
import { platformMotion } from './platform';
import type { World } from './world';

/** A ball on a track, by their slots, and the piece of the track's line that it is on. */
export interface Ride {
  readonly ball: number;
  readonly carrier: number;
  readonly track: Track;
  readonly piece: number;
}

/** What a step has to work besides the engine. It is replaced, never changed, so snapshots share it. */
export interface Machinery {
  /** The slots of the bodies that can move, platforms included, in order. */
  readonly movers: readonly number[];
  /** The slots of the static bodies that move. */
  readonly platforms: readonly number[];
  /** The slots of the other static bodies, if they lie past the scene's limits, as a cut's pieces may. */
  readonly outliers: readonly number[];
  /** The motors that keys work. */
  readonly keyed: readonly (readonly [joint: string, keys: readonly string[]])[];
  /** The pairs that a joint keeps from touching. */
  readonly jointed: SlotPairs;
  /** The forces that act on other bodies than their own. */
  readonly fields: readonly Force[];
  /** The slots of the one-way bodies. */
  readonly oneWays: readonly number[];
  /** The pairs with a one-way body that were near in the last substep, and solid. */
  readonly landing: SlotPairs;
  /** Those that were not solid. */
  readonly passing: SlotPairs;
  readonly hasTracks: boolean;
  /** Of the last substep, by `pairKey`. */
  readonly rides: ReadonlyMap<number, Ride>;
}

const NO_PAIRS: SlotPairs = new Map();

export const NO_MACHINERY: Machinery = {
  movers: [],
  platforms: [],
  outliers: [],
  keyed: [],
  jointed: NO_PAIRS,
  fields: [],
  oneWays: [],
  landing: NO_PAIRS,
  passing: NO_PAIRS,
  hasTracks: false,
  rides: new Map(),
};

/** As the draft now has it. `moved` holds the slots whose place or shape may be new. */
export function findMachinery(world: World, moved: ReadonlySet<number>): Machinery {
  const { bodies, slots } = world;
  const platforms: number[] = [];
  const movers: number[] = [];
  const outliers: number[] = [];
  const oneWays: number[] = [];
  for (const live of bodies) {
    if (!live) continue;
    if (platformMotion(live.body)) platforms.push(live.slot);
    if (!live.body.static || platformMotion(live.body)) movers.push(live.slot);
    else if (hasStrayed(live)) outliers.push(live.slot);
    if (live.body.oneWay) oneWays.push(live.slot);
  }

  const keyed: [string, readonly string[]][] = [];
  const jointed = new Map<number, [number, number]>();
  for (const joint of world.draft.joints.list()) {
    const keys = 'motor' in joint && joint.motor?.keys;
    if (keys && world.engineJoints.has(joint.id)) keyed.push([joint.id, keys]);
    if (joint.collide !== false || joint.b === undefined) continue;
    const [a, b] = [slots.get(joint.a)!, slots.get(joint.b)!];
    if (!bodies[a]!.body.static || !bodies[b]!.body.static) jointed.set(pairKey(a, b), [a, b]);
  }

  const unmoved = (slot: number): boolean => bodies[slot] !== undefined && !moved.has(slot);
  const landing = new Map([...world.machinery.landing].filter(([, pair]) => pair.every(unmoved)));
  const hasTracks = bodies.some((live) => live?.body.shape.type === 'track');
  const { rides } = world.machinery;
  const fields = world.draft.forces.list().filter(({ type }) => type !== 'push');
  return {
    movers,
    platforms,
    outliers,
    keyed,
    jointed,
    fields,
    oneWays,
    landing,
    passing: NO_PAIRS,
    hasTracks,
    rides,
  };
}
