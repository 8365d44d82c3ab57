import { reelEnd } from '../../scene/tape/reel';
import type { Tape } from '../../scene/tape/types';
import { randomId } from '../actions/open';
import { setPlaying } from '../actions/time';
import { swapWork } from '../commands/swap';
import type { Editor } from '../editor';
import { EXPENDABLE } from '../scheduler';
import type { Game } from '../state';
import { startWithFilters } from '../tape/growing';
import { tapeRecording } from '../tape/open';

/**
 * Opens a running game's tape as the work with this id, and follows its end. If that work is open
 * already, the tape takes the place of its old one, and its names, pins and plots stay.
 */
export function watchGame(editor: Editor, workId: string, tape: Tape, game: Game): Promise<void> {
  return editor.schedule(async (transaction, signal) => {
    const before = editor.work.getState();
    const goesOn = before.workId === workId;
    const recording = goesOn
      ? tapeRecording(tape, before.tape!.id, before.scene)
      : tapeRecording(tape, randomId());
    const start = startWithFilters(recording.start, recording.tape, game);
    const work = { ...recording, start, step: recording.end, sample: false, workId };
    const old = await swapWork(transaction, work, signal);
    if (!goesOn) transaction.history.add({ label: 'open', reversal: { kind: 'swap', work: old } });
    transaction.stores.work.setState({ game });
    await setPlaying(transaction, true);
  }, EXPENDABLE);
}

/** Leaves the past for what the game is doing now. */
export function goLive(editor: Editor): Promise<void> {
  editor.interrupt();
  return editor.schedule(async (transaction) => {
    const { tape, game } = editor.work.getState();
    if (!tape || !game) return;
    await transaction.worker.call('seek', [reelEnd(tape)]);
    await setPlaying(transaction, true);
  }, EXPENDABLE);
}
