import type { Engine } from '../../engines/engine';

const NO_PATH = [] as const;

/** A tape's world is asked only for paths, of which it has none, and for snapshots. */
const asked: Pick<Engine, 'passes' | 'pathOf' | 'save'> = {
  passes: 1,
  pathOf: () => NO_PATH,
  save: () => ({ bytes: 0, restore: () => STILL_ENGINE }),
};

export const STILL_ENGINE = asked as Engine;
