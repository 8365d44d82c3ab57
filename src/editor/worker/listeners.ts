import type { ContactEvent } from '../../contacts/types';

export type ContactListener = (event: ContactEvent) => unknown;

function warn(error: unknown): void {
  console.warn('A contact listener failed:', error);
}

/** A listener's own calls are scheduled, so it cannot disturb the events that are still to come. */
export function announce(
  listeners: ReadonlySet<ContactListener>,
  events: readonly ContactEvent[],
): void {
  const subscribed = Array.from(listeners);
  for (const event of events) {
    for (const listener of subscribed) {
      try {
        const result = listeners.has(listener) && listener(event);
        if (result instanceof Promise) result.catch(warn);
      } catch (error) {
        warn(error);
      }
    }
  }
}
