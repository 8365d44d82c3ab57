import { type RefObject, useEffect, useState } from 'react';
import { useSize } from '../kit/use-size';
import type { MatrixCell } from './navigation';

/** Cells drawn beyond each edge, so that a scroll does not show a gap before the next draw. */
const OVERSCAN = 4;

interface Visible {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/**
 * The rows and columns that are worth drawing: 256 filters make 65,536 cells. `cell` is a side in
 * px. `kept` is drawn wherever the view is, since it may hold the focus.
 */
export function useVisible(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  cell: number,
  kept: MatrixCell,
): Visible {
  const { width, height } = useSize(scroller);
  const [firstRow, setFirstRow] = useState(0);
  const [firstColumn, setFirstColumn] = useState(0);
  useEffect(() => {
    const element = scroller.current!;
    const follow = (): void => {
      setFirstRow(Math.floor(element.scrollTop / cell));
      setFirstColumn(Math.floor(element.scrollLeft / cell));
    };
    follow();
    element.addEventListener('scroll', follow, { passive: true });
    return () => element.removeEventListener('scroll', follow);
  }, [scroller, cell]);

  const along = (first: number, length: number, also: number): number[] =>
    Array.from({ length: count }, (_, index) => index).filter(
      (index) =>
        index === also || (index >= first - OVERSCAN && index <= first + length / cell + OVERSCAN),
    );
  return {
    rows: along(firstRow, height, kept.row),
    columns: along(firstColumn, width, kept.column),
  };
}
