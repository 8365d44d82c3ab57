import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';

/** The patterns of one .gitignore, and the folder that they count from. */
interface Patterns {
  readonly folder: string;
  readonly matcher: Ignore;
}

/** What git ignores within one folder. The innermost patterns come first. */
export type Ignores = readonly Patterns[];

function newMatcher(): Ignore {
  return ignore({ ignoreCase: false, allowRelativePaths: true });
}

function within({ folder }: Patterns, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

function readPatterns(folder: string, name: string): Patterns[] {
  const path = join(folder, name);
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
    return [{ folder, matcher: newMatcher().add(new TextDecoder().decode(readFileSync(path))) }];
  } catch {
    // Git, too, goes on without a file that it cannot read.
    return [];
  }
}

/** A folder that is entered although it is ignored must not hide all that it holds. */
function admitting(patterns: Patterns, folder: string): Patterns {
  const path = `${within(patterns, folder)}/`;
  if (!patterns.matcher.ignores(path)) return patterns;
  const exception = `!/${path.replace(/[\\*?[\]]/g, '\\$&')}`;
  return { ...patterns, matcher: newMatcher().add(patterns.matcher).add(exception) };
}

function isRepository(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}

export function ignoresInside(folder: string, outer: Ignores): Ignores {
  const inherited = isRepository(folder)
    ? readPatterns(folder, '.git/info/exclude')
    : outer.map((patterns) => admitting(patterns, folder));
  return [...readPatterns(folder, '.gitignore'), ...inherited];
}

/** Those of the folders above, as far as the top of the repository or else of the disk. */
export function ignoresAbove(folder: string): Ignores {
  const parent = dirname(folder);
  if (parent === folder || isRepository(folder)) return [];
  return ignoresInside(parent, ignoresAbove(parent));
}

export function isIgnored(ignores: Ignores, path: string, isFolder: boolean): boolean {
  for (const patterns of ignores) {
    const verdict = patterns.matcher.test(within(patterns, path) + (isFolder ? '/' : ''));
    if (verdict.ignored || verdict.unignored) return verdict.ignored;
  }
  return false;
}
