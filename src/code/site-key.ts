import type { Written } from './types';

/** The same for two values that are written at the very same place. */
export function siteKey({ file, line, lead }: Pick<Written, 'file' | 'line' | 'lead'>): string {
  return `${file}:${line}:${lead?.length ?? ''}`;
}
