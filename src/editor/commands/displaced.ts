import { counted, wordList } from '../../filters/wording';
import { isSame } from '../../scene/model/same';
import type { Scene } from '../../scene/model/types';
import type { Run } from '../../scene/run/commands';
import { runTally, type Tally } from '../../scene/run/run';
import type { Editor, Transaction } from '../editor';
import { traverse } from '../history/reverse';

/** Such as "2 later edits and 1 later cut". Empty if there are none. */
export function laterWords(tally: Partial<Tally>): string {
  const { edits = 0, undos = 0, cuts = 0, drags = 0, presses = 0 } = tally;
  const counts = [
    [edits - undos, 'edit', 'edits'],
    [undos, 'undo', 'undos'],
    [cuts, 'cut', 'cuts'],
    [drags, 'drag', 'drags'],
    [presses, 'key press', 'key presses'],
  ] as const;
  return wordList(
    counts.flatMap(([n, one, many]) => (n > 0 ? counted(n, `later ${one}`, `later ${many}`) : [])),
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
  const { edits, undos, ...play } = tally;
  const dropped = laterWords(keepsEdits ? play : tally);
  const moved = keepsEdits ? laterWords({ edits, undos }) : '';
  if (!dropped && !moved) return;
  const effects = [dropped && `dropped ${dropped}`, moved && `brought ${moved} forward to now`];
  // The second half of a double click, or the next nudge, must not take the notice away unread.
  const expiry = history.watchLatest();
  editor.notify({
    kind: dropped ? 'warning' : 'info',
    text: `That ${effects.filter(Boolean).join(', and ')}.`,
    action: {
      label: 'Undo to before that',
      run: () =>
        editor.schedule(async (transaction, signal) => {
          while (!expiry.aborted) await traverse(transaction, 'undo', signal);
        }),
    },
    expiry,
  });
}

/** Names the sliders of the scene `before` that went with what was just added to the history. */
export function reportLostControls(editor: Editor, { history }: Transaction, before: Scene): void {
  const { controls = [] } = editor.work.getState().scene;
  const lost = before.controls?.filter((old) => !controls.some((one) => isSame(one, old))) ?? [];
  if (lost.length === 0) return;
  const labels = wordList(lost.map(({ label }) => `“${label}”`));
  const text = `That also removed the ${lost.length > 1 ? 'sliders' : 'slider'} ${labels}.`;
  editor.notify({ kind: 'info', text, expiry: history.expiry });
}
