import { CROWD, drawVisibleSolids, visibleBodies, type SolidsLayer } from '../bodies';

/** Draws a few bodies afresh, and keeps a crowd's picture once the code for that has arrived. */
export function createSolidsLayer(): SolidsLayer {
  let forCrowds: SolidsLayer | undefined;
  return (paint, opacity) => {
    if (visibleBodies(paint).length <= CROWD) return drawVisibleSolids(paint, opacity);
    if (!forCrowds) {
      forCrowds = drawVisibleSolids;
      // Without it the picture is the same, only slower.
      import('./solids').then(
        ({ createKeptSolids }) => (forCrowds = createKeptSolids()),
        () => {},
      );
    }
    forCrowds(paint, opacity);
  };
}
