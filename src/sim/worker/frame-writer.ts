import type { ContactEvent, LogDelta } from '../../contacts/types';
import type { Force } from '../../scene/model/forces';
import { ruleCounts, type Counts } from '../../scene/model/rules';
import { isSame } from '../../scene/model/same';
import type { Body, Emitter, Joint, Settings } from '../../scene/model/types';
import type { Diagram } from '../../scene/view/view';
import type { Session } from '../session';
import { collidersImpact } from '../world/impact';
import type { World } from '../world/world';
import type { BodiesDelta, Frame } from './frame';
import { motionsOf, movedInLast } from './frame-motions';

/** px. Solid bodies may count as touching across a small gap. */
const CONTACT_POINT_MARGIN = 1;

function touchedSensorsOf({ contacts, colliders, sensors }: World): string[] {
  return sensors.filter((slot) => contacts.involves(slot)).map((slot) => colliders[slot]!.party.id);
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
    world?: World;
    step?: number;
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
  private placeOfSlot: Int32Array = new Int32Array();

  constructor(session: Session) {
    this.session = session;
  }

  write(withContactPoints = false, heard: readonly ContactEvent[] = [], diagram?: Diagram): Frame {
    const { world, end, passLog, recorder } = this.session;
    const { draft, step, log } = world;
    const { told } = this;
    const now = {
      world,
      step,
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
    const moved =
      bodies || world !== told.world ? undefined : movedInLast(world, step - told.step!);
    const frame: Frame = {
      step,
      end,
      heard,
      diagram,
      motions: motionsOf(world, moved ?? this.order),
      moved: moved && Int32Array.from(moved.map((slot) => this.placeOfSlot[slot]!)),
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
    const { slots, bodies: live } = this.session.world;
    const { order, placeOfSlot } = this;
    const changed: [number, Body][] = [];
    this.order = new Int32Array(bodies.length);
    this.placeOfSlot = new Int32Array(live.length);
    let oldPlace = -1;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index]!;
      // Most bodies follow the one that they followed before, which saves looking up their ids.
      const likely = order[oldPlace + 1] ?? 0;
      const slot = live[likely]?.body === body ? likely : slots.get(body.id)!;
      oldPlace = placeOfSlot[slot] ?? -1;
      this.order[index] = slot;
      this.placeOfSlot[slot] = index;
      if (this.bodyInSlot[slot] !== body) changed.push([slot, (this.bodyInSlot[slot] = body)]);
    }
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
