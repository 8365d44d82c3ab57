import type { LiveEmitter } from '../../matter/live';

/** A listener that must run before all of the game's, or after them. */
export interface Hook {
  /** Puts it in its place, if the game has added a listener or taken all of them off. */
  keep(): void;
  remove(): void;
}

/** The listeners that are ours, and not the game's. */
export const HOOKED = new WeakSet<object>();

/** Lists are replaced and never changed, because Matter may be part way through one. */
export function hook(target: LiveEmitter, name: string, at: 0 | -1, listener: () => void): Hook {
  HOOKED.add(listener);
  const others = (): unknown[] => target.events?.[name]?.filter((one) => one !== listener) ?? [];
  return {
    keep() {
      const events = (target.events ??= {});
      if (events[name]?.at(at) === listener) return;
      events[name] = at ? [...others(), listener] : [listener, ...others()];
    },
    remove() {
      const rest = others();
      if (rest.length) target.events![name] = rest;
      else delete target.events?.[name];
    },
  };
}
