import { buildTape, tapeBody, tapeHit } from '../../scene/tape/testing/build';
import type { Tape } from '../../scene/tape/types';

const [PLAYER, SHIELD, COIN, BULLET] = [0, 1, 2, 3];

const fly = (step: number): number[][] => [[BULLET, 100 - 20 * step, 0, step, -2400 + step]];

/**
 * At 120 Hz, but for one long update. A bullet appears at step 1, passes through the shield at 2,
 * and is removed at 4, in the update of its hit on the player. The player then loses its mask.
 */
export function shooterTape(): Tape {
  const delta = 1 / 120;
  const tape = buildTape(
    {
      atHit: [
        tapeBody(PLAYER, 'player', {}, { category: 2 }),
        tapeBody(SHIELD, 'shield', { static: true }, { category: 4 }),
        tapeBody(COIN, 'coin', { static: true, sensor: true }, { category: 16 }),
      ],
      // By their shapes these two are apart, but the game had them touching.
      hits: [tapeHit(PLAYER, COIN)],
      moves: [[PLAYER], [SHIELD, 55], [COIN, 0, -100]],
      gravity: [0, 500],
    },
    { delta, bodies: [tapeBody(BULLET, 'bullet', {}, { category: 8, mask: 2 })], moves: fly(1) },
    { delta, moves: fly(2) },
    { delta: 0.1, moves: fly(3) },
    {
      delta,
      hits: [tapeHit(BULLET, PLAYER)],
      partings: [{ a: BULLET, b: PLAYER, reason: 'removed' }],
      goneBodies: [BULLET],
    },
    {
      delta,
      bodies: [tapeBody(PLAYER, 'player', {}, { category: 2, mask: 4 })],
      partings: [{ a: PLAYER, b: COIN, reason: 'filter' }],
      moves: [[PLAYER, 1, 2, 0, 30, 40]],
    },
  );
  const world = { engine: 'matter', gravity: [0, 0], substeps: 2 } as const;
  return { ...tape, world, title: 'Shooter', categories: [{ name: 'hero', bit: 1 }] };
}
