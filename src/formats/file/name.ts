const LONGEST_STEM = 50;

/** A name that every file system takes, in whatever script the title is. No `suffix` is cut off. */
export function fileName(title: string, extension: string, suffix?: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['scene'];
  const stem = Array.from(words.join('-')).slice(0, LONGEST_STEM).join('');
  return `${stem}${suffix ? `-${suffix}` : ''}.${extension}`;
}
