import { randomId } from '../../editor/actions/open';
import type { SaveRecord, EarlierTimeline } from '../../formats/save/record';
import type { Standing } from '../../formats/save/write';

/** Where one piece of work is saved, and how far that has got. */
export interface Slot {
  id: string;
  /** Of the record last read or written. Empty while there is none. */
  stamp: string;
  status: SaveRecord['status'];
  /** Written with the work until the user drops them. */
  earlier: readonly EarlierTimeline[];
  /** The work as it was last written, or else as it opened. */
  known?: Omit<Standing, 'view'> & { readonly step: number };
}

export function newSlot(status: Slot['status']): Slot {
  return { id: randomId(), stamp: '', status, earlier: [] };
}
