import { distance } from 'fastest-levenshtein';
import { choiceIn } from '../evaluate/choices';
import type { Machine } from '../evaluate/machine';
import { isNumber, type Thing, type Value } from '../evaluate/values';
import { SPELLINGS } from './spellings';

// No engine complains of a field that it does not know. It just keeps the default.

export const MATTER_FIELDS = ['category', 'mask', 'group'];

/** Larger objects are tables of something else. */
const MOST_FIELDS = 40;

/** Long enough that nothing else is one letter away by chance. */
const LONG_FIELDS = [...SPELLINGS]
  .filter(([key, { role }]) => key.length > 7 && role !== 'whole' && key !== 'category')
  .map(([key]) => key);

/** One letter off, or else the same but for case, underscores, a last `Bits` or two swapped letters. */
function isSlipFor(written: string, key: string): boolean {
  if (written === key || Math.abs(written.length - key.length) > 5) return false;
  const [a = '', b = ''] = [written, key].map((name) => name.toLowerCase().replaceAll('_', ''));
  const sorted = (name: string): string => name.split('').sort().join('');
  const edits = distance(a, b);
  const isCut = b.startsWith('filter') && b.replace(/(bits|index)$/, '') === a;
  return edits <= 1 || (edits === 2 && sorted(a) === sorted(b)) || isCut;
}

function mayBeBits(value: Value): boolean {
  if (value.kind === 'thing') return value.shape === 'open' && !value.isParameter;
  return (
    value.kind === 'list' || !!choiceIn(value) || (isNumber(value) && value.form !== 'boolean')
  );
}

function lineOf(thing: Thing, key: string): number {
  const value = thing.fields.get(key);
  const own = isNumber(value) && value.constant?.owner === thing ? value.constant.line : undefined;
  return thing.filter?.lines.get(key) ?? own ?? thing.line;
}

/** Call with each field of something that is a `collisionFilter`. */
export function reportStrayField(
  machine: Machine,
  filter: Thing,
  key: string,
  line?: number,
): void {
  if (MATTER_FIELDS.includes(key) || !mayBeBits(filter.fields.get(key)!)) return;
  const unset = MATTER_FIELDS.filter((field) => !filter.filter?.lines.has(field));
  const slip = unset.find((field) => isSlipFor(key, field) || key.toLowerCase().includes(field));
  const meant = slip ?? unset.find((field) => field !== 'group');
  if (!meant) return;
  const isMatter = machine.mentions('Matter', 'matter', 'Bodies', 'Body');
  machine.warn(
    isMatter ? 'ignored-field' : 'unread-field',
    line ?? lineOf(filter, key),
    key,
    `is not a field of collisionFilter, so Matter ignores it. Is ${meant} meant?`,
  );
}

/** Call with anything that is, or may be meant as, a filter or an engine's options. */
export function reportSlips(machine: Machine, thing: Thing): void {
  if (thing.fields.size > MOST_FIELDS || thing.inherits) return;
  for (const [key, value] of thing.fields) {
    if (SPELLINGS.has(key) || key.length < 7) continue;
    const holdsFilter = value.kind === 'thing' && value.fields.has('category');
    const isBits = value.kind === 'list' || (isNumber(value) && value.form !== 'boolean');
    const known = holdsFilter ? ['collisionFilter'] : isBits ? LONG_FIELDS : [];
    const meant = known.find(
      (field) =>
        isSlipFor(key, field) &&
        (SPELLINGS.get(field)!.dialect === 'godot') === (machine.language === 'gdscript'),
    );
    if (!meant || thing.fields.has(meant)) continue;
    const line = holdsFilter ? value.line : lineOf(thing, key);
    machine.warn('unread-field', line, key, `is no field that an engine reads. Is ${meant} meant?`);
  }
}
