import type { LiveBody, LiveEngine } from './live';

/**
 * The bodies that `slice` has replaced, so that their contacts end with that reason. They are kept
 * under the engine's list of bodies, which the next update makes afresh, so that a pooled body
 * comes back with no past.
 */
export const slicedBodies = /* @__PURE__ */ new WeakMap<readonly LiveBody[], WeakSet<LiveBody>>();

export function noteSliced({ detector }: LiveEngine, body: LiveBody): void {
  slicedBodies.set(detector.bodies, (slicedBodies.get(detector.bodies) ?? new WeakSet()).add(body));
}
