import type { Definition, FieldOrigin, Origin, Written } from '../types';
import type { Draft } from './collect/drafts';
import { SPELLINGS } from './dialects/spellings';
import type { Machine } from './evaluate/machine';
import { isNumber, type Constant, type Value } from './evaluate/values';
import type { Sources } from './sources/source';

const LONGEST_CODE = 200;

/** The names in an expression, but not those in their own definitions. */
function constantsIn(value: Value): Constant[] {
  const constants = new Set<Constant>();
  const reached = new Set([value]);
  for (const part of reached) {
    const named = isNumber(part) && (part.constant ?? part.index);
    if (named) constants.add(named);
    else if (part.kind === 'list') for (const item of part.items) reached.add(item);
    else if (isNumber(part)) for (const inner of part.parts ?? []) reached.add(inner);
  }
  return [...constants];
}

/** Says where, and in what words, the code gives each value. */
export class Origins {
  private readonly machine: Machine;
  private readonly sources: Sources;

  constructor(machine: Machine, sources: Sources) {
    this.machine = machine;
    this.sources = sources;
  }

  ofConstant({ name, line, origin, owner }: Constant): Definition {
    const value = origin.kind === 'integer' ? Number(BigInt.asUintN(32, origin.value)) : 0;
    const holder = owner?.shape === 'scope' ? undefined : owner?.name;
    return { name, owner: holder, value, ...this.written(origin, line) };
  }

  /** Once for each place, however often the code there is run. */
  ofDrafts(drafts: readonly Draft[]): Origin[] {
    const keyOf = ({ category, mask, group }: Draft): string =>
      `${category.line} ${mask.line} ${group.line}`;
    const distinct = new Map(drafts.map((draft) => [keyOf(draft), draft]));
    return [...distinct.values()].map((draft) => this.ofDraft(draft));
  }

  private ofDraft(draft: Draft): Origin {
    const { thing, word, category, mask, group } = draft;
    const place = this.sources.place(Math.min(category.line, mask.line, group.line));
    if (word) return { ...place, word: this.field(word, category.line) };
    const fields: Record<string, FieldOrigin> = {};
    for (const [key, line] of thing.filter?.lines ?? []) {
      const { role } = SPELLINGS.get(key)!;
      // Bullet calls the category its group.
      const field = role === 'group' && draft.dialect === 'ammo' ? 'category' : role;
      if (field !== 'whole') fields[field] = this.field(thing.fields.get(key)!, line);
    }
    return { ...place, ...fields };
  }

  private field(value: Value, line: number): FieldOrigin {
    const constants = constantsIn(value).map((constant) => this.ofConstant(constant));
    return { ...this.written(value, line), constants };
  }

  private written(value: Value, line: number): Written {
    const span = this.machine.spans.find(value, line);
    const { text, lines, firstLine } = this.sources.at(span?.line ?? line);
    return {
      ...this.sources.place(span?.line ?? line),
      expression: span && text.slice(span.start, span.end),
      code: (lines[(span?.line ?? line) - firstLine] ?? '').trim().slice(0, LONGEST_CODE),
    };
  }
}
