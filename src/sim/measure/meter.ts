import { ENGINES } from '../../engines/catalogue';
import type { BetweenPasses, Gauge, Motion } from '../../engines/engine';
import { poseApply } from '../../geometry/pose';
import type { Pose, Shape, Vec } from '../../geometry/types';
import { vecAdd, vecDot, vecLength, vecScale, vecSub } from '../../geometry/vec';
import { subjectJoint, VECTORS, type ForceKind, type Subject } from '../../scene/model/measures';
import type { Body, Joint } from '../../scene/model/types';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import type { BodyForces } from '../../scene/view/view';
import { stepWorld } from '../stepping/step';
import { takeSnapshot } from '../timeline/snapshot';
import { livePose } from '../world/live-body';
import { liveBody, type World } from '../world/world';
import { Account, NEWTONS_PER_IMPULSE } from './account';
import { pressureOf } from './pressure';
import { membersOf } from './recorder';

/** What a meter is to read. */
export interface Request {
  /** Picks from the bodies that a step begins with. */
  bodies(all: readonly Body[]): Iterable<string>;
  readonly joints: readonly string[];
}

export interface BodyReading {
  readonly mass: number;
  readonly shape: Shape;
  readonly pose: Pose;
  /** N: mass × acceleration. Unlike `net`, it is 0 for a wall. */
  readonly inertial: Vec;
  readonly forces: BodyForces;
}

/** Means over one step, with y down. */
export interface Reading {
  readonly step: number;
  /** All that took part in it. */
  readonly all: readonly Body[];
  readonly bodies: ReadonlyMap<string, BodyReading>;
  /** N. Null where the engine has no true figure. */
  readonly tensions: ReadonlyMap<string, number | null>;
}

/** Adds up the impulses on some bodies and joints, step by step. It only ever reads the world. */
export class Meter implements Gauge {
  /** Of the step that the world has just taken, if the meter saw it. */
  reading: Reading | undefined;
  readonly request: Request;
  /** By slot. */
  readonly #accounts = new Map<number, Account>();
  /** kg·px/s, by the joint's id. */
  #tensions = new Map<string, number>();
  readonly #motion: Motion = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };

  constructor(request: Request) {
    this.request = request;
  }

  reads(slot: number): boolean {
    return this.#accounts.has(slot);
  }

  add(slot: number, kind: ForceKind, x: number, y: number): void {
    this.#accounts.get(slot)?.add(kind, x, y);
  }

  addTension(joint: string, impulse: number): void {
    const sum = this.#tensions.get(joint);
    if (sum !== undefined) this.#tensions.set(joint, sum + impulse);
  }

