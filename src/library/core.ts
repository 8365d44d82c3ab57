export type { EndEvent, EndReason, Identified, StartEvent } from '../contacts/types';
export type { FilterReason } from '../filters/explain';
export { ContactTracker } from './core/contact-tracker';
export { collides, explain, type CollisionFilter, type FilterExplanation } from './core/filters';
export {
  sliceShape,
  type ShapePiece,
  type SliceableShape,
  type SliceShapeOptions,
} from './core/slice-shape';
