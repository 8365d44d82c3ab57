import type { Filter } from '../../filters/types';
import type { Edit } from '../run/commands';
import { DEFAULT_FILTER } from '../model/defaults';
import type { Draft } from './draft';
import { LIMITS } from '../model/limits';
import { Refusal } from './refusal';
import { renamedRule, ruleUses } from '../model/rules';
import type { BodyTemplate } from '../model/types';
import { updateBody } from './bodies';
import { checkFilterExists, checkLimit } from './checks';
import { updateEmitter } from './emitters';
import { updateSettings } from './settings';

function setFilters(draft: Draft, filters: readonly Filter[]): void {
  draft.settings = { ...draft.settings, filters };
}

function indexOfFilter(draft: Draft, name: string | undefined): number {
  return draft.settings.filters.findIndex((filter) => filter.name === name);
}

function checkNotDefault(name: string, verb: string): void {
  if (name === DEFAULT_FILTER.name) throw new Refusal(`The default filter cannot be ${verb}.`);
}

type FilterUse = Partial<Pick<BodyTemplate, 'filter' | 'sensors'>>;

function movedUse({ filter, sensors }: BodyTemplate, from: string, to: string): FilterUse | null {
  const inSensors = sensors.some((sensor) => sensor.filter === from);
  if (filter !== from && !inSensors) return null;
  return {
    ...(filter === from && { filter: to }),
    ...(inSensors && {
      sensors: sensors.map((sensor) =>
        sensor.filter === from ? { ...sensor, filter: to } : sensor,
      ),
    }),
  };
}

/** Gives whatever uses one filter another. Returns the edits that move them back. */
function moveUsers(draft: Draft, from: string, to: string): Edit[] {
  const bodies = draft.bodies.list().flatMap((body) => {
    const patch = movedUse(body, from, to);
    return patch ? updateBody(draft, body.id, patch) : [];
  });
  const emitters = draft.emitters.list().flatMap(({ id, body }) => {
    const patch = movedUse(body, from, to);
    return patch ? updateEmitter(draft, id, { body: { ...body, ...patch } }) : [];
  });
  return [...bodies, ...emitters];
}

export function putFilter(draft: Draft, filter: Filter, before?: string): Edit[] {
  const { filters } = draft.settings;
  const index = indexOfFilter(draft, filter.name);
  if (index >= 0) {
    setFilters(draft, filters.with(index, filter));
    return [{ type: 'putFilter', filter: filters[index]! }];
  }
  // The default filter is not counted, which leaves room for the new one in this sum.
  checkLimit(filters.length, LIMITS.filters, 'filters');
  const place = indexOfFilter(draft, before);
  setFilters(draft, filters.toSpliced(place < 0 ? filters.length : place, 0, filter));
  return [{ type: 'removeFilter', name: filter.name, replacement: DEFAULT_FILTER.name }];
}

export function renameFilter(draft: Draft, name: string, to: string): Edit[] {
  checkFilterExists(draft, name);
  if (name === to) return [];
  checkNotDefault(name, 'renamed');
  if (indexOfFilter(draft, to) >= 0) throw new Refusal(`There is already a filter "${to}".`);
  const { filters, expectations, rules } = draft.settings;
  const index = indexOfFilter(draft, name);
  const filter = { ...filters[index]!, name: to };
  // Both names exist while the users move, so that each one is valid on the way.
  setFilters(draft, [...filters, filter]);
  moveUsers(draft, name, to);
  setFilters(draft, filters.with(index, filter));
  const renamed = (side: string): string => (side === name ? to : side);
  updateSettings(draft, {
    expectations: expectations.map((old) => ({ ...old, a: renamed(old.a), b: renamed(old.b) })),
    rules: rules.map((rule) => renamedRule(rule, renamed)),
  });
  return [{ type: 'renameFilter', name: to, to: name }];
}

export function removeFilter(draft: Draft, name: string, replacement: string): Edit[] {
  checkFilterExists(draft, name);
  checkFilterExists(draft, replacement);
  checkNotDefault(name, 'deleted');
  if (name === replacement) throw new Refusal(`Filter "${name}" cannot take its own place.`);
  const { filters, expectations, rules } = draft.settings;
  const index = indexOfFilter(draft, name);
  const users = moveUsers(draft, name, replacement);
  const kept = rules.filter((rule) => !ruleUses(rule, name));
  const pinned = updateSettings(draft, {
    expectations: expectations.filter(({ a, b }) => a !== name && b !== name),
    // Given the replacement instead, a rule could remove or shatter what it was never meant for.
    ...(kept.length < rules.length && { rules: kept }),
  });
  setFilters(draft, filters.toSpliced(index, 1));
  const before = filters[index + 1]?.name;
  return [{ type: 'putFilter', filter: filters[index]!, before }, ...pinned, ...users];
}
