import type { FilterBits } from '../../../filters/types';
import type { Dialect } from '../dialects/spellings';
import { isPowerOfTwo } from '../evaluate/integers';
import type { Machine } from '../evaluate/machine';
import type { Unknown } from '../evaluate/values';
import type { Draft, Field } from './drafts';
import { reportGuesses } from './guesses';
import { namesNoCategory, namesNothing } from './name-hints';

/** `name` is what the filter is called in a warning. */
interface Checking {
  readonly machine: Machine;
  readonly draft: Draft;
  readonly name: string;
}

function reportUnknown({ machine, name }: Checking, value: Unknown, line: number): void {
  const through =
    value.constant && value.constant.name !== value.cause
      ? ` ${value.constant.name} needs it.`
      : '';
  const where = line === value.line ? '' : ` (line ${line})`;
  const filter = name === 'filter' ? 'a filter' : `the filter ${name}`;
  machine.warn(
    'unknown-value',
    value.line,
    value.cause,
    `${value.why}, so ${filter}${where} was left out.${through}`,
  );
}

/** Box2D 2 has 16 bits, and so has libGDX. JBox2D has 32. */
function isShort(machine: Machine, dialect: Dialect): boolean {
  if (dialect !== 'planck') return dialect === 'hytopia';
  return machine.language === 'c' && !machine.mentions('jbox2d');
}

/** These keep a category in 16 bits, and silently drop the rest. */
function isNarrow({ machine, draft: { dialect } }: Checking): boolean {
  if (dialect === 'ammo')
    return machine.language === 'javascript' && machine.mentions('addRigidBody');
  return isShort(machine, dialect);
}

/** A 64-bit "everything but" has its whole high half set, and loses nothing by losing that. */
function hasHighBits(value: bigint): boolean {
  const high = value >> 32n;
  return high > 0n && !(isPowerOfTwo(high + 1n) && high >= 0xffffn);
}

function categoryBits(checking: Checking, { value, line }: Field): number | undefined {
  const { machine, draft, name } = checking;
  if (value.kind === 'unknown') return undefined;
  const spelled = value.constant?.name ?? name;
  if (hasHighBits(value.value)) {
    machine.warn(
      'beyond-32-bits',
      line,
      spelled,
      `has a bit past 31 as its category, so the filter ${name} was left out.`,
    );
    return undefined;
  }
  const bits = Number(BigInt.asUintN(32, value.value));
  const isCounted =
    value.form === 'decimal' && !value.constant && value.value > 0n && value.value < 0xffn;
  if (isCounted && !isPowerOfTwo(value.value)) {
    const field = draft.dialect === 'godot' ? 'layer' : 'category';
    machine.warn(
      draft.dialect === 'godot' ? 'several-bits' : 'not-one-bit',
      line,
      name,
      `has ${value.value} as its ${field}, which is not a power of two, so it is several at once.`,
    );
  }
  const isMeantAsNone = !value.constant || namesNothing(spelled) || namesNoCategory(spelled);
  if (bits === 0 && !isMeantAsNone && draft.dialect !== 'godot')
    machine.warn(
      'zero-category',
      line,
      spelled,
      `is 0, which is no bit at all, so no mask can match ${name}.`,
    );
  if (!isNarrow(checking) || bits <= 0xffff) return bits;
  if (value.value > 0n)
    machine.warn('dropped-bit', line, spelled, 'has a bit past 15, which this engine drops.');
  return bits & 0xffff;
}

function maskBits({ machine, draft, name }: Checking, value: bigint): number {
  if (hasHighBits(value))
    machine.warn(
      'beyond-32-bits',
      draft.mask.line,
      name,
      'has a bit past 31 in its mask. That bit was left out.',
    );
  return Number(BigInt.asUintN(isShort(machine, draft.dialect) ? 16 : 32, value));
}

function reportPacking({ machine, draft: { word, category }, name }: Checking): void {
  if (word?.kind !== 'integer') return;
  const low = word.halves?.[1];
  if (low?.kind === 'integer' && low.value >> 16n !== 0n && !low.high) {
    const text = 'has a mask wider than 16 bits, which spills into its category. Add & 0xFFFF.';
    machine.warn('mask-spills', category.line, name, text);
  } else if (!low && word.value > 0n && word.value <= 0xffffn) {
    const text = 'has nothing in the high 16 bits of its word, so it hits nothing.';
    machine.warn('empty-half', category.line, name, text);
  }
}

function reportDoubts({ machine, draft, name }: Checking): void {
  const { undone, doubtfulStart, spread, zeroFilled, lines } = draft.thing.filter!;
  for (const line of undone.splice(0)) {
    machine.warn(
      'doubtful-change',
      line,
      name,
      'is changed here by code that may or may not run. It is shown without that change.',
    );
  }
  if (doubtfulStart?.isBuiltOn) {
    const text = 'is set here by code that may or may not run. It is shown with that change.';
    machine.warn('doubtful-change', doubtfulStart.line, name, text);
  }
  if (spread && lines.size < 3) {
    machine.warn(
      'unknown-value',
      spread.line,
      spread.label,
      `is not known. It may set what ${name} leaves at its default.`,
    );
  }
  if (zeroFilled && !(lines.has('categoryBits') && lines.has('maskBits'))) {
    machine.warn(
      'incomplete-filter',
      draft.mask.line,
      name,
      'leaves out categoryBits or maskBits. C sets what is left out to 0, so it hits nothing.',
    );
  }
}

/** A draft's numbers in 32 bits. Undefined, with a warning, if one is not known or does not fit. */
export function checkedBits(machine: Machine, draft: Draft, name: string): FilterBits | undefined {
  const checking = { machine, draft, name };
  const { mask, group } = draft;
  for (const { value, line } of [draft.category, mask, group]) {
    if (value.kind === 'unknown') reportUnknown(checking, value, line);
  }
  const category = categoryBits(checking, draft.category);
  if (category === undefined || mask.value.kind === 'unknown' || group.value.kind === 'unknown')
    return undefined;
  if (BigInt.asIntN(32, group.value.value) !== group.value.value) {
    machine.warn(
      'beyond-32-bits',
      group.line,
      group.value.constant?.name ?? name,
      `is a group that does not fit in 32 bits, so the filter ${name} was left out.`,
    );
    return undefined;
  }
  reportPacking(checking);
  reportDoubts(checking);
  reportGuesses(machine, draft, name);
  return { category, mask: maskBits(checking, mask.value.value), group: Number(group.value.value) };
}
