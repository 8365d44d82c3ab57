import { nearestName } from './nearest';
import { ALL_BITS } from './rule';
import type { Category } from './types';

export const BIT_COUNT = 32;

/** 0 to 31 */
export const EVERY_BIT: readonly number[] = Array.from({ length: BIT_COUNT }, (_, bit) => bit);

/** Bits 0 to 15, which are all that some engines have. */
export const LOW_HALF = 0xffff;

/** Stands for all 32 bits wherever a category's name can. */
export const ALL_NAME = 'all';

const LOWEST_SIGNED = -0x80000000;

export class UnknownCategoryError extends Error {
  readonly unknown: string;
  readonly nearest: string | undefined;

  constructor(unknown: string, categories: readonly Category[]) {
    const nearest = nearestName(unknown, [...categories.map(({ name }) => name), ALL_NAME]);
    super(`No category is named "${unknown}".${nearest ? ` Did you mean "${nearest}"?` : ''}`);
    this.unknown = unknown;
    this.nearest = nearest;
  }
}

export function bitValue(bit: number): number {
  return (1 << bit) >>> 0;
}

export function bitsHave(bits: number, bit: number): boolean {
  return (bits & (1 << bit)) !== 0;
}

export function bitsWith(bits: number, bit: number, on: boolean): number {
  return (on ? bits | (1 << bit) : bits & ~(1 << bit)) >>> 0;
}

/** Takes the bits that are set in `within` from `source`, and the rest from `bits`. */
export function bitsOverwrite(bits: number, source: number, within: number): number {
  return ((bits & ~within) | (source & within)) >>> 0;
}

export function bitsUnion(values: readonly number[]): number {
  return values.reduce((union, bits) => union | bits, 0) >>> 0;
}

/** The places of the bits that are set, lowest first. */
export function bitsList(bits: number): number[] {
  return EVERY_BIT.filter((bit) => bitsHave(bits, bit));
}

/** `places` says where each of the 32 bits goes. */
export function bitsMoved(bits: number, places: readonly number[]): number {
  return bitsUnion(bitsList(bits).map((bit) => bitValue(places[bit]!)));
}

/** Reads decimal, `0x`, `0b` or `0o`, with a sign and with `_` between digits. Else undefined. */
export function readNumber(text: string): number | undefined {
  const match = /^([+-]?)([\d.][\w.+-]*)$/.exec(text.trim());
  if (!match) return undefined;
  const size = Number(match[2]!.replace(/(?<=[\da-f])_(?=[\da-f])/gi, ''));
  if (Number.isNaN(size)) return undefined;
  return match[1] === '-' ? -size : size;
}

function integerBits(value: number, written: string): number {
  if (!Number.isInteger(value)) throw new Error(`Bits are a whole number, and ${written} is not.`);
  if (value < LOWEST_SIGNED || value > ALL_BITS) {
    throw new Error(`${written} does not fit in 32 bits.`);
  }
  return value >>> 0;
}

function parseOne(input: unknown, categories: readonly Category[]): number {
  if (typeof input === 'number') return integerBits(input, String(input));
  if (typeof input !== 'string') {
    throw new Error('Bits are an integer, a category\'s name, "all" or a list of these.');
  }
  const value = readNumber(input);
  if (value !== undefined) return integerBits(value, input);
  const category = categories.find(({ name }) => name === input);
  if (category) return bitValue(category.bit);
  if (input.trim().toLowerCase() === ALL_NAME) return ALL_BITS;
  throw new UnknownCategoryError(input, categories);
}

/** Reads bits as the scene format spells them, into an unsigned 32-bit number. */
export function parseBits(input: unknown, categories: readonly Category[]): number {
  const parts: readonly unknown[] = Array.isArray(input) ? input : [input];
  return bitsUnion(parts.map((part) => parseOne(part, categories)));
}
