import { recall, remember } from '../../browser/web-storage';
import type { Editor } from '../../editor/editor';
import { counted } from '../../filters/wording';
import { isSame } from '../../scene/model/same';
import type { KeptRun, Trials } from '../../scene/model/trials';

/** Not the run that Restart keeps unasked, which must not take the place of a lesson's work. */
function keptRuns(trials: Trials | undefined): KeptRun[] {
  return trials?.runs?.filter(({ passing }) => !passing) ?? [];
}

async function bringBack(editor: Editor, trials: Trials): Promise<void> {
  const { changeTrials } = await import('../../editor/actions/trials');
  await changeTrials(editor, 'return of the kept runs', () => trials);
}

function recallTrials(key: string): Trials | undefined {
  try {
    const trials = JSON.parse(recall('sessionStorage', key) ?? '{}') as Trials;
    return keptRuns(trials).length > 0 ? trials : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Offers the runs that this tab last kept in the scene of that link, and from then on remembers
 * them, until told to stop. A phone reloads a tab unasked, and the player has no saves.
 */
export function holdKeptRuns(editor: Editor, link: string): () => void {
  // A link ends in its checksum.
  const key = `bitslice-runs-${link.slice(-8)}`;
  const offer = new AbortController();
  const earlier = recallTrials(key);
  if (earlier && !isSame(keptRuns(earlier), keptRuns(editor.work.getState().scene.trials))) {
    editor.notify({
      kind: 'warning',
      text: `You kept ${counted(keptRuns(earlier).length, 'run', 'runs')} here earlier.`,
      action: { label: 'Bring back', run: () => bringBack(editor, earlier) },
      expiry: offer.signal,
    });
  }
  const stop = editor.work.subscribe(({ scene: { trials } }, { scene: before }) => {
    if (trials === before.trials || isSame(keptRuns(trials), keptRuns(before.trials))) return;
    offer.abort();
    remember('sessionStorage', key, trials ? JSON.stringify(trials) : null);
  });
  return () => {
    offer.abort();
    stop();
  };
}
