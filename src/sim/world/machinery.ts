import { pairKey } from '../../contacts/tracker';
import type { SlotPairs } from '../../engines/engine';
import { memoize } from '../../geometry/memo';
import type { Track } from '../../geometry/types';
import type { Force } from '../../scene/model/forces';
import { hasStrayed, type LiveBody } from './live-body';
import { platformMotion } from './platform';
import { relisted } from './slot-list';
import type { World } from './world';

/** A ball on a track, by their slots, and the piece of the track's line that it is on. */
export interface Ride {
  readonly ball: number;
  readonly carrier: number;
  readonly track: Track;
  readonly piece: number;
}

/** The slots of the bodies that edits have moved or removed, latest first. */
export interface Displaced {
  readonly slots: readonly number[];
  readonly earlier: Displaced | null;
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
  /** Since then. Their pairs in `landing` do not count. */
  readonly displaced: Displaced | null;
  /** The near pairs that were not solid. */
  readonly passing: SlotPairs;
  /** The slots of the tracks. */
  readonly tracks: readonly number[];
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
  displaced: null,
  passing: NO_PAIRS,
  tracks: [],
  rides: new Map(),
};

/** What an edit has reached. Nothing else need be looked at again. */
export interface Reach {
  /** The slots of the colliders that are new, changed or gone. */
  readonly slots: readonly number[];
  /** Those whose place or shape may be new. */
  readonly moved: ReadonlySet<number>;
  /** Whether any joint, or a body on one, is among them. */
  readonly joints: boolean;
}

function jointMachinery(world: World): Pick<Machinery, 'keyed' | 'jointed'> {
  const { bodies, slots } = world;
  const keyed: [string, readonly string[]][] = [];
  const jointed = new Map<number, [number, number]>();
  for (const joint of world.draft.joints.list()) {
    const keys = 'motor' in joint && joint.motor?.keys;
    if (keys && world.engineJoints.has(joint.id)) keyed.push([joint.id, keys]);
    if (joint.collide !== false || joint.b === undefined) continue;
    const [a, b] = [slots.get(joint.a)!, slots.get(joint.b)!];
    if (!bodies[a]!.body.static || !bodies[b]!.body.static) jointed.set(pairKey(a, b), [a, b]);
  }
  return { keyed, jointed };
}

const fieldsAmong = memoize((forces: readonly Force[]) =>
  forces.filter(({ type }) => type !== 'push'),
);

function isMover({ body }: LiveBody): boolean {
  return !body.static || platformMotion(body) !== undefined;
}

/** As the draft now has it. */
export function changedMachinery(world: World, reach: Reach): Machinery {
  const { bodies, machinery: old } = world;
  const listed = (list: readonly number[], test: (live: LiveBody) => boolean): readonly number[] =>
    relisted(list, reach.slots, (slot) => bodies[slot] !== undefined && test(bodies[slot]));
  const { keyed, jointed } = reach.joints ? jointMachinery(world) : old;
  const oneWays = listed(old.oneWays, ({ body }) => Boolean(body.oneWay));
  const landing = oneWays.length > 0 ? old.landing : NO_PAIRS;
  const displaced = reach.slots.filter((slot) => !bodies[slot] || reach.moved.has(slot));
  return {
    movers: listed(old.movers, isMover),
    platforms: listed(old.platforms, ({ body }) => platformMotion(body) !== undefined),
    outliers: listed(old.outliers, (live) => !isMover(live) && hasStrayed(live)),
    keyed,
    jointed,
    fields: fieldsAmong(world.draft.forces.list()),
    oneWays,
    landing,
    displaced: landing.size > 0 ? { slots: displaced, earlier: old.displaced } : null,
    passing: NO_PAIRS,
    tracks: listed(old.tracks, ({ body }) => body.shape.type === 'track'),
    rides: old.rides,
  };
}
