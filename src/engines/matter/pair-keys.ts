import Matter from 'matter-js';

const PAIR = Matter.Pair as unknown as { id: (a: Matter.Body, b: Matter.Body) => string | number };
const textKey = PAIR.id;

/** The square of this is the most that JavaScript engines hold as a small integer. */
const MOST_IDS = 2 ** 15;

function numberKey(a: Matter.Body, b: Matter.Body): string | number {
  const high = Math.max(a.id, b.id);
  return high < MOST_IDS ? high * high + Math.min(a.id, b.id) : textKey(a, b);
}

/**
 * Matter finds each pair in its table by a text that it builds anew, several times in an update.
 * This lends it numbers for the length of one call. No result depends on the keys.
 */
export function withNumberKeys<T>(work: () => T): T {
  PAIR.id = numberKey;
  try {
    return work();
  } finally {
    PAIR.id = textKey;
  }
}
