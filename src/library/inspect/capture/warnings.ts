import type { Warn } from '../read/game';

const MOST_NAMED = 5;

/** Gathers warnings, and says each once, with the first few things that it is about. */
export function gatherWarnings(): { warn: Warn; sentences: () => string[] } {
  const subjects = new Map<string, Set<string>>();
  return {
    warn(what, subject) {
      if (!subjects.has(what)) subjects.set(what, new Set());
      if (subject) subjects.get(what)!.add(subject);
    },
    sentences: () =>
      Array.from(subjects, ([what, all]) => {
        const named = [...all].slice(0, MOST_NAMED).join(', ');
        const rest = all.size > MOST_NAMED ? ` and ${all.size - MOST_NAMED} more` : '';
        return `${what}${named && `: ${named}`}${rest}.`;
      }),
  };
}
