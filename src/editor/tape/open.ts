import { checksum } from '../../formats/tape/checksum';
import { readTape } from '../../formats/tape/read';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import type { Settings } from '../../scene/model/types';
import type { Recording } from '../../scene/run/commands';
import { type Reel, reelEnd, reelOf } from '../../scene/tape/reel';
import { reelScene } from '../../scene/tape/scenes';
import type { Tape } from '../../scene/tape/types';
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

/**
 * Throws an error that names the cause, if the text is not a whole recording. The usual id goes by
 * content, so that a file which is opened again takes no more storage.
 */
export function readTapeFile(text: string, saved?: Settings, id?: string): Recording {
  const tape = readTape(text);
  const recording = tapeRecording(tape, id ?? `${text.length}-${checksum(text)}`, saved);
  tapeFiles.set(recording.tape, { text, names: namesOf(tape) });
  return recording;
}
