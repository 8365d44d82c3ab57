import { ArrowUp } from 'lucide-react';
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useId,
  useRef,
  useState,
} from 'react';
import { attempt } from '../../browser/notices';
import { seek } from '../../editor/actions/time';
import { Button } from '../kit/Button';
import { classes } from '../kit/classes';
import { useCoarsePointer } from '../kit/media';
import { useSize } from '../kit/use-size';
import { useEditor } from '../page-context';
import styles from './LogPanel.module.css';
import { LogRow } from './LogRow';
import rowStyles from './LogRow.module.css';
import { type Row, rowsNewerThan } from './rows';
import { useRowWindow } from './use-row-window';

/** Below this width, px, a row takes two lines. So it does for a finger, which needs the height. */
const ONE_LINE_WIDTH = 640;
const ROW_HEIGHT = { oneLine: 24, twoLines: 44 };

interface LogListProps {
  /** Oldest first. */
  readonly rows: readonly Row[];
  /** The current step. */
  readonly now: number;
  /** Shown in the place of no rows. */
  readonly empty: ReactNode;
}

export function LogList({ rows, now, empty }: LogListProps): ReactNode {
  const editor = useEditor();
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(scroller);
  const twoLines = useCoarsePointer() || width < ONE_LINE_WIDTH;
  const rowHeight = twoLines ? ROW_HEIGHT.twoLines : ROW_HEIGHT.oneLine;
  const { first, end, following, hold, settle } = useRowWindow(scroller, rows, rowHeight, height);

  /** The `order` of the row that the pointer or the keyboard is on. */
  const [active, setActive] = useState<number | null>(null);
  const activePlace = active === null ? -1 : Math.min(rowsNewerThan(rows, active), rows.length - 1);
  const shown = rows.slice(rows.length - end, rows.length - first).reverse();

  function choose(row: Row): void {
    setActive(row.order);
    attempt(seek(editor, row.event.step));
  }

  function moveTo(wanted: number): void {
    const place = Math.max(0, Math.min(rows.length - 1, wanted));
    const element = scroller.current!;
    const lowest = (place + 1) * rowHeight - height;
    element.scrollTop = Math.max(lowest, Math.min(element.scrollTop, place * rowHeight));
    setActive(rows.at(-1 - place)!.order);
    hold();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    const page = Math.floor(height / rowHeight);
    const place = new Map([
      ['ArrowDown', activePlace + 1],
      ['ArrowUp', activePlace - 1],
      ['PageDown', activePlace + page],
      ['PageUp', activePlace - page],
      ['Home', 0],
      ['End', rows.length],
    ]).get(event.key);
    if (place !== undefined) moveTo(place);
    else if (event.key === 'Enter' && activePlace >= 0) choose(rows.at(-1 - activePlace)!);
    else return;
    event.preventDefault();
  }

  function leave(): void {
    setActive(null);
    settle();
  }

  function followNewest(): void {
    scroller.current!.scrollTop = 0;
    // The button is about to go, and would take the focus with it.
    grid.current!.focus({ preventScroll: true });
    leave();
  }

  const gridStyle = {
    '--row-height': `${rowHeight}px`,
    height: rows.length * rowHeight,
    paddingTop: first * rowHeight,
  } as CSSProperties;

  return (
    <div className={styles.list}>
      {/* Not live: a pile makes hundreds of rows a second. The arrow keys read them one by one. */}
      <div
        ref={scroller}
        role="log"
        aria-label="Contacts"
        aria-live="off"
        className={styles.scroller}
        onScroll={settle}
      >
        {rows.length === 0 ? (
          empty
        ) : (
          <div
            ref={grid}
            role="grid"
            aria-label="Contacts, newest first"
            aria-description="Enter goes to the moment of a row."
            aria-rowcount={rows.length}
            aria-activedescendant={
              activePlace >= first && activePlace < end ? `${id}${activePlace}` : undefined
            }
            tabIndex={0}
            className={classes(styles.grid, twoLines && rowStyles.twoLines)}
            style={gridStyle}
            onKeyDown={onKeyDown}
            // A row must not move between the press and the release of a click.
            onPointerDown={hold}
            onPointerUp={settle}
            onPointerLeave={({ pointerType }) => pointerType !== 'touch' && leave()}
            onBlur={({ currentTarget, relatedTarget }) =>
              !currentTarget.contains(relatedTarget) && leave()
            }
          >
            {shown.map((row, index) => (
              <LogRow
                key={row.order}
                id={`${id}${first + index}`}
                row={row}
                place={first + index}
                now={now}
                active={first + index === activePlace}
                onPoint={() => setActive(row.order)}
                onChoose={() => choose(row)}
              />
            ))}
          </div>
        )}
      </div>
      {!following && (
        <Button
          small
          variant="primary"
          icon={ArrowUp}
          className={styles.newest}
          onClick={followNewest}
        >
          Follow newest
        </Button>
      )}
    </div>
  );
}
