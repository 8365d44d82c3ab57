import { isSame } from '../../scene/model/same';
import type { Settings } from '../../scene/model/types';
import type { Reel } from '../../scene/tape/reel';

/** What a recording's file holds of the settings. */
export type Names = Pick<Settings, 'title' | 'categories'>;

/** The file that a tape was read from. Writing a large one again would take a second. */
export const tapeFiles = new WeakMap<Reel, { readonly text: string; readonly names: Names }>();

/** As a file, with the title and the bits' names that it has been given. */
export async function writeTapeFile(
  tape: Reel,
  { title, categories, world }: Settings,
): Promise<string> {
  const file = tapeFiles.get(tape);
  if (file && isSame(file.names, { title, categories })) return file.text;
  const { writeTape } = await import('../../formats/tape/write');
  return writeTape({ title, categories, world, steps: tape.steps });
}
