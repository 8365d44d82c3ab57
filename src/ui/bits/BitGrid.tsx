import { type ReactNode, type RefObject, useEffect, useMemo, useState } from 'react';
import type { Settings } from '../../scene/model/types';
import { classes } from '../kit/classes';
import { usePhoneLayout } from '../kit/media';
import styles from './BitGrid.module.css';
import { HEADER, cellOf, cellProps } from './cells';
import { gridColumns, namesFitLevel } from './columns';
import { FilterRows, KnifeRow } from './GridRows';
import { holdStillWhilePainting } from './press';
import { shortNames } from './short-names';
import { useGridInput } from './use-grid-input';
import { openDialog, showValues } from './view-state';

interface BitGridProps {
  readonly settings: Settings;
  /** A filter's name, or null for the knife. */
  readonly chosen: string | null;
  readonly scroller: RefObject<HTMLDivElement | null>;
}

function openDetails(): void {
  openDialog({ kind: 'details' });
}

export function BitGrid({ settings, chosen, scroller }: BitGridProps): ReactNode {
  const { categories, filters, knife } = settings;
  const phone = usePhoneLayout();
  const columns = useMemo(() => gridColumns(categories), [categories]);
  const rowHeadings = useMemo(() => shortNames(filters), [filters]);
  const { stop, handlers } = useGridInput(settings, columns, phone ? openDetails : showValues);
  const [pointedX, setPointedX] = useState<number>();
  const knifeY = 2 * filters.length;
  // A sheet has no height to spare for upright names.
  const upright = !phone && !namesFitLevel(columns);

  useEffect(() => holdStillWhilePainting(scroller.current!), [scroller]);
  useEffect(() => {
    const element = scroller.current!;
    if (element.contains(document.activeElement)) return;
    // The name lies in the scroll padding, so the browser would scroll sideways for it too.
    const left = element.scrollLeft;
    element.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
    element.scrollTo({ left });
  }, [scroller, chosen]);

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
            chosen={filter.name === chosen}
          />
        ))}
        <KnifeRow
          mask={knife.mask}
          columns={columns}
          y={knifeY}
          stop={stop.y === knifeY ? stop : undefined}
          chosen={chosen === null}
        />
      </table>
    </div>
  );
}
