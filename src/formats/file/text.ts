import { checkByteCount } from '../size';

/** By its byte order mark, or by the zero byte that UTF-16 gives an opening `{` or `<`. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

export function decodeFile(bytes: Uint8Array): string {
  checkByteCount(bytes.length, 'This file');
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
