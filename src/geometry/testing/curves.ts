import type { Vec } from '../types';

/** The ends of `spans` equal parts of a circle about the origin, from one angle to another. */
export function arcPoints(radius: number, from: number, to: number, spans: number): Vec[] {
  return Array.from({ length: spans + 1 }, (_, at) => {
    const angle = from + ((to - from) * at) / spans;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}
