/** Characters, of the title and of the suffix. */
const LONGEST_PART = 50;
/** Of the 255 that a file system allows, some are left for the extension and a browser's " (1)". */
const MOST_BYTES = 240;

function shortened(words: readonly string[]): string[] {
  return Array.from(words.join('-')).slice(0, LONGEST_PART);
}

/**
 * A name that every file system takes, in whatever script the title is. A long title does not push
 * out the `suffix`, in which numbers keep their points.
 */
export function fileName(title: string, extension: string, suffix = ''): string {
  const stem = shortened(title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['scene']);
  const end = shortened(suffix.toLowerCase().match(/(?:[\p{L}\p{M}\p{N}]|\.(?=\d))+/gu) ?? []);
  const name = (): string => [stem.join(''), end.join('')].filter(Boolean).join('-');
  while (new TextEncoder().encode(name()).length > MOST_BYTES) stem.pop();
  return `${name()}.${extension}`;
}
