export type { EndEvent, EndReason, Identified, StartEvent } from '../contacts/types';
export type { FilterReason } from '../filters/explain';
export { ContactTracker } from './core/contact-tracker';
export { collides, explain, type CollisionFilter, type FilterExplanation } from './core/filters';
export type { SliceableCompound, SliceableShape } from './core/read-shape';
export {
  sliceShape,
  type CompoundPiece,
  type ShapePiece,
  type SliceShapeOptions,
} from './core/slice-shape';
