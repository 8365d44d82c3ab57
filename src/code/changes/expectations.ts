import type { Expectation } from '../../filters/types';
import type { GameCode } from './game-code';

/** In the game's own names, whatever the scene calls its filters. A group stands for each member. */
export function expectationsForGame(
  pinned: readonly Expectation[],
  code?: GameCode,
): Expectation[] {
  const gameNames = new Map(code?.filters.map(({ name, names }) => [name, names]));
  const namesOf = (name: string): readonly string[] => gameNames.get(name) ?? [name];
  return pinned.flatMap(({ a, b, collide }) =>
    namesOf(a).flatMap((one) => namesOf(b).map((other) => ({ a: one, b: other, collide }))),
  );
}
