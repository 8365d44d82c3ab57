import { download } from '../download';
import type { Save } from './database';

/** A save just as the browser holds it, for when it cannot be opened. */
export function downloadStored({ id, stored }: Save): void {
  const text = typeof stored === 'string' ? stored : JSON.stringify(stored, null, 2);
  download(`bitslice-save-${id}.json`, text, 'application/json');
}
