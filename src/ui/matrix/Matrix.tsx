import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
  useEffect,
  useMemo,
  useRef,
} from 'react';
import { pairKey, type Pair } from '../../filters/change';
import { expectationFor, expectationWords } from '../../filters/expectations';
import { filtersCollide } from '../../filters/rule';
import { pairWords } from '../../filters/wording';
import type { Settings } from '../../scene/model/types';
import { nameWidth, shortNames } from '../bits/short-names';
import { classes } from '../kit/classes';
import { useCoarsePointer } from '../kit/media';
import { Swatch } from '../kit/Swatch';
import { cellState, cellWords } from './cell-state';
import { Glyph, PinMark } from './Glyph';
import styles from './Matrix.module.css';
import { cellAfterKey, type MatrixCell } from './navigation';
import { useVisible } from './use-visible';

/** px along a header, for its swatch and padding. */
const BESIDE_NAME = 24;

interface MatrixProps {
  readonly settings: Settings;
  /** The one tab stop. */
  readonly active: MatrixCell;
  readonly activeRef: Ref<HTMLDivElement>;
  /** The cell whose row and column stand out. */
  readonly shown: MatrixCell | null;
  /** The pairs that a change awaiting consent would flip. */
  readonly affected: readonly Pair[];
  readonly onMove: (place: MatrixCell) => void;
  readonly onPoint: (place: MatrixCell | null) => void;
  readonly onPress: (place: MatrixCell) => void;
  readonly onAsk: (place: MatrixCell) => void;
}

export function Matrix(props: MatrixProps): ReactNode {
  const { settings, active, activeRef, shown, affected, onMove, onPoint, onPress, onAsk } = props;
  const { filters, expectations } = settings;
  const count = filters.length;
  const scroller = useRef<HTMLDivElement>(null);
  const cell = useCoarsePointer() ? 36 : count > 8 ? 26 : 32;
  const headings = useMemo(() => shortNames(filters), [filters]);
  const top = Math.ceil(Math.max(...headings.map(nameWidth))) + BESIDE_NAME;
  const left = top + 4;
  const { rows, columns } = useVisible(scroller, count, cell, active);
  const ringed = useMemo(() => new Set(affected.map(pairKey)), [affected]);

  const movedByKey = useRef(false);
  useEffect(() => {
    if (!movedByKey.current) return;
    movedByKey.current = false;
    const target = scroller.current!.querySelector<HTMLElement>('[tabindex="0"]')!;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [active]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = cellAfterKey(active, event, count);
    if (next) {
      movedByKey.current = true;
      onPoint(null);
      onMove(next);
    } else if (event.key === ' ' || event.key === 'Enter') {
      onPress(active);
    } else if (event.key.toLowerCase() === 'w' && !event.ctrlKey && !event.metaKey) {
      onAsk(active);
    } else {
      return;
    }
    event.preventDefault();
  }

  function header(index: number, along: keyof MatrixCell): ReactNode {
    const filter = filters[index]!;
    const upright = along === 'column';
    const lit = index === shown?.[along];
    return (
      <div
        key={filter.name}
        role={upright ? 'columnheader' : 'rowheader'}
        aria-colindex={upright ? index + 2 : 1}
        aria-label={filter.name}
        data-tooltip={filter.name}
        className={classes(upright ? styles.columnHeader : styles.rowHeader, lit && styles.lit)}
        style={upright ? { left: left + index * cell } : undefined}
      >
        <span className={styles.name}>{headings[index]}</span>
        <Swatch color={filter.color} />
      </div>
    );
  }

  function pairCell(place: MatrixCell): ReactNode {
    const [a, b] = [filters[place.row]!, filters[place.column]!];
    const pair = { a: a.name, b: b.name };
    const state = cellState(a, b);
    const pin = expectationFor(expectations, pair)?.collide;
    const holds = pin === filtersCollide(a, b);
    const pinWords =
      pin === undefined ? '' : `; ${expectationWords(pin)}${holds ? '' : ', broken'}`;
    const isActive = place.row === active.row && place.column === active.column;
    return (
      <div
        key={b.name}
        ref={isActive ? activeRef : undefined}
        role="gridcell"
        aria-colindex={place.column + 2}
        aria-label={`${pairWords(a.name, b.name)}: ${cellWords(a, b)}${pinWords}`}
        tabIndex={isActive ? 0 : -1}
        className={classes(
          styles.cell,
          (place.row === shown?.row || place.column === shown?.column) && styles.lit,
          ringed.has(pairKey(pair)) && styles.affected,
        )}
        style={{ left: left + place.column * cell }}
        onFocus={() => onMove(place)}
        onClick={() => onPress(place)}
        onPointerMove={({ pointerType }) => pointerType !== 'touch' && onPoint(place)}
        onContextMenu={(event) => {
          event.preventDefault();
          onAsk(place);
        }}
      >
        <Glyph state={state} color={state === 'row' ? a.color : b.color} />
        {pin !== undefined && <PinMark holds={holds} />}
      </div>
    );
  }

  const sizes = { '--cell': `${cell}px`, '--left': `${left}px`, '--top': `${top}px` };
  return (
    <div ref={scroller} className={styles.scroller} style={sizes as CSSProperties}>
      <div
        role="grid"
        aria-label="Filter against filter"
        aria-rowcount={count + 1}
        aria-colcount={count + 1}
        className={styles.grid}
        style={{ width: left + count * cell, height: top + count * cell }}
        onKeyDown={onKeyDown}
        onPointerLeave={() => onPoint(null)}
      >
        <div role="row" aria-rowindex={1} className={styles.headers}>
          <div role="columnheader" aria-colindex={1} className={styles.corner}>
            <span className="visually-hidden">Filter</span>
          </div>
          {columns.map((column) => header(column, 'column'))}
        </div>
        {rows.map((row) => (
          <div
            key={filters[row]!.name}
            role="row"
            aria-rowindex={row + 2}
            className={styles.row}
            style={{ top: top + row * cell }}
          >
            {header(row, 'row')}
            {columns.map((column) => pairCell({ row, column }))}
          </div>
        ))}
      </div>
    </div>
  );
}
