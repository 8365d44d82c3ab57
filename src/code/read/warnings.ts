import type { Note } from '../types';
import { ruleOf, type RuleName } from './rules';
import { placeWords, type Sources } from './sources/source';

/** `text` goes on from the identifier: "is 3, which is not a power of two." */
export type Warn = (rule: RuleName, line: number, identifier: string, text: string) => void;

/** A call of `Warn`. */
export interface Remark {
  readonly rule: RuleName;
  readonly line: number;
  readonly identifier: string;
  readonly text: string;
}

const MOST_WARNINGS = 100;
const LONGEST_NAME = 80;

/** Keeps the end, which in `a.b.c` says the most. */
export function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name;
}

/** Gathers remarks, and lists them by line with no repeats. */
export function gatherRemarks(): { readonly warn: Warn; readonly list: () => Remark[] } {
  const remarks = new Map<string, Remark>();
  return {
    warn: (rule, line, name, text) => {
      const identifier = shortened(name);
      remarks.set(`${line} ${identifier} ${text}`, { rule, line, identifier, text });
    },
    list: () => [...remarks.values()].sort((a, b) => a.line - b.line),
  };
}

export function toNote({ rule, line, identifier, text }: Remark, sources: Sources): Note {
  const { severity, fix } = ruleOf(rule);
  const place = sources.place(line);
  const sentences = [identifier, sources.withOwnLines(text, place.file), fix];
  return { rule, severity, ...place, text: sentences.join(' ').trim() };
}

function toWarning({ line, identifier, text }: Remark, sources: Sources): string {
  const place = sources.place(line);
  return `${identifier} (${placeWords(place)}) ${sources.withOwnLines(text, place.file)}`;
}

export function toWarnings(remarks: readonly Remark[], sources: Sources): string[] {
  const first = remarks.slice(0, MOST_WARNINGS).map((remark) => toWarning(remark, sources));
  const more = remarks.length - MOST_WARNINGS;
  return more > 0 ? [...first, `There are ${more} more warnings.`] : first;
}
