import { fetchedLayer } from '../fetched-layer';

export const drawForcesOnceFetched = fetchedLayer(
  ({ forces, emitters }) => forces.length > 0 || emitters.some(({ scatter }) => scatter),
  async () => (await import('./all')).drawForces,
);
