import type { Settings } from '../../scene/model/types';
import type { Reel } from '../../scene/tape/reel';

/** The text that a tape was read from. Writing a large one again would take a second. */
export const tapeFiles = new WeakMap<Reel, string>();

/** As a file, with the title and the bits' names that it has been given. */
export async function writeTapeFile(
  { steps }: Reel,
  { title, categories }: Settings,
): Promise<string> {
  const { writeTape } = await import('../../formats/tape/write');
  return writeTape({ title, categories, steps });
}
