/** A `body` is a character or a rigid one. A tile map is `static`, and a ray is a `query`. */
export type GodotRole = 'area' | 'static' | 'body' | 'query' | 'unknown';

/** All that decides a node's pairs, beside its layer and its mask. */
export interface GodotKind {
  readonly role: GodotRole;
  /** The 2D and the 3D world are apart. Undefined if the class does not say. */
  readonly world?: string;
  /** Whether its mask counts for Areas, and for bodies of any kind. */
  readonly scansAreas: boolean;
  readonly scansBodies: boolean;
}

/** Whatever their layers and masks. */
export function canNotice(a: GodotKind, b: GodotKind): boolean {
  if (b.role === 'unknown') return a.scansAreas || a.scansBodies;
  return b.role === 'area' ? a.scansAreas : a.scansBodies;
}
