import { isSame } from '../../scene/model/same';
import type { Scene } from '../../scene/model/types';
import { reelAppend, reelFrom, type Reel } from '../../scene/tape/reel';
import { listedFilters, withFilters } from '../../scene/tape/scenes';
import type { TapeStep } from '../../scene/tape/types';
import type { Editor } from '../editor';
import type { Game } from '../state';

/** The same scene, unless the filters to list have changed. */
export function startWithFilters(scene: Scene, tape: Reel, game: Game | undefined): Scene {
  const filters = game?.filters(tape) ?? listedFilters(tape);
  return isSame(filters, scene.filters) ? scene : withFilters(scene, filters);
}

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
      const { tape: old, scene, game } = stores.work.getState();
      if (old?.id !== id) return false;
      const longer = reelAppend(old, steps);
      const tape = reelFrom(longer, longer.first + longer.steps.length - 1 - keptSteps);
      const cast = tape.cast === old.cast ? undefined : tape.cast;
      const start = cast ? startWithFilters(scene, tape, game) : scene;
      stores.changeWork({ tape, start, scene: start });
      await worker.call('grow', [{ steps, first: tape.first, cast }]);
      return true;
    },
    // So that it does not stand between a long seek and the newer one that is to replace it.
    { yields: true },
  );
}

/** Hands filter edits and pauses on the work with this id to a game, or with none, stops that. */
export function attachGame(editor: Editor, workId: string, game: Game | undefined): Promise<void> {
  return editor.schedule(
    ({ stores }) => {
      const { tape, scene, playing, workId: open } = stores.work.getState();
      if (!tape || open !== workId) return;
      const { view, end } = stores.live.getState();
      const start = startWithFilters(scene, tape, game);
      // With no game there is nothing to wait for at the end.
      const goesOn = playing && (!!game || view.step < end);
      stores.changeWork({ game, start, scene: start, playing: goesOn });
    },
    { yields: true },
  );
}