  mark(): () => void {
    const sums = Array.from(this.#accounts.values(), (one) => [one, one.sums.slice()] as const);
    const tensions = new Map(this.#tensions);
    return () => {
      for (const [account, saved] of sums) account.sums = saved;
      this.#tensions = tensions;
    };
  }

  beginStep(world: World): void {
    const { draft, engineJoints } = world;
    const joints = this.request.joints.flatMap((id) => draft.joints.get(id) ?? []);
    this.#tensions = new Map(joints.map(({ id }) => [id, 0]));
    this.#accounts.clear();
    const ends = joints.flatMap(({ a, b }) => (b === undefined ? [a] : [a, b]));
    for (const id of new Set([...this.request.bodies(draft.bodies.list()), ...ends])) {
      const live = liveBody(world, id)!;
      const held = draft.jointIdsOf(id).filter((joint) => engineJoints.has(joint));
      this.#accounts.set(live.slot, new Account(live, held.length));
    }
  }

  /** Takes the engine's substep. */
  substep(world: World, traced: boolean, between: BetweenPasses | undefined): void {
    const { engine } = world;
    const { engine: name, gravity, substeps } = world.draft.settings.world;
    const { reportsImpulses } = ENGINES[name];
    const seconds = 1 / (STEPS_PER_SECOND * substeps);
    const now = this.#motion;
    for (const [slot, account] of this.#accounts) {
      const { body, mass } = account.live;
      account.normals.length = 0;
      if (body.static) continue;
      account.add(
        'weight',
        ...vecScale(gravity, mass * seconds * (body.matter?.gravityScale ?? 1)),
      );
      if (reportsImpulses) continue;
      // Matter's `frictionAir` takes this share of the velocity.
      const lost = Math.min(1, body.airDrag * seconds);
      engine.readMotion(slot, now);
      account.add('drag', ...vecScale([now.vx, now.vy], -lost * mass));
    }

    engine.substep(traced, between, this);

    engine.forEachTouch((a, b, describe) => {
      this.#accounts.get(a)?.normals.push(describe().normal);
      this.#accounts.get(b)?.normals.push(describe().normal);
    });
    for (const [slot, account] of this.#accounts) {
      engine.readMotion(slot, now);
      if (reportsImpulses) account.balance(now, engine.sleep?.hasMoved(slot) === false);
      else account.infer(now);
    }
  }

  endStep(world: World): void {
    const { draft, step } = world;
    const bodies = new Map<string, BodyReading>();
    for (const account of this.#accounts.values()) {
      const { body, mass, motion } = account.live;
      const inertial = vecScale(account.gain(motion), NEWTONS_PER_IMPULSE);
      bodies.set(body.id, {
        mass,
        shape: body.shape,
        pose: livePose(account.live),
        inertial,
        forces: account.forces(),
      });
    }
    const { reportsImpulses } = ENGINES[draft.settings.world.engine];
    const tensions = new Map<string, number | null>();
    for (const [id, impulse] of this.#tensions) {
      const reported = reportsImpulses || !world.engineJoints.has(id);
      tensions.set(
        id,
        reported ? impulse * NEWTONS_PER_IMPULSE : this.#soleTension(world, draft.joints.get(id)!),
      );
    }
    this.reading = { step, all: draft.bodies.list(), bodies, tensions };
  }

  /** Reads the coming step, which it takes unseen and takes back. */
  lookAhead(session: { world: World }): Reading | undefined {
    const { world } = session;
    const snapshot = takeSnapshot(world);
    this.reading = undefined;
    try {
      stepWorld({
        ...world,
        surroundings: { ...world.surroundings, heard: null, onPass: null, meter: this },
      });
    } catch {
      // A fault is reported when the step is really taken.
      return undefined;
    } finally {
      session.world = snapshot.restore();
    }
    return this.reading;
  }

  /** A subject's `VECTORS` and pressure in the last step, as a sample holds them, if it took part. */
  sample(subject: Subject): number[] | undefined {
    if (!this.reading) return undefined;
    const { all, bodies, tensions } = this.reading;
    const joint = subjectJoint(subject);
    if (joint !== undefined) return [tensions.get(joint) ?? NaN];
    const members = Array.from(membersOf(subject, all), (id) => bodies.get(id)!);
    if (members.length === 0) return undefined;
    const mass = members.reduce((sum, member) => sum + member.mass, 0);
    const total = (name: (typeof VECTORS)[number]): Vec =>
      members
        .map(({ inertial, forces }) =>
          name === 'acceleration' ? vecScale(inertial, 1 / mass) : forces[name],
        )
        .reduce<Vec>((sum, part) => vecAdd(sum, part ?? [NaN, NaN]), [0, 0]);
    const pressure = subject === null ? NaN : pressureOf(total('normal'), members);
    return [...VECTORS.map(total).flatMap(([x, y]) => [x, 0 - y]), pressure];
  }

  /** A joint's tension is that on a body which no other joint holds. */
  #soleTension(world: World, joint: Joint): number | null {
    const ends = [liveBody(world, joint.a), liveBody(world, joint.b)];
    const points = [joint.anchorA, joint.anchorB].map((anchor, end) =>
      ends[end] ? poseApply(livePose(ends[end]), anchor) : anchor,
    );
    for (const [end, live] of ends.entries()) {
      const account = live && this.#accounts.get(live.slot)!;
      const force = account?.joints === 1 && account.forces().tension;
      if (!force) continue;
      const inward = vecDot(force, vecSub(points[1 - end]!, points[end]!));
      const pushes = joint.type === 'rod' && joint.length > 0 && inward < 0;
      return pushes ? -vecLength(force) : vecLength(force);
    }
    return null;
  }
}
