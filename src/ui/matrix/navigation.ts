/** A cell, by the places of its two filters. */
export interface MatrixCell {
  readonly row: number;
  readonly column: number;
}

const PAGE = 10;

export function cellWithin({ row, column }: MatrixCell, count: number): MatrixCell {
  const within = (index: number): number => Math.max(0, Math.min(count - 1, index));
  return { row: within(row), column: within(column) };
}

/** Where a key leads in a square grid, if it is one that moves. */
export function cellAfterKey(
  { row, column }: MatrixCell,
  { key, ctrlKey }: Pick<KeyboardEvent, 'key' | 'ctrlKey'>,
  count: number,
): MatrixCell | undefined {
  const place = new Map([
    ['ArrowLeft', { row, column: column - 1 }],
    ['ArrowRight', { row, column: column + 1 }],
    ['ArrowUp', { row: row - 1, column }],
    ['ArrowDown', { row: row + 1, column }],
    ['PageUp', { row: row - PAGE, column }],
    ['PageDown', { row: row + PAGE, column }],
    ['Home', { row: ctrlKey ? 0 : row, column: 0 }],
    ['End', { row: ctrlKey ? count : row, column: count }],
  ]).get(key);
  return place && cellWithin(place, count);
}
