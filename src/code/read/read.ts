import { LIMITS } from '../../scene/model/limits';
import { HYTOPIA_GROUPS, type HytopiaNumbering } from '../hytopia-groups';
import type { Language } from '../language';
import type { TargetName } from '../targets';
import type { FilterTable, Note } from '../types';
import { collectCategories } from './collect/categories';
import { collectDrafts } from './collect/drafts';
import { collectFilters } from './collect/filters';
import { convertGodotFilters } from './collect/godot';
import { packedWordDrafts } from './collect/packed-words';
import { traceUses } from './collect/uses';
import { reportMatterPitfalls } from './dialects/pitfalls';
import type { Dialect } from './dialects/spellings';
import type { Machine } from './evaluate/machine';
import { evaluateProgram } from './evaluate/run';
import { detectLanguage } from './parse/detect-language';
import { parseProgram } from './parse/parse';
import { plainText } from './parse/plain-text';
import { gatherRemarks, toNote, toWarnings } from './warnings';

/** What would otherwise be told from the text. */
export interface ReadOptions {
  readonly language?: Language;
  readonly numbering?: HytopiaNumbering;
}

export interface Reading extends FilterTable {
  readonly notes: readonly Note[];
  /** The first notes, as sentences that name their lines. */
  readonly warnings: readonly string[];
  readonly language: Language;
  /** The target to copy the filters back out for. */
  readonly engine?: TargetName;
  /** Present if the text uses HYTOPIA's names for its groups. */
  readonly numbering?: HytopiaNumbering;
}

function checkSize(text: string): void {
  if (text.length <= LIMITS.codeBytes && new TextEncoder().encode(text).length <= LIMITS.codeBytes)
    return;
  throw new Error(`The code is larger than the limit of ${LIMITS.codeBytes / 1024 / 1024} MB.`);
}

/** Box2D 2 is no target, so its users get the Box2D that is in their language. */
function nearestTarget(machine: Machine, dialect?: Dialect): TargetName | undefined {
  if (dialect === 'planck' && machine.language === 'c') return 'box2d';
  if (dialect === 'planck' && machine.language === 'python') return 'box2d-python';
  const isPhaser = machine.mentions('Phaser', 'setCollidesWith', 'setCollisionCategory');
  return dialect === 'matter' && isPhaser ? 'phaser' : dialect;
}

/** Finds the categories and filters in source code, without running it. Throws only past a limit. */
export function readFilters(source: string, options: ReadOptions = {}): Reading {
  checkSize(source);
  const text = plainText(source);
  const { warn, list } = gatherRemarks();
  const language = options.language ?? detectLanguage(text);
  const program = parseProgram(text, language, warn);
  const numbering = options.numbering ?? (program.words.has('GROUP_12') ? 'older' : 'current');
  const machine = evaluateProgram(program, numbering, warn);
  reportMatterPitfalls(machine);

  const ownDrafts = collectDrafts(machine);
  const words = packedWordDrafts(machine, ownDrafts);
  const drafts = [...words.values(), ...ownDrafts];
  const categories = collectCategories(machine, traceUses(drafts), words);
  const found = collectFilters(machine, drafts, categories);
  // One more than the limit, for `default`.
  if (found.length > LIMITS.filters + 1)
    throw new Error(`The code holds more than the limit of ${LIMITS.filters} filters.`);
  const filters = convertGodotFilters(found, categories, warn);

  const remarks = list();
  const usesHytopiaNames = Object.values(HYTOPIA_GROUPS)
    .flat()
    .some((name) => machine.engineState.has(name));
  return {
    categories: categories.map(({ name, bit }) => ({ name, bit })),
    filters: filters.map(({ name, category, mask, group }) => ({ name, category, mask, group })),
    notes: remarks.map((remark) => toNote(remark, { file: '', line: remark.line })),
    warnings: toWarnings(remarks),
    language,
    engine: nearestTarget(machine, filters[0]?.dialect),
    numbering: usesHytopiaNames || program.words.has('GROUP_12') ? numbering : undefined,
  };
}
