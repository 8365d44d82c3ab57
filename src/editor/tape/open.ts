import { checksum } from '../../formats/tape/checksum';
import { readTape } from '../../formats/tape/read';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import type { Settings } from '../../scene/model/types';
import type { Recording } from '../../scene/run/commands';
import { type Reel, reelEnd, reelOf } from '../../scene/tape/reel';
import { reelScene } from '../../scene/tape/scenes';
import type { Tape } from '../../scene/tape/types';
import { tapeFiles } from './file';

/** What `openWork` takes. `saved` are the names, pins and plots that the user has given it. */
export function tapeRecording(
  tape: Tape,
  id: string,
  saved?: Settings,
): Recording & { tape: Reel } {
  const reel = reelOf(tape, id);
  const categories = tape.categories.length > 0 ? tape.categories : EMPTY_SCENE.categories;
  const start = reelScene(reel, saved ?? { title: tape.title, categories });
  return { start, run: [], end: reelEnd(reel), tape: reel };
}

/**
 * Throws an error that names the cause, if the text is not a whole recording. The usual id goes by
 * content, so that a file which is opened again takes no more storage.
 */
export function readTapeFile(text: string, saved?: Settings, id?: string): Recording {
  const recording = tapeRecording(readTape(text), id ?? `${text.length}-${checksum(text)}`, saved);
  tapeFiles.set(recording.tape, text);
  return recording;
}
