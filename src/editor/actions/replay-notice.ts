import { counted, wordList } from '../../filters/wording';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import type { Recording } from '../../scene/run/commands';
import { runDrives } from '../../scene/run/keys';
import { runTally } from '../../scene/run/run';
import type { Editor } from '../editor';
import type { Notice } from '../state';
import { play } from './time';

/** At step 0 a replay looks like any other scene. */
export function replayNotice(editor: Editor, { run, end }: Recording, playing: boolean): Notice {
  const { cuts, drags, edits } = runTally(run);
  const deeds = Object.entries({
    cut: cuts,
    drag: drags,
    drive: runDrives(run).length,
    edit: edits,
  })
    .filter(([, count]) => count > 0)
    .map(([deed, count]) => counted(count, deed, `${deed}s`));
  const length = `${(end / STEPS_PER_SECOND).toFixed(2)} s`;
  const content = deeds.length > 0 ? `${length}, with ${wordList(deeds)}` : length;
  return {
    kind: 'info',
    text: `This is a replay of ${content}. You can take over at any moment.`,
    action: playing ? undefined : { label: 'Watch', run: () => play(editor) },
  };
}
