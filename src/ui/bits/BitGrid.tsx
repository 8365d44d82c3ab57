import { Slice } from 'lucide-react';
import { type ReactNode, type RefObject, useCallback, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { uiStore } from '../../canvas/state/canvas-state';
import type { Filter } from '../../filters/types';
import type { Masked } from '../../scene/edits/categories';
import { classes } from '../kit/classes';
import { lazyPart } from '../kit/lazy-part';
import { usePhoneLayout } from '../kit/media';
import styles from './BitGrid.module.css';
import { HEADER, cellOf, cellProps } from './cells';
import { gridColumns, namesFitLevel } from './columns';
import { FilterRows, MaskLine } from './GridRows';
import { holdStillWhilePainting } from './press';
import { type FieldRow, KNIFE_ROW, type MaskRow } from './rows';
import { shortNames } from './short-names';
import { useGridInput } from './use-grid-input';
import { bitsViewStore, openDialog, showValues } from './view-state';

const FieldLines = lazyPart(() => import('./FieldLines'), 'FieldLines');

/** A thousand rows of 32 bits would be slow to draw and no use to read. */
const MOST_FIELD_ROWS = 16;

/** With more filters than this, only those in view have their 64 checkboxes. */
const MOST_DRAWN_WHOLE = 48;

interface BitGridProps {
  readonly settings: Masked;
  readonly fields: readonly FieldRow[];
  readonly chosen: Filter | MaskRow;
  readonly scroller: RefObject<HTMLDivElement | null>;
}

function openDetails(): void {
  openDialog({ kind: 'details' });
}

/** Where there are too many, those of the selected bodies come first. */
function useRowsInView(rows: readonly FieldRow[]): readonly FieldRow[] {
  const selected = useStore(
    uiStore,
    ({ selection }) => rows.length > MOST_FIELD_ROWS && selection.bodies,
  );
  if (!selected) return rows;
  const ids = new Set(selected);
  const first = rows.filter(({ members }) => members.some(({ body }) => ids.has(body)));
  return [...new Set([...first, ...rows])].slice(0, MOST_FIELD_ROWS);
}

export function BitGrid({ settings, fields, chosen, scroller }: BitGridProps): ReactNode {
  const { categories, filters, knife } = settings;
  const phone = usePhoneLayout();
  const columns = useMemo(() => gridColumns(categories), [categories]);
  const rowHeadings = useMemo(() => shortNames(filters), [filters]);
  const inView = useRowsInView(fields);
  const { stop, handlers } = useGridInput(
    settings,
    inView,
    columns,
    phone ? openDetails : showValues,
  );
  const [pointedX, setPointedX] = useState<number>();
  const knifeY = 2 * filters.length;
  // A sheet has no height to spare for upright names.
  const upright = !phone && !namesFitLevel(columns);

  useEffect(() => holdStillWhilePainting(scroller.current!), [scroller]);
  const showChosen = useCallback(() => {
    const element = scroller.current!;
    const heading = element.querySelector<HTMLElement>('[aria-selected=true]');
    if (!heading || element.contains(document.activeElement)) return;
    // The name lies in the scroll padding, so the browser would scroll sideways for it too.
    const left = element.scrollLeft;
    heading.scrollIntoView({ block: 'nearest' });
    element.scrollTo({ left });
    if (!bitsViewStore.getState().summoned) return;
    bitsViewStore.setState({ summoned: false });
    heading.focus({ preventScroll: true });
  }, [scroller]);
  useEffect(showChosen, [showChosen, chosen.name]);

  return (
    <div ref={scroller} className={classes(styles.scroller, upright && styles.upright)}>
      <table
        role="grid"
        aria-label="Collision bits"
        className={styles.grid}
        onPointerOver={({ target }) => setPointedX(cellOf(target)?.x)}
        onPointerLeave={() => setPointedX(undefined)}
        {...handlers}
      >
        <thead>
          <tr>
            <td colSpan={2} className={styles.corner}>
              <span>category</span>
              <span>bit</span>
            </td>
            {columns.map(({ bit, name, heading }, x) => (
              <th
                key={bit}
                role="columnheader"
                aria-label={name ? `${name}, bit ${bit}` : `Bit ${bit}`}
                aria-haspopup="dialog"
                data-tooltip={name ? `${name}: rename, move or delete` : `Name bit ${bit}`}
                className={classes(styles.column, x === pointedX && styles.pointed)}
                {...cellProps({ x, y: HEADER }, stop)}
              >
                {heading && <span className={styles.columnName}>{heading}</span>}
                <span className={styles.number}>{bit}</span>
              </th>
            ))}
          </tr>
        </thead>
        {filters.map((filter, index) => (
          <FilterRows
            key={filter.name}
            filter={filter}
            heading={rowHeadings[index]!}
            columns={columns}
            y={2 * index}
            stop={Math.floor(stop.y / 2) === index ? stop : undefined}
            chosen={filter === chosen}
            scroller={filters.length > MOST_DRAWN_WHOLE ? scroller : undefined}
          />
        ))}
        <MaskLine
          icon={Slice}
          name="The knife"
          verb="cuts"
          meaning="The categories that the knife cuts"
          bits={knife.mask}
          columns={columns}
          y={knifeY}
          stop={stop.y === knifeY ? stop : undefined}
          chosen={chosen === KNIFE_ROW}
        />
        {inView.length > 0 && (
          <FieldLines
            rows={inView}
            onArrival={showChosen}
            more={fields.length - inView.length}
            columns={columns}
            y={knifeY + 1}
            stop={stop}
            chosen={chosen}
          />
        )}
      </table>
    </div>
  );
}
