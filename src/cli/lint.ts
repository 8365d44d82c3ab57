import type { Reading } from '../code/read/read';
import type { Definition, Note, Place } from '../code/types';
import { lintFilters, type Finding } from '../filters/lint';
import type { Expectation } from '../filters/types';
import { bitsWords } from '../filters/wording';
import { LIMITS } from '../scene/model/limits';
import { asSubject, categoriesFor, enginesOwn, isGodots, placeOf, type Subject } from './subjects';

const FIXES: Partial<Record<Finding['rule'], readonly ['category' | 'mask' | 'group', string]>> = {
  'zero-category': ['category', 'Give it a bit, unless it is meant to hit nothing.'],
  'multi-bit-category': ['category', ''],
  'unused-mask-bit': ['mask', 'Take that out of the mask, or give a filter that category.'],
  'group-overrides-masks': ['group', 'Change the group, or the masks.'],
};

function placeKey({ file, line }: Place): string {
  return `${file}:${line}`;
}

/** A note starts with its filter's name, to which a number or a category may have been added since. */
function firstWord(text: string): string {
  return text.split(' ', 1)[0]!;
}

function constantsOf({ origins }: Subject): Definition[] {
  return origins.flatMap(({ category, mask, word }) =>
    [category, mask, word].flatMap((field) => field?.constants ?? []),
  );
}

/** The files and the constants that a filter draws on. None if it is written in plain numbers. */
function tiesOf(subject: Subject): Set<string> {
  const ties = constantsOf(subject).flatMap(({ file, name, value }) => [file, `${name}=${value}`]);
  return new Set(ties.length > 0 ? [...ties, ...subject.origins.map(({ file }) => file)] : []);
}

class Lint {
  private readonly reading: Reading;
  private readonly subjects: ReadonlyMap<string, Subject>;
  private readonly ties: ReadonlyMap<Subject, ReadonlySet<string>>;
  private readonly guessed: ReadonlySet<string>;
  private readonly reported: ReadonlySet<string>;

  constructor(reading: Reading, subjects: readonly Subject[]) {
    const { notes } = reading;
    this.reading = reading;
    this.subjects = new Map(subjects.map((subject) => [subject.name, subject]));
    this.ties = new Map(subjects.map((subject) => [subject, tiesOf(subject)]));
    this.guessed = new Set(
      notes.filter(({ rule }) => rule === 'guessed-half').map(({ text }) => firstWord(text)),
    );
    this.reported = new Set(notes.filter(({ severity }) => severity === 'error').map(placeKey));
  }

  toNotes({ rule, level, names, text }: Finding): Note[] {
    const a = this.subjects.get(names[0]!)!;
    const b = this.subjects.get(names[1] ?? names[0]!)!;
    if (!this.inOneProgram(a, b)) return [];
    if (rule === 'one-sided-mask') return this.oneSided(a, b, text);
    const [field, fix] = FIXES[rule] ?? ['mask', ''];
    const place = placeOf(a, field);
    if (!place || (field === 'category' && this.isReported(a))) return [];
    return [{ rule, severity: level, ...place, text: `${text} ${fix}`.trim() }];
  }

  /** A folder may hold several programs, each with constants of its own. */
  private inOneProgram(a: Subject, b: Subject): boolean {
    const [ours, theirs] = [this.ties.get(a)!, this.ties.get(b)!];
    return ours.size === 0 || theirs.size === 0 || [...ours].some((tie) => theirs.has(tie));
  }

  /** The reader has an error of its own for this category. */
  private isReported({ origins }: Subject): boolean {
    const places = origins.flatMap(({ category }) =>
      category ? [category, ...category.constants] : [],
    );
    return places.some((place) => this.reported.has(placeKey(place)));
  }

  /** Its category is only the engine's default, on a body that the code does not make. */
  private isGuessed({ name, origins }: Subject): boolean {
    const lacksCategory = origins.every(({ category, word }) => !category && !word);
    return lacksCategory && this.guessed.has(firstWord(name));
  }

  /** Never an error: leaving a bit out of just one mask is also how games part a pair on purpose. */
  private oneSided(willing: Subject, refusing: Subject, cause: string): Note[] {
    const categories = categoriesFor([willing, refusing], this.reading);
    const words = (bits: number): string => bitsWords(bits >>> 0, categories);
    const place = placeOf(refusing, 'mask') ?? placeOf(willing, 'mask');
    const fix = `Add ${words(willing.category)} to the mask of ${refusing.name}, or take ${words(willing.mask & refusing.category)} out of the mask of ${willing.name}.`;
    // A mask of 0 is how a game switches a body off.
    const isLikelyFine = refusing.mask === 0 || this.isGuessed(willing) || this.isGuessed(refusing);
    const severity = isLikelyFine ? 'hint' : 'warning';
    return place ? [{ rule: 'one-sided-mask', severity, ...place, text: `${cause} ${fix}` }] : [];
  }
}

/** What the app finds in a scene's filters, at the lines that make them. A group goes by its first name. */
export function lintReading(reading: Reading, pins: readonly Expectation[]): Note[] {
  // The reader has findings of its own for Godot's rule.
  const all = reading.grouped
    .map((group) => asSubject({ ...group, name: group.names[0]! }))
    .filter((subject) => !isGodots(subject));
  // Every ragdoll has a group of its own, and it is those that are passed over first.
  const ranked = all.toSorted((a, b) => Number(a.group < 0) - Number(b.group < 0));
  const own = ranked.slice(0, LIMITS.filters);
  const standard = own.some(({ name }) => name === 'default') ? undefined : enginesOwn(reading);
  const filters = standard ? [...own, standard] : own;
  const lint = new Lint(reading, filters);
  const findings = lintFilters({ categories: reading.categories, filters, expectations: pins });
  const text = `There are more than ${LIMITS.filters} distinct filters, so this one and ${ranked.length - own.length - 1} others were not compared with the rest.`;
  const passedOver = ranked.slice(own.length, own.length + 1).map((first): Note => ({
    rule: 'unread-code',
    severity: 'warning',
    ...placeOf(first, 'mask')!,
    text,
  }));
  return [...findings.flatMap((finding) => lint.toNotes(finding)), ...passedOver];
}
