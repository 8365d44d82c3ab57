import { ContactTracker } from '../../contacts/tracker';
import type { EndReason, StartEvent } from '../../contacts/types';
import { filtersCollide } from '../../filters/rule';
import { refuse } from '../refuse';
import { listen } from './listen';
import type { LiveBody, LiveComposite, LiveEngine, LiveMatter } from './live';
import { slicedBodies } from './sliced';
import { lastCollisions, overlap, poseStamp, wasIdle } from './touching';

/** Two whole bodies, with `a.id < b.id`. */
export interface Contact<Body> {
  readonly a: Body;
  readonly b: Body;
  /** They touch only through sensors, and so do not push each other. */
  readonly sensor: boolean;
}

export type ContactEvent<Body> = Contact<Body> &
  (
    | { readonly phase: 'start' | 'ongoing'; readonly reason?: undefined }
    | { readonly phase: 'end'; readonly reason: EndReason }
  );

export interface Tracking<Body> {
  /** The contacts that have started and not ended, oldest first. */
  contacts(this: void): Contact<Body>[];
  /** Nothing is heard after this, not even the ends of the contacts that are left. */
  stop(this: void): void;
}

/** A contact as it was when Matter last found it. */
interface Touch {
  sensor: boolean;
  update: number;
  pose: number;
}

type Start = StartEvent<LiveBody, Touch>;
type Pair = Pick<Start, 'a' | 'b'>;
type Heard = ContactEvent<LiveBody>;

/**
 * Tells the listener of one start and one end for each pair of whole bodies, and of `ongoing` at
 * each update between. `Matter` is the caller's own copy, and the bodies come with its type.
 */
