import { type ReactNode, useEffect, useState } from 'react';
import type { Highlight } from '../../canvas/state/canvas-state';
import type { Filter } from '../../filters/types';
import { counted } from '../../filters/wording';
import type { View } from '../../scene/view/view';
import { useEditor } from '../page-context';
import { TOOLS } from '../shell/tools';
import styles from './BitGrid.module.css';
import type { GridCell } from './cells';
import type { Column } from './columns';
import { MaskLine } from './GridRows';
import type { FieldRow, MaskRow } from './rows';
import { showHighlight } from './use-pointing';

const WORDS = {
  attraction: { verb: 'pulls', meaning: 'The categories that it attracts or repels' },
  fluid: { verb: 'lifts', meaning: 'The categories that it buoys up and drags' },
};

function actedOn({ bodies, settings }: View, { members }: FieldRow): Highlight {
  const { mask } = members[0]!;
  const own = new Set(members.map(({ body }) => body));
  const selected = new Set(
    settings.filters.flatMap((one) => (one.category & mask ? one.name : [])),
  );
  const moved = bodies.filter((one) => !one.static && selected.has(one.filter) && !own.has(one.id));
  return { ids: moved.map(({ id }) => id), filters: [...new Set(moved.map((one) => one.filter))] };
}

interface LineProps {
  readonly columns: readonly Column[];
  /** Of the first row. */
  readonly y: number;
  readonly stop: GridCell;
  readonly chosen: Filter | MaskRow;
}

function FieldLine({
  row,
  stop,
  chosen,
  ...rest
}: LineProps & { readonly row: FieldRow }): ReactNode {
  const editor = useEditor();
  const [pointed, setPointed] = useState(false);
  useEffect(
    () => (pointed ? showHighlight(actedOn(editor.live.getState().view, row)) : undefined),
    [editor, pointed, row],
  );
  const { type, mask } = row.members[0]!;
  return (
    <MaskLine
      {...rest}
      {...WORDS[type]}
      icon={TOOLS[type].icon}
      name={row.name}
      bits={mask}
      stop={stop.y === rest.y ? stop : undefined}
      chosen={chosen === row}
      onPoint={setPointed}
    />
  );
}

interface FieldLinesProps extends LineProps {
  readonly rows: readonly FieldRow[];
  /** How many are left out. */
  readonly more: number;
  /** Their code is fetched, so they may come after the rest of the grid. */
  readonly onArrival: () => void;
}

export function FieldLines({ rows, more, y, onArrival, ...rest }: FieldLinesProps): ReactNode {
  useEffect(onArrival, [onArrival]);
  return (
    <>
      {rows.map((row, index) => (
        <FieldLine key={row.name} {...rest} row={row} y={y + index} />
      ))}
      {more > 0 && (
        <tfoot>
          <tr>
            <td colSpan={rest.columns.length + 2}>
              <p className={styles.more}>
                {counted(more, 'more field', 'more fields')}. Select a body to see its rows.
              </p>
            </td>
          </tr>
        </tfoot>
      )}
    </>
  );
}
