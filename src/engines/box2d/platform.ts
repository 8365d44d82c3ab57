import type { Engine, Motion } from '../engine';

/** A platform's way through one substep. */
export interface Move {
  readonly slot: number;
  /** Where Box2D has it, so that Box2D's rounding never adds up. */
  readonly from: Readonly<Pick<Motion, 'x' | 'y' | 'angle'>>;
  readonly to: Readonly<Motion>;
}

/**
 * Sets a platform's velocity for one part of a substep. It gains speed evenly from part to part:
 * one jump in each substep is more than friction can pass on to a rider, which would creep.
 */
export function steer(
  { slot, from, to }: Move,
  part: number,
  parts: number,
  substepsPerSecond: number,
  engine: Pick<Engine, 'setVelocity'>,
): void {
  const lateness = (2 * part + 1 - parts) / parts;
  const velocity = (distance: number, atEnd: number): number => {
    const mean = distance * substepsPerSecond;
    return mean + (atEnd - mean) * lateness;
  };
  const spin = (to.angle - from.angle) * substepsPerSecond;
  engine.setVelocity(slot, velocity(to.x - from.x, to.vx), velocity(to.y - from.y, to.vy), spin);
}
