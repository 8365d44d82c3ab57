/** A point or a direction, in px. y points down. */
export type Vec = readonly [x: number, y: number];

/** A closed loop of points. The last point joins the first. */
export type Ring = readonly Vec[];

export type Segment = readonly [from: Vec, to: Vec];

export interface Polygon {
  readonly outline: Ring;
  readonly holes: readonly Ring[];
}

export type PolygonShape = { readonly type: 'polygon' } & Polygon;

/** A smooth curve through its points, with no thickness. A last point equal to the first closes it. */
export interface Track {
  readonly type: 'track';
  readonly points: readonly Vec[];
}

/**
 * Boxes and circles are centred on their origin. Any other shape's origin may lie anywhere.
 * A circle with an `innerRadius` is a hoop. It weighs, floats and cuts as a ring, but whatever
 * touches it meets the whole disc.
 */
export type PartShape =
  | { readonly type: 'box'; readonly width: number; readonly height: number }
  | { readonly type: 'circle'; readonly radius: number; readonly innerRadius?: number }
  | PolygonShape;

/** Its shape's point p lies at offset + rotate(p, angle), in the compound's coordinates. */
export interface CompoundPart {
  readonly shape: PartShape;
  readonly offset: Vec;
  readonly angle: number;
}

/** Parts that move as one, and need not touch. Where they overlap, the area of each counts. */
export interface Compound {
  readonly type: 'compound';
  readonly parts: readonly CompoundPart[];
}

export type Shape = PartShape | Track | Compound;

/** A shape's point p lies at position + rotate(p, angle). Positive angles are clockwise. */
export interface Pose {
  readonly position: Vec;
  readonly angle: number;
}

export interface Bounds {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

export interface AreaProperties {
  /** px² */
  readonly area: number;
  /** In the shape's own coordinates. */
  readonly centroid: Vec;
  /** Polar second moment about the centroid, px⁴. Times density, it is the moment of inertia. */
  readonly moment: number;
}
