/** `text` goes on from the identifier: "is 3, which is not a power of two." */
export type Warn = (line: number, identifier: string, text: string) => void;

const MOST_WARNINGS = 100;
const LONGEST_NAME = 80;

/** Keeps the end, which in `a.b.c` says the most. */
export function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name;
}

export function warningLine(warning: string): number | undefined {
  const line = /\(line (\d+)\)/.exec(warning)?.[1];
  return line === undefined ? undefined : Number(line);
}

/** Gathers warnings, and lists them by line with no repeats. */
export function createWarnings(): { readonly warn: Warn; readonly list: () => string[] } {
  const lines = new Map<string, number>();
  return {
    warn: (line, identifier, text) => {
      lines.set(`${shortened(identifier)} (line ${line}) ${text}`, line);
    },
    list: () => {
      const all = [...lines].sort((a, b) => a[1] - b[1]).map(([warning]) => warning);
      const more = all.length - MOST_WARNINGS;
      return more > 0 ? [...all.slice(0, MOST_WARNINGS), `There are ${more} more warnings.`] : all;
    },
  };
}
