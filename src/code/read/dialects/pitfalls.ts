import { LIMITS } from '../../../scene/model/limits';
import type { Machine } from '../evaluate/machine';
import type { Thing, Value } from '../evaluate/values';
import type { RuleName } from '../rules';
import type { Call } from './call';
import { MATTER_FIELDS, reportSlips } from './misspellings';
import { reportWipe } from './wiped-filters';

// Code that reads as a filter, but that its engine takes another way. The filter is shown as it
// was meant, and the warning says what really happens.

/** `body.collisionFilter = given`. Unlike a body's options, this gets no defaults. */
export function noteReplacedFilter(body: Thing, given: Value, line: number): void {
  const isBody = body.shape === 'open' && !/opt|config|settings|props|def/i.test(body.label);
  const isWritten = given.kind === 'thing' && given.shape === 'literal';
  const held = body.fields.get('collisionFilter');
  if (!isBody || !isWritten || held?.kind !== 'thing' || !held.filter) return;
  // Another body's filter has been filled in already.
  if (given === held || given.key !== 'collisionFilter') held.filter.replacesAt = line;
}

function missingField({ filter }: Thing): string | undefined {
  const { replacesAt, lines, isComplete, spread } = filter!;
  if (replacesAt === undefined || isComplete || spread) return undefined;
  return MATTER_FIELDS.find((key) => !lines.has(key));
}

/** 0 if it is missing or not known. */
function bitsIn({ fields }: Thing, key: string): bigint {
  const value = fields.get(key);
  return value?.kind === 'integer' ? value.value : 0n;
}

function lists(a: Thing, b: Thing): boolean {
  return (bitsIn(a, 'mask') & bitsIn(b, 'category')) !== 0n;
}

/** It is a certain mistake only where it takes away a pair that the given fields ask for. */
function reportReplacements({ warn }: Machine, filters: readonly Thing[]): void {
  const groupless = filters
    .filter((thing) => missingField(thing) === 'group')
    .slice(0, LIMITS.filters);
  for (const thing of filters) {
    const missing = missingField(thing);
    if (!missing) continue;
    const line = thing.filter!.replacesAt!;
    const isPartedFrom = (other: Thing): boolean =>
      other.filter!.replacesAt !== line && lists(thing, other) && lists(other, thing);
    const losesPair =
      missing === 'group' ? groupless.some(isPartedFrom) : bitsIn(thing, 'mask') !== 0n;
    const result = missing === 'group' ? 'two such bodies never collide' : 'no mask test passes';
    warn(
      losesPair ? 'incomplete-filter' : 'replaced-filter',
      line,
      `${thing.parent?.name ?? 'body'}.collisionFilter`,
      `is replaced by an object with no ${missing}, so in Matter ${result}. It is shown with the default ${missing}.`,
    );
  }
}

function reportLists({ warn }: Machine, { filter, fields }: Thing): void {
  for (const [key, line] of filter!.lines) {
    const value = fields.get(key);
    if (value?.kind !== 'list' || value.items.length < 2 || !MATTER_FIELDS.includes(key)) continue;
    warn(
      'list-as-bits',
      line,
      key,
      'is a list, which Matter takes as 0. It is shown as if joined with |.',
    );
  }
}

export function reportMatterPitfalls(machine: Machine): void {
  const filters = [...machine.filters].filter(({ key }) => key === 'collisionFilter');
  reportReplacements(machine, filters);
  for (const thing of filters) {
    reportLists(machine, thing);
    reportWipe(machine, thing);
  }
}

function reportParts({ machine, line }: Call, parts: Value | undefined): void {
  for (const part of parts?.kind === 'list' ? parts.items : []) {
    if (part.kind !== 'thing' || !part.filter?.lines.has('collisionFilter')) continue;
    const text = "is a part. Matter ignores a part's filter, and uses the whole body's.";
    machine.warn('filter-on-part', line, part.name ?? part.label, text);
  }
}

/** Call with each set of options that an engine is given. */
export function reportIgnoredOptions(call: Call, options: Thing): void {
  const { machine, label, name } = call;
  const report = (rule: RuleName, key: string, text: string): void => {
    const line = options.filter?.lines.get(key);
    if (line !== undefined) machine.warn(rule, line, key, text);
  };
  reportSlips(machine, options);
  if (/\b(Bodies\.\w+|Body\.create)$/.test(label) && machine.hasFuel) {
    report('misplaced-field', 'mask', 'is not inside collisionFilter, so Matter ignores it.');
    const parts = options.fields.get('parts');
    machine.spend(parts?.kind === 'list' ? parts.items.length : 0);
    if (!options.fields.has('collisionFilter')) reportParts(call, parts);
  } else if (name === 'createFixture' && machine.mentions('planck')) {
    report(
      'ignored-field',
      'categoryBits',
      'is ignored by planck, which calls it filterCategoryBits.',
    );
    report('ignored-field', 'maskBits', 'is ignored by planck, which calls it filterMaskBits.');
  }
}
