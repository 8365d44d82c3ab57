import type { LiveBody, LiveCollision, LiveEngine, LiveMatter } from './live';

/** What the last update found, part by part. From 0.20 on, the list of pairs can hold stale ones. */
export function lastCollisions({ detector, pairs }: LiveEngine): LiveCollision[] {
  return (
    detector.collisions ??
    pairs.list.filter((pair) => pair.confirmedActive).map((pair) => pair.collision)
  );
}

/**
 * Matter does not test a pair of such bodies. One that is hit wakes only after the tests, and has
 * then neither moved nor begun to count towards sleep.
 */
export function wasIdle(engine: LiveEngine, body: LiveBody): boolean {
  const hasJustWoken = engine.enableSleeping && !body.motion && !body.sleepCounter;
  return body.isStatic || body.isSleeping || hasJustWoken;
}

/** A number that changes when the body is moved, turned or scaled. The factors are arbitrary. */
export function poseStamp({ position, angle, area }: LiveBody): number {
  return position.x + position.y * Math.PI + angle * 97 + area;
}

export function overlap({ Query }: LiveMatter, { parts }: LiveBody, other: LiveBody): boolean {
  return parts.slice(parts.length > 1 ? 1 : 0).some((part) => Query.collides(part, [other]).length);
}
