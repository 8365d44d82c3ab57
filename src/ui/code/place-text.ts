import type { Place } from '../../code/types';

/** As an editor's "go to file" takes it. */
export function placeText({ file, line }: Place): string {
  return file === '' ? `line ${line}` : `${file}:${line}`;
}
