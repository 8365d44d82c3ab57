export const TAPE_FORMAT = 'bitslice-recording';
export const TAPE_VERSION = 1;

/** The mark comes first, unless a tool has put the fields in another order. */
const END_LENGTH = 8192;

/** Whether the text was meant as a recording. Its two ends are enough, and it may be damaged. */
export function isTapeText(text: string): boolean {
  const ends = text.slice(0, END_LENGTH) + text.slice(-END_LENGTH);
  return /"format"\s*:\s*"bitslice-recording"/.test(ends);
}
