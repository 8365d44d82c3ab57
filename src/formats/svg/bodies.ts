import { boundsCentre, boundsOfPoints } from '../../geometry/bounds';
import { polygonArea } from '../../geometry/polygon';
import { isSpeck } from '../../geometry/specks';
import type { Ring, Vec } from '../../geometry/types';
import { vecAdd, vecSub } from '../../geometry/vec';
import { BODY_DEFAULTS } from '../../scene/model/defaults';
import { freeId } from '../../scene/model/ids';
import type { Body } from '../../scene/model/types';
import type { Island } from './layers';
import { islandsBounds, svgRead, type Drawing } from './read';
import { reportText } from './report';

/** Where a drawing should land: the middle of it, and the length of its longer side. */
export interface Fit {
  readonly centre: Vec;
  readonly size: number;
}

export interface SvgBodies {
  /** Makes the bodies, with ids that are not among `taken`. */
  readonly make: (filter: string, taken: Set<string>) => Body[];
  /** Sentences on what was skipped or guessed, or nothing. */
  readonly report: string;
}

interface Placed extends Drawing {
  readonly offset: Vec;
}

const LONGEST_NAME = 40;

/** To the finest grid that points are read on, which keeps them short in files and links. */
function tidy([x, y]: Vec): Vec {
  return [Math.round(x * 1e7) / 1e7 + 0, Math.round(y * 1e7) / 1e7 + 0];
}

function fitted(text: string, { centre, size }: Fit): Placed {
  const { islands, notes } = svgRead(text, size);
  const kept = islands.filter(({ polygon }) => !isSpeck(polygonArea(polygon), polygon.outline));
  return {
    islands: kept,
    notes: [...notes, ...islands.slice(kept.length).map(() => 'speck' as const)],
    offset: vecSub(centre, boundsCentre(islandsBounds(islands))),
  };
}

/** The origin goes to a whole px near the middle, where the editor's handles expect it. */
function placeOf({ polygon }: Island, offset: Vec): Pick<Body, 'position' | 'shape'> {
  const [x, y] = boundsCentre(boundsOfPoints(polygon.outline));
  const origin: Vec = [Math.round(x), Math.round(y)];
  const move = (ring: Ring): Ring => ring.map((point) => tidy(vecSub(point, origin)));
  return {
    position: tidy(vecAdd(origin, offset)),
    shape: { type: 'polygon', outline: move(polygon.outline), holes: polygon.holes.map(move) },
  };
}

/** Without `fit`, one user unit is a px and every shape stays where the file has it. */
export function svgBodies(text: string, fit?: Fit): SvgBodies {
  const { islands, notes, offset }: Placed = fit
    ? fitted(text, fit)
    : { ...svgRead(text), offset: [0, 0] };
  const report = reportText(notes);
  if (islands.length === 0)
    throw new Error(`The SVG has no filled shapes or strokes. ${report}`.trim());
  const make = (filter: string, taken: Set<string>): Body[] => {
    const counts = new Map<string, number>();
    return islands.map((island) => {
      const name = island.name?.trim().slice(0, LONGEST_NAME) || 'shape';
      // Numbered here, because searching for each free number would be slow among thousands.
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      const id = freeId(count === 1 ? name : `${name} ${count}`, taken);
      return {
        ...BODY_DEFAULTS,
        ...placeOf(island, offset),
        id,
        label: id,
        filter,
        color: island.color,
      };
    });
  };
  return { make, report };
}
