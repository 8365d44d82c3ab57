import { LIMITS } from '../scene/model/limits';

const MEGABYTE = 1024 * 1024;
/** UTF-8 takes at most this many bytes for each of a string's code units. */
const MOST_BYTES_A_UNIT = 3;

export function tooLargeError(what: string, limit: number = LIMITS.fileBytes): Error {
  return new Error(`${what} is larger than the limit of ${limit / MEGABYTE} MB.`);
}

export function checkByteCount(bytes: number, what: string): void {
  if (bytes > LIMITS.fileBytes) throw tooLargeError(what);
}

export function textFits(text: string): boolean {
  if (text.length * MOST_BYTES_A_UNIT <= LIMITS.fileBytes) return true;
  if (text.length > LIMITS.fileBytes) return false;
  return new TextEncoder().encode(text).length <= LIMITS.fileBytes;
}
