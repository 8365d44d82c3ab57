import ignore from 'ignore';
import type { SourceFile } from '../code/types';

/** Gives a test of whether these `.gitignore` files exclude a path. The innermost that has a say decides. */
export function gitIgnores(ignoreFiles: readonly SourceFile[]): (path: string) => boolean {
  const byFolder = new Map(
    ignoreFiles.map(({ path, text }) => [
      path.replace(/[^/]*$/, ''),
      ignore({ ignoreCase: false, allowRelativePaths: true }).add(text),
    ]),
  );
  return (path) => {
    const steps = path.split(/(?<=\/)/);
    const verdicts = steps.map((_, depth) =>
      byFolder.get(steps.slice(0, depth).join(''))?.test(steps.slice(depth).join('')),
    );
    return verdicts.findLast((one) => one?.ignored || one?.unignored)?.ignored ?? false;
  };
}
