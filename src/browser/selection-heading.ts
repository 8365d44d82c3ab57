/** Copied things travel as text: this, the id of the work that they came from, and a small scene. */
export const SELECTION_HEADING = 'Bitslice selection from ';
