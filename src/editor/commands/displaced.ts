import { counted, wordList } from '../../filters/wording';
import type { Run } from '../../scene/run/commands';
import { runTally, type Tally } from '../../scene/run/run';
import type { Editor, Transaction } from '../editor';
import { traverse } from '../history/reverse';

/** Such as "2 later edits and 1 later cut". Empty if there are none. */
export function laterWords({ edits = 0, cuts = 0, drags = 0 }: Partial<Tally>): string {
  const counts = Object.entries({ edit: edits, cut: cuts, drag: drags });
  return wordList(
    counts.flatMap(([noun, n]) => (n > 0 ? counted(n, `later ${noun}`, `later ${noun}s`) : [])),
  );
}

/** Says what became of the commands that lay after the one just added to the history. */
export function reportDisplaced(
  editor: Editor,
  { history }: Transaction,
  later: Run,
  keepsEdits = true,
): void {
  const tally = runTally(later);
  const dropped = laterWords(keepsEdits ? { ...tally, edits: 0 } : tally);
  const moved = keepsEdits ? laterWords({ edits: tally.edits }) : '';
  if (!dropped && !moved) return;
  const effects = [dropped && `dropped ${dropped}`, moved && `brought ${moved} forward to now`];
  editor.notify({
    kind: dropped ? 'warning' : 'info',
    text: `That ${effects.filter(Boolean).join(', and ')}.`,
    action: {
      label: 'Take it back',
      run: () => editor.schedule((transaction, signal) => traverse(transaction, 'undo', signal)),
    },
    expiry: history.expiry,
  });
}
