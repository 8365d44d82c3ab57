import { fetchedLayer } from '../fetched-layer';

export const drawFreeBodyOnceFetched = fetchedLayer(
  ({ diagram }) => diagram !== undefined,
  async () => (await import('./draw')).drawFreeBody,
);
