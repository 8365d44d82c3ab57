export type { EndReason } from '../contacts/types';
export { explain, type BodyExplanation } from './matter/explain';
export { slice } from './matter/slice';
export type { Cutout, CutoutPolygon, Piece, Sliced, SliceOptions, XY } from './matter/slice-types';
export {
  trackContacts,
  type Contact,
  type ContactEvent,
  type Tracking,
} from './matter/track-contacts';
