import { diagramFigures, FORCE_NAMES, newtonsText } from '../../canvas/layers/free-body/figures';
import { FORCE_KINDS } from '../../scene/model/measures';
import type { Diagram, View } from '../../scene/view/view';

export const FORCE_COLUMNS = ['Force', 'Size (N)', 'Across (N)', 'Up (N)'];

/** A cell for each of `FORCE_COLUMNS`. */
export type ForceRow = readonly string[];

/** The forces that act or may act, ending with the net force. Up is positive, as in plots. */
export function forceRows(view: View, diagram: Diagram): ForceRow[] {
  const figures = diagramFigures(view, diagram);
  return FORCE_KINDS.flatMap((kind) => {
    const name = FORCE_NAMES[kind];
    if (diagram.forces[kind] === null) return [[name, 'unknown', '', '']];
    return figures
      .filter((figure) => figure.kind === kind)
      .map(({ force: [x, y], size }) => [
        name,
        ...[size, x, -y].map((value) => newtonsText(value, 4, size)),
      ]);
  });
}

/** With tabs between the cells, which a spreadsheet takes as columns. */
export function forceTableText(rows: readonly ForceRow[]): string {
  return [FORCE_COLUMNS, ...rows].map((row) => `${row.join('\t')}\n`).join('');
}
