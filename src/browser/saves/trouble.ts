import { wordList } from '../../filters/wording';
import { quote } from '../../scene/schema/wording';
import { saveName } from './names';

export interface Trouble {
  /** Why the storage refuses, or null while it does not. */
  readonly cause: 'full' | 'blocked' | null;
  /** Of the scenes whose changes it has refused. */
  readonly titles: readonly string[];
}

export function troubleCause(error: unknown): Trouble['cause'] {
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

export function troubleText({ cause, titles }: Trouble): string | null {
  if (cause === null) return null;
  const names = wordList(titles.map((title) => quote(saveName(title))));
  const loss =
    titles.length === 0
      ? 'your work is not being saved'
      : `${names} ${titles.length === 1 ? 'is' : 'are'} not saved`;
  const advice =
    cause === 'full'
      ? 'Make room in My scenes, or use Save in the File menu.'
      : 'Use Save in the File menu to keep your work.';
  return `This browser’s storage is ${cause}, so ${loss}. ${advice}`;
}
