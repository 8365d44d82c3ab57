export interface XY {
  readonly x: number;
  readonly y: number;
}

export interface CutoutPolygon {
  readonly outline: { x: number; y: number }[];
  readonly holes: { x: number; y: number }[][];
}

/** Where a piece lies in its first ancestor: from that body's position, at an angle of 0. */
export interface Cutout<Body> extends CutoutPolygon {
  /** The body that the first cut went through. */
  readonly ancestor: Body;
  /** The point that is now at the piece's `position`. */
  readonly centre: { x: number; y: number };
  /** Parts of a compound that belong to the piece, but do not touch its outline. */
  readonly islands: CutoutPolygon[];
}

export type Piece<Body> = Body & { cutout: Cutout<Body> };

export interface Sliced<Body> {
  /** No longer in the world. */
  parent: Body;
  /** Two or more, already in the world. */
  pieces: Piece<Body>[];
}

export interface SliceOptions<Body> {
  /** Only these may be cut. Default: all in the world. */
  readonly bodies?: readonly Body[];
  /** Only bodies whose category shares a bit with it may be cut. Default: any. */
  readonly mask?: number;
  /** Whether static bodies may be cut. Default false. */
  readonly static?: boolean;
}
