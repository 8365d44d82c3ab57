import { TAPE_LIMITS } from '../../scene/tape/limits';
import { checkByteCount, tooLargeError } from '../size';
import { isTapeText } from '../tape/kind';

/** Enough to tell a recording by. */
export const OPENING_BYTES = 16_384;

/** By its byte order mark, or by the zero byte that UTF-16 gives an opening `{` or `<`. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** A recording may be larger than any other file. */
export function checkFileSize(size: number, opening: Uint8Array): void {
  if (!isTapeText(new TextDecoder(encodingOf(opening)).decode(opening)))
    checkByteCount(size, 'This file');
  else if (size > TAPE_LIMITS.fileBytes)
    throw tooLargeError('This recording', TAPE_LIMITS.fileBytes);
}

export function decodeFile(bytes: Uint8Array): string {
  checkFileSize(bytes.length, bytes.subarray(0, OPENING_BYTES));
  try {
    // As a stream, so that a file which ends within a character is found to be cut short.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // Guessing at a legacy code page would garble names without a word.
    throw new Error(
      'This file is not text in UTF-8 or UTF-16. If it is a scene, save it as UTF-8.',
    );
  }
}
