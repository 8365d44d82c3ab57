import type { Place, SourceFile } from '../../types';

/** A file whose lines are numbered on from those of the one before, so that a number names both. */
export interface Source extends SourceFile {
  readonly firstLine: number;
  readonly lines: readonly string[];
}

export class Sources {
  readonly all: Source[] = [];

  add({ path, text }: SourceFile): Source {
    const last = this.all.at(-1);
    const firstLine = last ? last.firstLine + last.lines.length : 1;
    const source = { path, text, firstLine, lines: text.split('\n') };
    this.all.push(source);
    return source;
  }

  at(line: number): Source {
    let [low, high] = [0, this.all.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.all[middle]!.firstLine <= line) low = middle;
      else high = middle - 1;
    }
    return this.all[low]!;
  }

  place(line: number): Place {
    const { path, firstLine } = this.at(line);
    return { file: path, line: line - firstLine + 1 };
  }

  /** Puts each "line 1234" of a sentence about `file` as its author would count it. */
  withOwnLines(sentence: string, file: string): string {
    return sentence.replace(/\bline (\d+)/g, (_, line: string) => {
      const place = this.place(Number(line));
      return placeWords(place.file === file ? { ...place, file: '' } : place);
    });
  }
}

export function placeWords({ file, line }: Place): string {
  return file === '' ? `line ${line}` : `line ${line} of ${file}`;
}
