import { bitValue } from '../../filters/bits';
import { wordList } from '../../filters/wording';
import { groupBy } from '../../geometry/grouping';
import { siteKey } from '../site-key';
import type { Definition, FilterTable, Origin, Place, Written } from '../types';
import { evaluate, isName, lastName, spellingsIn } from './expression';
import type { GameCode, TracedCategory } from './game-code';
import { withNames, type ImportList } from './imports';
import { placeNewField } from './new-field';
import { numeral, rewrite, rewriteWord, type Vocabulary } from './rewrite';
import { Spellings, constantKey, constantSpelled } from './spellings';
import { wishesOf, type Wish } from './wishes';

/** One edit to the game's source: `old`, at `column` of the line, becomes `text`. */
export interface Change extends Place {
  /** Such as "Mask of hero", or a constant's name. */
  readonly subject: string;
  /** Empty for a field that was not written. Where there is a doubt, it is the whole line. */
  readonly old: string;
  /** Where there is a doubt, only the value that is needed. */
  readonly text: string;
  /** Absent where there is a doubt. */
  readonly column?: number;
  /** Why it has to be made by hand. */
  readonly doubt?: string;
  readonly note?: string;
}

const FIELD_WORDS = { category: 'Category', mask: 'Mask', group: 'Group', word: 'Groups' };
const WORKED_OUT = 'The value is worked out, not written in one place.';

/** A value comes after all those that it is worked out from. */
function byReliance(a: Written, b: Written): number {
  return a.reliesOn.length - b.reliesOn.length;
}

function filtersOf(wishes: readonly Wish[]): string {
  return wordList([...new Set(wishes.map(({ filter }) => filter))]);
}

function subjectOf(wishes: readonly Wish[]): string {
  return `${FIELD_WORDS[wishes[0]!.field]} of ${filtersOf(wishes)}`;
}

function valueText({ field, value, origin }: Wish): string {
  if (field === 'group') return String(value | 0);
  return origin.engine === 'godot' ? String(value) : numeral(value, '0x0000');
}

/** Works from the constants outwards, so that each place is changed only if it does not follow. */
class Plan {
  readonly changes: Change[] = [];
  readonly #code: GameCode;
  readonly #wishes: readonly Wish[];
  readonly #spellings: Spellings;
  /** By site: the wishes whose value is written there, or comes by way of it. */
  readonly #users: ReadonlyMap<string, readonly Wish[]>;
  /** New values, by the key of a site or of a constant. */
  readonly #settled = new Map<string, number>();
  /** The names of the constants that have a new bit. */
  readonly #moved = new Set<string>();

