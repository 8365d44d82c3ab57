import type { LiveEmitter, LiveMatter } from './live';

/** As `Events.on`, but gives a way to stop that also takes away what `on` put on the target. */
export function listen(
  { Events }: LiveMatter,
  target: LiveEmitter,
  name: string,
  listener: () => void,
): () => void {
  Events.on(target, name, listener);
  return () => {
    if (!target.events) return;
    Events.off(target, name, listener);
    const { events } = target;
    if (!events[name]!.length) delete events[name];
    // An engine is born with an empty array there, and a composite with nothing.
    if (!Array.isArray(events) && !Object.keys(events).length) delete target.events;
  };
}
