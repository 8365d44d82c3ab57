import type { ContactEvent, LogDelta } from '../../contacts/types';
import type { Force } from '../../scene/model/forces';
import { ruleCounts, type Counts } from '../../scene/model/rules';
import { isSame } from '../../scene/model/same';
import type { Body, Emitter, Joint, Settings } from '../../scene/model/types';
import { MOTION, type Diagram } from '../../scene/view/view';
import type { Session } from '../session';
import { collidersImpact } from '../world/impact';
import { livePose } from '../world/live-body';
import type { World } from '../world/world';
import type { BodiesDelta, Frame } from './frame';

/** px. Solid bodies may count as touching across a small gap. */
const CONTACT_POINT_MARGIN = 1;

function motionsOf(world: World, order: Int32Array): Float64Array<ArrayBuffer> {
  const motions = new Float64Array(order.length * MOTION.stride);
  for (let index = 0, at = 0; index < order.length; index++, at += MOTION.stride) {
    const live = world.bodies[order[index]!]!;
    const { motion } = live;
    const { position } = livePose(live);
    motions[at + MOTION.x] = position[0];
    motions[at + MOTION.y] = position[1];
    motions[at + MOTION.angle] = motion.angle;
    motions[at + MOTION.centreX] = motion.x;
    motions[at + MOTION.centreY] = motion.y;
    motions[at + MOTION.vx] = motion.vx;
    motions[at + MOTION.vy] = motion.vy;
    motions[at + MOTION.spin] = motion.spin;
  }
  return motions;
}

function touchedSensorsOf({ contacts, sensorCount }: World): string[] {
  const ids = new Set<string>();
  if (sensorCount > 0) {
    contacts.forEach((_slotA, _slotB, { a, b }) => {
      if (a.sensor) ids.add(a.id);
      if (b.sensor) ids.add(b.id);
    });
  }
  return [...ids];
}

function contactPointsOf(world: World): number[] {
  const numbers: number[] = [];
  world.contacts.forEach((slotA, slotB) => {
    const impact = collidersImpact(
      world,
      world.colliders[slotA]!,
      world.colliders[slotB]!,
      CONTACT_POINT_MARGIN,
    );
    if (impact) numbers.push(...impact.point, ...impact.normal);
  });
  return numbers;
}

/** Describes one session to one reader, remembering what that has been told. */
export class FrameWriter {
  private readonly session: Session;
  private told: {
    settings?: Settings;
    bodies?: readonly Body[];
    joints?: readonly Joint[];
    emitters?: readonly Emitter[];
    forces?: readonly Force[];
    counts?: Counts;
    halt?: string;
    log?: { readonly total: number; readonly dropped: number };
  } = {};
  private readonly bodyInSlot: Body[] = [];
  private order: Int32Array = new Int32Array();

  constructor(session: Session) {
    this.session = session;
  }

  write(withContactPoints = false, heard: readonly ContactEvent[] = [], diagram?: Diagram): Frame {
    const { world, end, passLog, recorder } = this.session;
    const { draft, step, log } = world;
    const { told } = this;
    const now = {
      settings: draft.settings,
      bodies: draft.bodies.list(),
      joints: draft.joints.list(),
      emitters: draft.emitters.list(),
      forces: draft.forces.list(),
      counts: ruleCounts(draft.settings.rules, world.rules.counted),
      // Told once, however often the user goes back over it.
      halt: told.halt ?? world.rules.halt,
      log: { total: log.total, dropped: log.dropped },
    };
    const bodies = now.bodies === told.bodies ? undefined : this.bodiesDelta(now.bodies);
    const frame: Frame = {
      step,
      end,
      heard,
      diagram,
      motions: motionsOf(world, this.order),
      touchedSensors: touchedSensorsOf(world),
      keys: world.keys,
      underway: world.surroundings.rules?.underwayNow(world),
      ongoingContacts: world.contacts.size,
      contactPoints: new Float32Array(withContactPoints ? contactPointsOf(world) : []),
      settings: now.settings === told.settings ? undefined : now.settings,
      bodies,
      joints: now.joints === told.joints ? undefined : now.joints,
      emitters: now.emitters === told.emitters ? undefined : now.emitters,
      forces: now.forces === told.forces ? undefined : now.forces,
      counts: isSame(now.counts, told.counts) ? undefined : now.counts,
      halt: now.halt === told.halt ? undefined : now.halt,
      log: this.logDelta(),
      passes: passLog.take(step),
      samples: recorder.take(),
    };
    this.told = now;
    return frame;
  }

  private bodiesDelta(bodies: readonly Body[]): BodiesDelta {
    const { slots } = this.session.world;
    const changed: [number, Body][] = [];
    this.order = new Int32Array(bodies.length);
    bodies.forEach((body, index) => {
      const slot = slots.get(body.id)!;
      this.order[index] = slot;
      if (this.bodyInSlot[slot] !== body) changed.push([slot, (this.bodyInSlot[slot] = body)]);
    });
    return { order: this.order, changed };
  }

  private logDelta(): LogDelta | undefined {
    const { log } = this.session.world;
    const { total, dropped } = log;
    const told = this.told.log;
    const intact = this.session.logIntactTo;
    this.session.logIntactTo = total;
    if (told && intact === told.total && total === told.total) return undefined;
    // After a rewind the log may again hold entries that the reader has let go.
    const from = told && dropped >= told.dropped ? Math.max(intact, dropped) : dropped;
    return { dropped, from, entries: log.slice(from) };
  }
}