// As for `slice`, nothing can be inferred from Phaser's types.
// oxlint-disable-next-line typescript/no-explicit-any
export function trackContacts<Body extends object = any>(
  Matter: { readonly Body: { create(options: never): Body } },
  engine: { readonly world: object },
  listener: (event: ContactEvent<Body>) => void,
): Tracking<Body>;
export function trackContacts(
  givenMatter: unknown,
  givenEngine: unknown,
  listener: (event: Heard) => void,
): Tracking<LiveBody> {
  const Matter = givenMatter as LiveMatter;
  const engine = givenEngine as LiveEngine;
  if (!Matter?.Events || !Matter.Query) refuse('Matter', 'the Matter module', Matter);
  if (!engine?.detector || !engine.world) refuse('engine', 'a Matter engine', engine);
  if (typeof listener !== 'function') refuse('listener', 'a function', listener);

  const tracker = new ContactTracker<LiveBody, Touch>();
  /** A game may give its bodies any ids, so they will not do as slots. */
  const slots = new WeakMap<LiveBody, number>();
  const queue: Heard[] = [];
  let slotCount = 0;
  let update = 0;
  let isUpdating = false;
  let isTelling = false;
  let isStopped = false;
  /** Matter makes these lists afresh whenever the world has changed. */
  let bodyList: LiveBody[] | undefined;
  let compositeList: LiveComposite[] | undefined;
  /** The engine's list when the contacts were last brought up to date. */
  let listed = engine.detector.bodies;
  let inWorld: Set<LiveBody>;
  let removalHooks: (() => void)[] = [];

  const slotOf = (body: LiveBody): number =>
    slots.get(body) ?? (slots.set(body, slotCount), slotCount++);

  const absence = (body: LiveBody): EndReason | null => {
    // Even if a pool has put it back since.
    if ([listed, engine.detector.bodies].some((list) => slicedBodies.get(list)?.has(body)))
      return 'sliced';
    const bodies = Matter.Composite.allBodies(engine.world);
    if (bodies !== bodyList) inWorld = new Set((bodyList = bodies));
    return inWorld.has(body) ? null : 'removed';
  };

  const whyGone = ({ a, b }: Pair): EndReason | null => absence(a) ?? absence(b);

  const whyBarred = ({ a, b }: Pair): EndReason | null => {
    if (!filtersCollide(a.collisionFilter, b.collisionFilter)) return 'filter';
    return a.isStatic && b.isStatic ? 'changed' : null;
  };

  const post = (phase: Heard['phase'], { a, b, impact }: Start, reason?: EndReason): void => {
    queue.push({ phase, a, b, sensor: impact.sensor, reason } as Heard);
  };

  /** What the listener sets off joins the queue, so it never runs inside itself. */
  const tell = (): void => {
    if (isTelling) return;
    isTelling = true;
    for (const event of queue) {
      if (event.phase === 'ongoing' && engine.world.isModified && whyGone(event)) continue;
      try {
        listener(event);
      } catch (error) {
        // Thrown on, it would cut short an update, a removal or a slice.
        console.error(error);
      }
    }
    queue.length = 0;
    isTelling = false;
  };

  const settle = (): void => {
    // Matter may have found contacts of a body that is removed in its own collision events.
    if (isUpdating) return;
    tracker.endWhere(update, (_a, _b, start) => {
      const reason = whyGone(start);
      if (reason) post('end', start, reason);
      return reason;
    });
    tell();
  };

  /** Asked about each contact that Matter did not find again. */
  const lingers = (slotA: number, slotB: number): boolean => {
    const start = tracker.get(slotA, slotB)!;
    const { a, b, impact: touch } = start;
    const reason = whyGone(start) ?? whyBarred(start);
    const pose = poseStamp(a) + poseStamp(b);
    const isResting = !reason && wasIdle(engine, a) && wasIdle(engine, b);
    const stays = isResting && (pose === touch.pose || overlap(Matter, a, b));
    touch.pose = pose;
    if (!stays) post('end', start, reason ?? 'separated');
    return stays;
  };

  const afterUpdate = (): void => {
    if (isStopped) return;
    update++;
    for (const { bodyA, bodyB, parentA, parentB, pair } of lastCollisions(engine)) {
      const slotA = slotOf(parentA);
      const slotB = slotOf(parentB);
      if (tracker.touch(slotA, slotB)) {
        tracker.start(slotA, slotB, parentA, parentB, update, {
          sensor: pair.isSensor,
          update,
          pose: 0,
        });
      }
      // Most contacts are of simple bodies that never sleep, and have nothing more to note.
      if (bodyA === parentA && bodyB === parentB && !engine.enableSleeping) continue;
      const touch = tracker.get(slotA, slotB)!.impact;
      touch.sensor = pair.isSensor && (touch.sensor || touch.update !== update);
      touch.update = update;
      touch.pose = poseStamp(parentA) + poseStamp(parentB);
    }
    tracker.sweep(update, lingers);
    listed = engine.detector.bodies;
    tracker.forEach((_a, _b, start) => post(start.step < update ? 'ongoing' : 'start', start));

    const composites = Matter.Composite.allComposites(engine.world);
    if (composites !== compositeList) {
      for (const unhook of removalHooks) unhook();
      removalHooks = [engine.world, ...(compositeList = composites)].map((composite) =>
        listen(Matter, composite, 'afterRemove', settle),
      );
    }
    isUpdating = false;
    if (engine.world.isModified) settle();
    else tell();
  };

  const updateHooks = [
    listen(Matter, engine, 'beforeUpdate', () => (isUpdating = true)),
    listen(Matter, engine, 'afterUpdate', afterUpdate),
  ];

  return {
    contacts() {
      const contacts: Contact<LiveBody>[] = [];
      tracker.forEach((_a, _b, { a, b, impact }) => {
        if (!whyGone({ a, b })) contacts.push({ a, b, sensor: impact.sensor });
      });
      return contacts;
    },
    stop() {
      isStopped = true;
      queue.length = 0;
      tracker.endWhere(update, () => 'removed');
      for (const unhook of [...updateHooks, ...removalHooks]) unhook();
    },
  };
}
