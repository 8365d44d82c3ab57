import { BIT_COUNT } from '../../filters/bits';

/** A cell of the grid. `x` counts columns and `y` rows, both from the first bit. */
export interface GridCell {
  readonly x: number;
  readonly y: number;
}

/** The `x` of the filters' names, and the `y` of the categories'. */
export const HEADER = -1;

const PAGE_ROWS = 10;

/** The filters have the first `paired` rows. A name spans two, and counts as being in the upper. */
export function cellWithin({ x, y }: GridCell, rowCount: number, paired: number): GridCell {
  const column = Math.max(HEADER, Math.min(x, BIT_COUNT - 1));
  const row = Math.max(HEADER, Math.min(y, rowCount - 1));
  if (column !== HEADER || row >= paired) return { x: column, y: row };
  return { x: HEADER, y: row === HEADER ? 0 : row - (row % 2) };
}

/** Where a key leads, which may be outside the grid. Undefined if it is not a key that moves. */
export function cellAfterKey(
  { x, y }: GridCell,
  { key, ctrlKey }: Pick<KeyboardEvent, 'key' | 'ctrlKey'>,
  paired: number,
): GridCell | undefined {
  switch (key) {
    case 'ArrowLeft':
      return { x: x === 0 && y === HEADER ? 0 : x - 1, y };
    case 'ArrowRight':
      return { x: x + 1, y };
    case 'ArrowUp':
      return { x, y: y - 1 };
    case 'ArrowDown':
      return { x, y: y + (x === HEADER && y < paired ? 2 : 1) };
    case 'PageUp':
      return { x, y: Math.max(0, y - PAGE_ROWS) };
    case 'PageDown':
      return { x, y: y + PAGE_ROWS };
    case 'Home':
      return { x: 0, y: ctrlKey ? 0 : y };
    case 'End':
      return { x: Infinity, y: ctrlKey ? Infinity : y };
    default:
      return undefined;
  }
}

/** What makes an element a cell that the keyboard can reach. `stop` is the grid's one tab stop. */
export function cellProps({ x, y }: GridCell, stop: GridCell | undefined): Record<string, number> {
  return { 'data-x': x, 'data-y': y, tabIndex: stop?.x === x && stop.y === y ? 0 : -1 };
}

export function cellOf(target: EventTarget): GridCell | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>('[data-x]') : null;
  return cell ? { x: Number(cell.dataset.x), y: Number(cell.dataset.y) } : undefined;
}

export function cellElement(grid: Element, { x, y }: GridCell): HTMLElement | null {
  return grid.querySelector(`[data-x="${x}"][data-y="${y}"]`);
}
