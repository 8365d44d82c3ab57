export const TAPE_FORMAT = 'bitslice-recording';
export const TAPE_VERSION = 1;

/** The mark comes first, unless a tool has sorted the fields. */
const OPENING_LENGTH = 8192;

/** Whether the text was meant as a recording. Its opening is enough, and it may be damaged. */
export function isTapeText(text: string): boolean {
  return /"format"\s*:\s*"bitslice-recording"/.test(text.slice(0, OPENING_LENGTH));
}
