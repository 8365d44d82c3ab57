import { templatePointCount, type Draft } from './draft';
import { LIMITS } from '../model/limits';
import { MissingTarget, Refusal } from './refusal';
import { countText } from '../schema/wording';
import type { BodyTemplate } from '../model/types';

export function required<T>(item: T | undefined, kind: string, name: string): T {
  if (item === undefined) throw new MissingTarget(kind, name);
  return item;
}

export function checkLimit(count: number, limit: number, things: string): void {
  if (count > limit) {
    throw new Refusal(`That would pass the limit of ${countText(limit)} ${things}.`);
  }
}

export function checkFilterExists(draft: Draft, name: string): void {
  if (!draft.settings.filters.some((filter) => filter.name === name)) {
    throw new MissingTarget('filter', name);
  }
}

/** Checks a body, or an emitter's body, that is to stand under `id` in the place of `old`. */
export function checkTemplate(
  draft: Draft,
  id: string,
  template: BodyTemplate,
  old: BodyTemplate | undefined,
): void {
  const ownIds = new Set(old ? [id, ...old.sensors.map((sensor) => sensor.id)] : []);
  const seen = new Set<string>();
  for (const next of [id, ...template.sensors.map((sensor) => sensor.id)]) {
    if (seen.has(next) || (draft.hasId(next) && !ownIds.has(next))) {
      throw new Refusal(`The id "${next}" is already in use.`);
    }
    seen.add(next);
  }
  if (template.shape.type === 'track' && !template.static) {
    throw new Refusal(`A track is always static, so "${id}" cannot be set free.`);
  }
  for (const { filter } of [template, ...template.sensors]) checkFilterExists(draft, filter);
  const added = templatePointCount(template) - (old ? templatePointCount(old) : 0);
  checkLimit(draft.points + added, LIMITS.scenePoints, 'points in a scene');
}
