import type { Category } from '../../filters/types';
import { HYTOPIA_GROUPS, type HytopiaNumbering } from '../hytopia-groups';
import type { Language } from '../language';
import type { TargetName } from '../targets';
import type { Definition, NamedFilter, Origin } from '../types';
import { collectCategories } from './collect/categories';
import { collectDrafts } from './collect/drafts';
import { collectFilters, type FoundFilter } from './collect/filters';
import { convertGodotFilters } from './collect/godot';
import { packedWordDrafts } from './collect/packed-words';
import { traceUses } from './collect/uses';
import { reportMatterPitfalls } from './dialects/pitfalls';
import type { Dialect } from './dialects/spellings';
import type { Machine } from './evaluate/machine';
import type { Project } from './evaluate/modules';
import { evaluateProject } from './evaluate/run';
import type { Constant } from './evaluate/values';
import { Origins } from './origins';
import type { RuleName } from './rules';
import type { Sources } from './sources/source';
import type { Warn } from './warnings';

/** The files that are in one language, and how to read them. */
export interface ProjectToRead extends Project {
  readonly numbering?: HytopiaNumbering;
  /** May throw, to refuse them. */
  readonly checkFilters?: (filters: readonly FoundFilter[]) => void;
}

export interface ProjectReading {
  readonly language: Language;
  readonly categories: readonly (Category & { readonly definition: Definition })[];
  readonly filters: readonly (NamedFilter & { readonly origins: readonly Origin[] })[];
  readonly engine?: TargetName;
  readonly numbering?: HytopiaNumbering;
}

/** Box2D 2 is no target, so its users get the Box2D that is in their language. */
function nearestTarget(machine: Machine, dialect?: Dialect): TargetName | undefined {
  if (dialect === 'planck' && machine.language === 'c') return 'box2d';
  if (dialect === 'planck' && machine.language === 'python') return 'box2d-python';
  const isPhaser = machine.mentions('Phaser', 'setCollidesWith', 'setCollisionCategory');
  return dialect === 'matter' && isPhaser ? 'phaser' : dialect;
}

/** A menu's `{ category, mask }` is no filter. */
function forgetOtherFilters(machine: Machine, isHeld: (line: number) => boolean): void {
  for (const thing of machine.filters)
    if (![thing.line, ...thing.filter!.lines.values()].some(isHeld)) machine.filters.delete(thing);
}

/** Flags in a file that no filter draws on are no categories. */
function forgetOtherConstants(machine: Machine, isRelated: (constant: Constant) => boolean): void {
  for (const constant of machine.constants.splice(0))
    if (isRelated(constant)) machine.constants.push(constant);
}

export function readProject(project: ProjectToRead, sources: Sources, warn: Warn): ProjectReading {
  const { language, holders } = project;
  const isHeld = (line: number): boolean => holders.has(sources.at(line));
  const said = new Set<string>();
  /** Of several files, each says only once that some of its code was passed over. */
  const isNews = (rule: RuleName, line: number): boolean => {
    if (rule !== 'unread-code' && rule !== 'unfollowed-call') return true;
    if (rule === 'unread-code' && !isHeld(line)) return false;
    const key = `${rule} ${sources.at(line).path}`;
    return sources.all.length === 1 || (!said.has(key) && !!said.add(key));
  };
  const machine = evaluateProject(project, project.numbering, (rule, line, identifier, text) => {
    if (isNews(rule, line)) warn(rule, line, identifier, text);
  });
  if (!machine) return { language, categories: [], filters: [] };
  forgetOtherFilters(machine, isHeld);
  reportMatterPitfalls(machine);

  const ownDrafts = collectDrafts(machine);
  const { category, mask } = traceUses(ownDrafts);
  const packed = ownDrafts.flatMap(({ word }) => word?.constant ?? []);
  const drawnOn = new Set([...category, ...mask, ...packed].map(({ line }) => sources.at(line)));
  forgetOtherConstants(machine, ({ line }) => isHeld(line) || drawnOn.has(sources.at(line)));
  const words = packedWordDrafts(machine, ownDrafts);
  const drafts = [...words.values(), ...ownDrafts];
  const categories = collectCategories(machine, traceUses(drafts), words);
  const found = collectFilters(machine, drafts, categories);
  project.checkFilters?.(found);
  const filters = convertGodotFilters(machine, found, categories);

  const origins = new Origins(machine, sources);
  const usesHytopiaNames = Object.values(HYTOPIA_GROUPS)
    .flat()
    .some((name) => machine.engineState.has(name));
  return {
    language,
    categories: categories.map(({ name, bit, constant }) => ({
      name,
      bit,
      definition: origins.ofConstant(constant),
    })),
    filters: filters.map((filter) => ({ ...filter, origins: origins.ofDrafts(filter.drafts) })),
    engine: nearestTarget(machine, filters[0]?.dialect),
    numbering: usesHytopiaNames || machine.mentions('GROUP_12') ? machine.numbering : undefined,
  };
}
