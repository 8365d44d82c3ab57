import type { ContactEvent } from '../../contacts/types';
import type { Scene } from '../../scene/model/types';
import type { Watch } from '../../sim/worker/protocol';

export type ContactListener = (event: ContactEvent) => unknown;

/** Who on the page wants to be told what. */
export const listening = { listeners: new Set<ContactListener>(), passes: false };

export function watchFor({ overlays, plots }: Scene): Watch {
  return {
    events: listening.listeners.size > 0,
    passes: listening.passes,
    contactPoints: overlays.contacts,
    trails: overlays.trails,
    plots,
  };
}

function warn(error: unknown): void {
  console.warn('A contact listener failed:', error);
}

/** A listener's own calls are queued, so it cannot disturb the events that are still to come. */
export function announce(events: readonly ContactEvent[]): void {
  const listeners = Array.from(listening.listeners);
  for (const event of events) {
    for (const listener of listeners) {
      try {
        const result = listening.listeners.has(listener) && listener(event);
        if (result instanceof Promise) result.catch(warn);
      } catch (error) {
        warn(error);
      }
    }
  }
}
