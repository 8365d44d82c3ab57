import { siteKey } from '../site-key';
import type { Definition, Origin, Written } from '../types';
import type { Draft } from './collect/drafts';
import { godotKind } from './dialects/godot-kinds';
import { SPELLINGS } from './dialects/spellings';
import type { Machine } from './evaluate/machine';
import { isNumber, type Constant, type Value } from './evaluate/values';
import type { Sources } from './sources/source';

const LONGEST_CODE = 200;

/** Enough for a mask of every bit. A value that thousands of lines build up would take too long. */
const MOST_PARTS = 256;

/** Constants that name constants are followed this far. */
const DEEPEST_NAMES = 3;

function partsOf(value: Value): readonly Value[] {
  if (value.kind === 'list') return value.items;
  if (!isNumber(value)) return [];
  const { parts = [], halves = [], high, index } = value;
  return [...parts, ...halves, high, index?.origin].filter((part) => part !== undefined);
}

function nameOf(value: Value): Constant | undefined {
  return isNumber(value) ? (value.constant ?? value.index) : undefined;
}

/** The value, its parts and theirs, but not the parts of those that `isWhole`. */
function reachedFrom(value: Value, isWhole: (part: Value) => unknown = () => false): Value[] {
  const reached = new Set([value]);
  for (const part of reached) {
    if (reached.size > MOST_PARTS) break;
    if (!isWhole(part)) for (const inner of partsOf(part)) reached.add(inner);
  }
  return [...reached];
}

function lowBits(value: Value): number {
  if (value.kind === 'list') return value.items.reduce((all, one) => all | lowBits(one), 0) >>> 0;
  return value.kind === 'integer' ? Number(BigInt.asUintN(32, value.value)) : 0;
}

/** Says where, and in what words, the code gives each value. */
export class Origins {
  private readonly machine: Machine;
  private readonly sources: Sources;
  private readonly sites = new Map<object, string>();
  private readonly byDepth = Array.from(
    { length: DEEPEST_NAMES + 1 },
    () => new Map<Constant, Definition>(),
  );

  constructor(machine: Machine, sources: Sources) {
    this.machine = machine;
    this.sources = sources;
  }

  ofConstant(constant: Constant, depth = 1): Definition {
    const { name, line, origin, owner } = constant;
    const known = this.byDepth[depth]!;
    const holder = owner?.shape === 'scope' ? undefined : owner?.name;
    if (!known.has(constant)) {
      const written = this.written(origin, line, depth);
      const isNested = owner?.context !== undefined || /^\s|\{/.test(written.lead ?? '');
      const scope = owner?.shape === 'scope' && isNested ? owner.born : undefined;
      known.set(constant, { name, owner: holder, scope, ...written });
    }
    return known.get(constant)!;
  }

  /** Once for each place, however often the code there is run. */
  ofDrafts(drafts: readonly Draft[]): Origin[] {
    const keyOf = ({ category, mask, group, word }: Draft): string =>
      [category, mask, group]
        .map(({ value, line }) => `${line} ${this.machine.spans.of(word ?? value)?.start}`)
        .join();
    const distinct = new Map(drafts.map((draft) => [keyOf(draft), draft]));
    return [...distinct.values()].map((draft) => this.ofDraft(draft));
  }

  private ofDraft(draft: Draft): Origin {
    const { thing, word, category, mask, group, dialect } = draft;
    const fields: Record<string, Written> = {};
    if (word) fields.word = this.written(word, category.line);
    for (const [key, line] of word ? [] : (thing.filter?.lines ?? [])) {
      const { role } = SPELLINGS.get(key)!;
      // Bullet calls the category its group.
      const field = role === 'group' && dialect === 'ammo' ? 'category' : role;
      if (field === 'whole') continue;
      const given = thing.fields.get(key)!;
      // Of a choice, only the outcome that this filter stands for.
      fields[field] = this.written(given.kind === 'unknown' ? draft[field].value : given, line);
    }
    const first = fields.word ?? fields.category ?? fields.mask ?? fields.group;
    const { file, line } = first ?? this.sources.place(category.line);
    const bits = {
      category: lowBits(category.value),
      mask: lowBits(mask.value),
      group: lowBits(group.value) | 0,
    };
    const kind = dialect === 'godot' && { godotKind: godotKind(thing) };
    return { file, line, bits, engine: dialect, ...kind, ...fields };
  }

  private written(value: Value, line: number, depth = 0): Written {
    const { spans } = this.machine;
    const named = depth < DEEPEST_NAMES ? reachedFrom(value, nameOf).map(nameOf) : [];
    const constants = [...new Set(named)].filter((constant) => constant !== undefined);
    const others = reachedFrom(value)
      .slice(1)
      .flatMap((part) => spans.of(part) ?? []);
    return {
      ...this.located(spans.find(value, line) ?? { line }),
      value: lowBits(value),
      constants: constants.map((constant) => this.ofConstant(constant, depth + 1)),
      reliesOn: others.map((span) => this.siteOf(span)),
    };
  }

  private siteOf(span: { readonly line: number }): string {
    if (!this.sites.has(span)) this.sites.set(span, siteKey(this.located(span)));
    return this.sites.get(span)!;
  }

  private located(span: {
    readonly line: number;
    readonly start?: number;
    readonly end?: number;
  }): Omit<Written, 'value' | 'constants' | 'reliesOn'> {
    const { line, start, end } = span;
    const { text, lines, firstLine } = this.sources.at(line);
    const code = (lines[line - firstLine] ?? '').trim().slice(0, LONGEST_CODE);
    const place = { ...this.sources.place(line), code };
    if (start === undefined) return { ...place, expression: undefined };
    const before = text.slice(Math.max(0, start - LONGEST_CODE), start);
    const lead = before.slice(before.lastIndexOf('\n') + 1);
    const expression = text.slice(start, end);
    const isThere = lines[line - firstLine]?.startsWith(lead + expression.split('\n', 1)[0]);
    return { ...place, expression, lead: isThere ? lead : undefined };
  }
}
