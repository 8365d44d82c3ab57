import type { Shape } from '../../geometry/types';
import { DEFAULT_FILTER } from '../model/defaults';
import { LIMITS } from '../model/limits';
import type { Refuse } from './refuse';
import { fieldOf } from './unchecked';
import { tooManyText } from './wording';

function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

function sum(items: unknown, count: (item: unknown) => number): number {
  return listOf(items).reduce<number>((total, item) => total + count(item), 0);
}

function polygonPoints(shape: unknown): number {
  const inHoles = sum(fieldOf(shape, 'holes'), (hole) => listOf(hole).length);
  return listOf(fieldOf(shape, 'outline')).length + inHoles;
}

/** The points in a shape that has not been read yet. Null for a type that has none. */
const WRITTEN_POINTS: Record<Shape['type'], ((shape: unknown) => number) | null> = {
  box: null,
  circle: null,
  polygon: polygonPoints,
  track: (shape) => listOf(fieldOf(shape, 'points')).length,
  compound: (shape) =>
    sum(fieldOf(shape, 'parts'), (part) => polygonPoints(fieldOf(part, 'shape'))),
};

/** Its `type` may be misspelt or missing, so it is counted as every type. */
function ownPoints(owner: unknown): number {
  const shape = fieldOf(owner, 'shape');
  return Object.values(WRITTEN_POINTS).reduce((total, count) => total + (count?.(shape) ?? 0), 0);
}

function bodyPoints(body: unknown): number {
  return ownPoints(body) + sum(fieldOf(body, 'sensors'), ownPoints);
}

/** The limits on totals. They are counted before reading, so that a refusal is quick. */
export function checkCounts(scene: unknown, refuse: Refuse): void {
  const filters = sum(fieldOf(scene, 'filters'), (filter) =>
    fieldOf(filter, 'name') === DEFAULT_FILTER.name ? 0 : 1,
  );
  if (filters > LIMITS.filters) {
    refuse(['filters'], tooManyText(filters, 'filters', LIMITS.filters));
  }
  const points =
    sum(fieldOf(scene, 'bodies'), bodyPoints) +
    sum(fieldOf(scene, 'emitters'), (emitter) => bodyPoints(fieldOf(emitter, 'body')));
  if (points > LIMITS.scenePoints) {
    refuse([], tooManyText(points, 'points', LIMITS.scenePoints));
  }
}
