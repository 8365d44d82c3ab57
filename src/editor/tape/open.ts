import { EMPTY_SCENE } from '../../scene/model/defaults';
import type { Settings } from '../../scene/model/types';
import type { Recording } from '../../scene/run/commands';
import { type Reel, reelEnd, reelOf } from '../../scene/tape/reel';
import { reelScene } from '../../scene/tape/scenes';
import type { Tape } from '../../scene/tape/types';
import type { Editor } from '../editor';
import { type Names, tapeFiles } from './file';

function namesOf({ title, categories }: Tape): Names {
  return { title, categories: categories.length > 0 ? categories : EMPTY_SCENE.categories };
}

/** What `openWork` takes. `saved` are the names, pins and plots that the user has given it. */
export function tapeRecording(
  tape: Tape,
  id: string,
  saved?: Settings,
): Recording & { tape: Reel } {
  const reel = reelOf(tape, id);
  const start = reelScene(reel, saved ?? { ...namesOf(tape), world: tape.world });
  return { start, run: [], end: reelEnd(reel), tape: reel };
}

/** Rejects with an error that names the cause, if the text is not a whole recording. */
export async function readTapeFile(
  { readings }: Editor,
  text: string,
  saved?: Settings,
  savedId?: string,
): Promise<Recording> {
  const { tape, id } = await readings.read('tape', { text });
  const recording = tapeRecording(tape, savedId ?? id, saved);
  tapeFiles.set(recording.tape, { text, names: namesOf(tape) });
  return recording;
}
