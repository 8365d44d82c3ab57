import { appendTo } from '../../../geometry/grouping';
import type { Source } from './source';

/** A module may be named with or without these, and TypeScript's `a.js` means `a.ts`. */
const EXTENSION = /\.([cm]?[jt]sx?|py|java)$/;
const FOLDERS_OWN = /\/(index|__init__)$/;

/** `@/`, `~/`, `@game/` and the like, which a bundler maps to some folder, and Godot's `res://`. */
const ROOT_ALIAS = /^(res:\/|[@~#$][\w-]*|)\//;

function folderOf(path: string): string[] {
  return path.split('/').slice(0, -1);
}

function joined(folder: readonly string[], relative: string): string {
  const parts: string[] = [];
  for (const part of [...folder, ...relative.split('/')]) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

function keyOf(path: string): string {
  return path && `/${path}`.replace(EXTENSION, '');
}

/** Those that share the most folders with `user`. */
export function nearestTo(user: Source, sources: readonly Source[]): Source[] {
  const folder = folderOf(user.path);
  const nearness = sources.map(({ path }) => {
    const other = folderOf(path);
    const shared = folder.findIndex((part, i) => part !== other[i]);
    return shared >= 0 ? shared : folder.length + Number(other.length === folder.length);
  });
  const best = nearness.reduce((a, b) => Math.max(a, b), 0);
  return sources.filter((_, i) => nearness[i] === best);
}

/** Finds the file that an import or an include names. */
export class Paths {
  private readonly byPath = new Map<string, Source>();
  private readonly byEnding = new Map<string, Source[]>();

  constructor(sources: readonly Source[]) {
    const keys = sources.map(({ path }) => keyOf(joined([], path)));
    keys.forEach((key, i) => this.add(key, sources[i]!));
    keys.forEach((key, i) => this.add(key.replace(FOLDERS_OWN, ''), sources[i]!));
  }

  private add(key: string, source: Source): void {
    if (this.byPath.has(key)) return;
    this.byPath.set(key, source);
    for (const { index } of key.matchAll(/\//g)) {
      const ending = key.slice(index);
      appendTo(this.byEnding, ending, source);
    }
  }

  /** Undefined if there is none, as for a package, or if several are as likely. */
  find(specifier: string, user: Source): Source | undefined {
    const beside = this.byPath.get(keyOf(joined(folderOf(user.path), specifier)));
    if (beside && beside !== user) return beside;
    const isRelative = specifier.startsWith('.');
    const ending = keyOf(joined([], specifier.replace(ROOT_ALIAS, '')));
    // Files that are picked one by one come without their folders.
    const bare = this.byPath.get(ending.slice(ending.lastIndexOf('/')));
    if (bare && bare !== user && !user.path.includes('/') && !bare.path.includes('/')) return bare;
    const others = isRelative ? [] : (this.byEnding.get(ending) ?? []);
    const [found, rival] = nearestTo(
      user,
      others.filter((source) => source !== user),
    );
    return rival ? undefined : found;
  }
}
