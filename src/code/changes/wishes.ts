import { LOW_HALF, bitsOverwrite } from '../../filters/bits';
import { FILTER_FIELDS } from '../../filters/rule';
import type { FilterBits } from '../../filters/types';
import { TARGETS } from '../targets';
import type { FilterTable, Origin, Written } from '../types';
import type { GameCode } from './game-code';
import { godotBits, type EditedNode } from './godot-bits';

export type FieldName = keyof FilterBits | 'word';

/** The value that one field of one place in the game should have. */
export interface Wish {
  readonly filter: string;
  readonly origin: Origin;
  readonly field: FieldName;
  /** Absent if the game leaves it at the engine's default. */
  readonly site?: Written;
  /** Both are unsigned. */
  readonly old: number;
  readonly value: number;
  /** Why the engine cannot take it as it is. */
  readonly doubt?: string;
}

type Made = EditedNode & { readonly filter: string };

function doubtAbout(
  { origin, read, now }: Made,
  field: keyof FilterBits,
  isC: boolean,
): string | undefined {
  const { label, bits, groups } = TARGETS[origin.engine];
  if (read[field] === now[field]) return undefined;
  if (field === 'group') return groups ? undefined : `${label} has no groups.`;
  // Box2D 2 is read as planck, which has more bits.
  const isNarrow = bits === 16 || (isC && origin.engine === 'planck');
  const isHigh = (read[field] ^ now[field]) >>> 0 > LOW_HALF;
  return isNarrow && isHigh ? 'This engine may have only bits 0 to 15.' : undefined;
}

function plainWishes(made: Made, isC: boolean): Wish[] {
  const { filter, origin, game, read, now } = made;
  const wishes = FILTER_FIELDS.map((field) => ({
    filter,
    origin,
    field,
    site: origin[field],
    old: game[field] >>> 0,
    // The reader may have cut `~X` down to the engine's width, so only what was edited goes back.
    value: bitsOverwrite(game[field], now[field], read[field] ^ now[field]),
    doubt: doubtAbout(made, field, isC),
  }));
  if (!origin.word) return wishes;
  const [category, mask, group] = wishes;
  const value = ((category!.value << 16) | (mask!.value & LOW_HALF)) >>> 0;
  const doubt = category!.doubt ?? mask!.doubt;
  const { word: site } = origin;
  return [{ filter, origin, field: 'word', site, old: site.value, value, doubt }, group!];
}

function godotWishes(nodes: readonly Made[], { categories }: GameCode): Wish[] {
  return godotBits(nodes, categories).flatMap((bits, index) => {
    const { filter, origin, game } = nodes[index]!;
    return (['category', 'mask'] as const).map((field) => ({
      filter,
      origin,
      field,
      site: origin[field],
      old: game[field],
      value: bits[field],
      doubt: field === 'mask' ? bits.doubt : undefined,
    }));
  });
}

/** For every field of every filter that the scene still has, edited or not. */
export function wishesOf(code: GameCode, scene: FilterTable): Wish[] {
  const own = new Map(scene.filters.map((filter) => [filter.name, filter]));
  const made = code.filters.flatMap((read) => {
    const now = own.get(read.name);
    if (!now) return [];
    return read.origins.map((origin) => ({
      filter: read.name,
      origin,
      game: origin.bits,
      read,
      now,
    }));
  });
  const isGodots = ({ origin }: Made): boolean => origin.engine === 'godot';
  return [
    ...made.flatMap((one) => (isGodots(one) ? [] : plainWishes(one, code.language === 'c'))),
    ...godotWishes(made.filter(isGodots), code),
  ];
}
