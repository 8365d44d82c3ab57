import { attempt } from '../../browser/notices';
import type { Gesture } from '../../editor/commands/edit';
import type { Editor } from '../../editor/editor';
import { rollBack } from '../../editor/history/undo';
import { bitsHave, bitsOverwrite, bitsUnion, bitValue } from '../../filters/bits';
import type { Column } from './columns';
import type { Row } from './rows';
import { writeBits } from './write-bits';

/** The bit that a press began on, and its row as it was then. */
export interface Pressed {
  readonly editor: Editor;
  readonly row: Row;
  readonly bits: number;
  readonly columns: readonly Column[];
  readonly x: number;
}

export interface Stroke {
  /** Paints from the pressed column to this one, and restores what an earlier reach had passed. */
  reach(x: number): void;
  cancel(): void;
}

/** Gives a run of bits the opposite of the pressed one's value, as one undo step. */
export function beginStroke({ editor, row, bits, columns, x: start }: Pressed): Stroke {
  const gesture: Gesture = {};
  const paint = bitsHave(bits, columns[start]!.bit) ? 0 : ~0;
  let painted = 0;
  return {
    reach(x) {
      const spanned = columns.slice(Math.min(start, x), Math.max(start, x) + 1);
      const run = bitsUnion(spanned.map(({ bit }) => bitValue(bit)));
      if (run === painted) return;
      const within = run ^ painted;
      painted = run;
      attempt(writeBits(editor, { row, bits: bitsOverwrite(bits, paint, run), within }, gesture));
    },
    cancel: () => attempt(rollBack(editor, gesture)),
  };
}

export function toggleBit(pressed: Pressed): void {
  beginStroke(pressed).reach(pressed.x);
}

export function keepOnlyBit({ editor, row, columns, x }: Pressed): void {
  attempt(writeBits(editor, { row, bits: bitValue(columns[x]!.bit) }));
}
