import { reelAppend, reelFrom } from '../../scene/tape/reel';
import { listedFilters } from '../../scene/tape/scenes';
import type { TapeStep } from '../../scene/tape/types';
import type { Editor } from '../editor';
import type { Game } from '../state';

/**
 * Adds a running game's steps to the tape with this id, and drops all but its last `keptSteps`. The
 * cursor follows the end unless it has been taken back. False if that tape is not what is open.
 */
export function appendToTape(
  editor: Editor,
  id: string,
  steps: readonly TapeStep[],
  keptSteps: number,
): Promise<boolean> {
  return editor.schedule(
    async ({ stores, worker }) => {
      const { tape: old, scene } = stores.work.getState();
      if (old?.id !== id) return false;
      const longer = reelAppend(old, steps);
      const tape = reelFrom(longer, longer.first + longer.steps.length - 1 - keptSteps);
      const cast = tape.cast === old.cast ? undefined : tape.cast;
      const start = cast ? { ...scene, filters: listedFilters(tape) } : scene;
      stores.changeWork({ tape, start, scene: start });
      await worker.call('grow', [{ steps, first: tape.first, cast }]);
      return true;
    },
    // So that it does not stand between a long seek and the newer one that is to replace it.
    { yields: true },
  );
}

/** Hands filter edits and pauses on the open tape to a game, or with none, stops that. */
export function attachGame(editor: Editor, game: Game | undefined): Promise<void> {
  return editor.schedule(
    ({ stores }) => {
      const { tape, playing } = stores.work.getState();
      const { view, end } = stores.live.getState();
      // With no game there is nothing to wait for at the end.
      if (tape) stores.work.setState({ game, playing: playing && (!!game || view.step < end) });
    },
    { yields: true },
  );
}