  constructor(code: GameCode, scene: FilterTable) {
    this.#code = code;
    this.#wishes = wishesOf(code, scene);
    this.#spellings = new Spellings(
      code,
      this.#wishes.flatMap(({ site }) => site ?? []),
    );
    this.#users = groupBy(this.#wishes, ({ site }) =>
      site ? [siteKey(site), ...site.reliesOn] : [],
    );
    const byNeed = code.categories.toSorted((a, b) => byReliance(a.definition, b.definition));
    for (const category of byNeed) this.#move(category);
    const written = this.#wishes.flatMap((wish) =>
      wish.site ? { ...wish, site: this.#bestSite(wish, wish.site) } : [],
    );
    const bySite = [...groupBy(written, ({ site }) => [siteKey(site)]).values()];
    bySite.sort((a, b) => byReliance(a[0]!.site, b[0]!.site));
    for (const wishes of bySite) this.#settle(wishes[0]!.site, wishes);
    for (const wish of this.#wishes)
      if (!wish.site && (wish.value !== wish.old || wish.doubt)) this.#add(wish);
  }

  #move({ definition, bit, gameBit }: TracedCategory): void {
    const { file, line, name: subject, expression: old = '', lead, code } = definition;
    const isValue = definition.value === bitValue(gameBit);
    const value = isValue ? bitValue(bit) : definition.value + bit - gameBit;
    const follows = this.#valueNow(definition) === value;
    if (bit !== gameBit) this.#moved.add(subject);
    if (follows) return;
    this.#settled.set(constantKey(definition), value);
    const text = rewrite(old, value, { lookup: () => undefined, nameBit: () => undefined });
    const note =
      bit === gameBit
        ? `It stays at bit ${bit}, and would have followed another.`
        : `It moves from bit ${gameBit} to bit ${bit}.`;
    // An engine's own constant has no definition but the place that first names it.
    const isDefinedThere = !spellingsIn(old).map(lastName).includes(subject);
    if (text && isDefinedThere && this.#isPlain(definition)) {
      this.#settled.set(siteKey(definition), value);
      this.changes.push({ file, line, subject, old, text, column: lead!.length, note });
    } else {
      const doubt = 'Its value is not written as a number.';
      this.changes.push({ file, line, subject, old: code, text: String(value), doubt, note });
    }
  }

  /** A mask's own constant, if all that use it want the same of it. */
  #bestSite({ value }: Wish, site: Written): Written {
    const namedAt = (at: Written): Definition | undefined =>
      isName(at.expression ?? '') ? constantSpelled(at, at.expression!) : undefined;
    const constant = namedAt(site);
    if (!constant || this.#isCategory(constant) || !this.#isPlain(constant)) return site;
    const key = siteKey(constant);
    const isJustIt = (other: Written): boolean =>
      siteKey(other) === key || siteKey(namedAt(other) ?? other) === key;
    const users = this.#users.get(key) ?? [];
    return users.every((user) => user.value === value && isJustIt(user.site!)) ? constant : site;
  }

  #isCategory(constant: Definition): boolean {
    const key = constantKey(constant);
    return this.#code.categories.some(({ definition }) => constantKey(definition) === key);
  }

  /** Its text alone gives its value, and can be found again. */
  #isPlain(site: Written): boolean {
    const lookup = (spelling: string): number | undefined => constantSpelled(site, spelling)?.value;
    return site.lead !== undefined && evaluate(site.expression!, lookup) === site.value;
  }

  #constantNow(constant: Definition | undefined): number | undefined {
    return constant && (this.#settled.get(constantKey(constant)) ?? this.#valueNow(constant));
  }

  /** After the changes so far. Undefined if that cannot be told. */
  #valueNow(site: Written): number | undefined {
    const { expression, constants, reliesOn, value } = site;
    if (this.#settled.has(siteKey(site))) return this.#settled.get(siteKey(site));
    const isAffected =
      reliesOn.some((key) => this.#settled.has(key)) ||
      constants.some((constant) => this.#constantNow(constant) !== constant.value) ||
      // The reader does not trace what is shifted, as in `WALL << 1`.
      spellingsIn(expression).some((spelling) => this.#moved.has(lastName(spelling)));
    if (!isAffected) return value;
    if (this.#isPlain(site))
      return evaluate(expression!, (name) => this.#constantNow(constantSpelled(site, name)));
    const isAlias =
      expression === undefined && constants.length === 1 && constants[0]!.value === value;
    return isAlias ? this.#constantNow(constants[0]) : undefined;
  }

  #vocabulary(origin: Origin, place: Place, site?: Written): Vocabulary {
    const offered = new Map<string, Definition>();
    return {
      lookup: (name) =>
        this.#constantNow(offered.get(name) ?? (site && constantSpelled(site, name))),
      nameBit: (bit) => {
        const name = this.#spellings.nameBit(bit, place, origin);
        if (name) offered.set(name.spelling, name.definition);
        return name?.text;
      },
    };
  }

  #expressionFor(wish: Wish, old: string, place: Place, site?: Written): string | undefined {
    const { field, value, origin } = wish;
    if (field === 'group') return valueText(wish);
    // A scene file takes only numbers.
    if (origin.engine === 'godot' && spellingsIn(old).length === 0) return valueText(wish);
    return (field === 'word' ? rewriteWord : rewrite)(
      old,
      value,
      this.#vocabulary(origin, place, site),
    );
  }

  #settle(site: Written | Definition, wishes: readonly Wish[]): void {
    const now = this.#valueNow(site);
    // An outcome of a choice has a value other than its expression's.
    const unmet = wishes.filter(
      ({ value, old, doubt }) => doubt || value !== (now === site.value ? old : now),
    );
    const [first] = unmet;
    if (!first) return;
    const { file, line, lead, expression: old = '' } = site;
    const isAgreed = wishes.every(({ value }) => value === first.value);
    const isShorthand =
      isName(old) && /(^|[{,])\s*$/.test(lead ?? '') && /^(category|mask|group)$/.test(old);
    const isEditable =
      isAgreed && !isShorthand && this.#isPlain(site) && !unmet.some(({ doubt }) => doubt);
    const text = isEditable ? this.#expressionFor(first, old, site, site) : undefined;
    if (isAgreed && lead !== undefined) this.#settled.set(siteKey(site), first.value);
    if (text === undefined) {
      const shared = `The same code is for ${filtersOf(wishes)}, which need different values.`;
      for (const wish of unmet) this.#leaveToUser(wish, site, isAgreed ? WORKED_OUT : shared);
      return;
    }
    const isConstant = 'name' in site;
    const subject = isConstant ? site.name : subjectOf(wishes);
    const note = isConstant ? `${subjectOf(wishes)}.` : this.#sharedConstantNote(site, wishes);
    this.changes.push({ file, line, subject, old, text, column: lead!.length, note });
  }

  #sharedConstantNote(site: Written, wishes: readonly Wish[]): string | undefined {
    const constant = constantSpelled(site, site.expression!);
    if (!constant || !isName(site.expression!) || this.#isCategory(constant)) return undefined;
    const others = (this.#users.get(siteKey(constant)) ?? []).filter(
      (user) => !wishes.some(({ filter }) => filter === user.filter),
    );
    if (others.length === 0) return undefined;
    return `${constant.name} is not changed for this, as it is also used by ${filtersOf(others)}.`;
  }

  #add(wish: Wish): void {
    const { origin, field, doubt } = wish;
    // A field that is shared by way of a copy or a helper would give its new neighbour to all.
    const isOwn = ({ site }: Wish): boolean =>
      !site || this.#users.get(siteKey(site))!.every((user) => user.origin === origin);
    const isAlone = this.#wishes.every((other) => other.origin !== origin || isOwn(other));
    const lacking = this.#wishes.flatMap((other) =>
      other !== wish && other.field === field && !other.site ? other.origin : [],
    );
    const place = field !== 'word' && isAlone && !doubt && placeNewField(origin, field, lacking);
    const old = (wish.old | 0) === -1 ? '-1' : valueText({ ...wish, value: wish.old });
    const expression = place && this.#expressionFor(wish, old, place);
    if (!place || !expression)
      return this.#leaveToUser(wish, origin, "It is left at the engine's default here.");
    const { file, line, column } = place;
    const note = "It was left at the engine's default.";
    const text = place.text(expression);
    this.changes.push({ file, line, subject: subjectOf([wish]), old: '', text, column, note });
  }

  #leaveToUser(
    wish: Wish,
    { file, line, code = '' }: Place & { code?: string },
    why: string,
  ): void {
    const subject = subjectOf([wish]);
    this.changes.push({
      file,
      line,
      subject,
      old: code,
      text: valueText(wish),
      doubt: wish.doubt ?? why,
    });
  }
}

/** Adds the names that the other changes bring into its file. */
function importChange(list: ImportList, changes: readonly Change[]): Change[] {
  const { file, line, column, text: old, addable } = list;
  const used = changes.flatMap((one) => (one.file === file ? spellingsIn(one.text) : []));
  const names = addable.filter((name) => used.includes(name));
  const subject = `Import of ${wordList(names)}`;
  return names.length > 0
    ? [{ file, line, column, subject, old, text: withNames(list, names) }]
    : [];
}

/** What to change in the game's code to give it the scene's filters, by file and line. */
export function codeChanges(code: GameCode, scene: FilterTable): Change[] {
  const { changes } = new Plan(code, scene);
  const all = [...changes, ...code.imports.flatMap((list) => importChange(list, changes))];
  const distinct = new Map(all.map((one) => [JSON.stringify(one), one]));
  return [...distinct.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}
