import type Ammo from 'ammojs-typed';
import { ContactTracker } from '../core';

/** Give each body a user index of its own, from 0 up. That is its slot and its id. */
export function trackManifolds(dispatcher: Ammo.btDispatcher) {
  const tracker = new ContactTracker();

  function afterSubstep(step: number) {
    const starts = [];
    for (let index = 0; index < dispatcher.getNumManifolds(); index++) {
      const manifold = dispatcher.getManifoldByIndexInternal(index);
      const a = manifold.getBody0().getUserIndex();
      const b = manifold.getBody1().getUserIndex();
      for (let at = 0; at < manifold.getNumContacts(); at++) {
        // A manifold also holds points that are only near.
        if (manifold.getContactPoint(at).getDistance() <= 0 && tracker.touch(a, b)) {
          starts.push(tracker.start(a, b, { id: a }, { id: b }, step));
        }
      }
    }
    return [...starts, ...tracker.sweep(step)];
  }

  return { tracker, afterSubstep };
}
