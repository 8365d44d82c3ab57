import { leftOutText } from '../../scene/tape/scenes';
import { viewScene } from '../../scene/view/view';
import { randomId } from '../actions/open';
import { takeMoment } from '../actions/readings';
import { setPlaying } from '../actions/time';
import { swapWork } from '../commands/swap';
import type { Editor, Transaction } from '../editor';
import { undo } from '../history/undo';

const CONTINUED = 'This is a scene of its own, without the game’s code. The recording is kept.';

/** Within a job. The scene is new work, so the recording keeps its own save. */
export async function continueNow(
  editor: Editor,
  transaction: Transaction,
  signal: AbortSignal,
): Promise<void> {
  await setPlaying(transaction, false);
  const start = await takeMoment(transaction);
  const leftOut = leftOutText(viewScene(editor.live.getState().view), start);
  const work = { start, run: [], end: 0, step: 0, workId: randomId(), sample: false };
  const old = await swapWork(transaction, work, signal);
  transaction.history.add({ label: 'Continue here', reversal: { kind: 'swap', work: old } });
  editor.notify({
    kind: leftOut ? 'warning' : 'info',
    text: leftOut ? `${CONTINUED} ${leftOut}` : CONTINUED,
    action: { label: 'Back to the recording', run: () => undo(editor) },
    expiry: transaction.history.expiry,
  });
}
