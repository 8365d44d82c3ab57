import { type ComponentProps, type KeyboardEvent, type MouseEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Masked } from '../../scene/edits/categories';
import { useEditor } from '../page-context';
import { cellElement, HEADER, type GridCell, cellAfterKey, cellOf, cellWithin } from './cells';
import type { Column } from './columns';
import { pressWithFinger, pressWithMouse } from './press';
import { type FieldRow, gridRows, rowBits } from './rows';
import { keepOnlyBit, type Pressed, toggleBit } from './stroke';
import { chooseRow, openDialog } from './view-state';

interface GridInput {
  /** The grid's one tab stop. */
  readonly stop: GridCell;
  readonly handlers: ComponentProps<'table'>;
}

function hasModifier(event: MouseEvent | KeyboardEvent): boolean {
  return event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
}

/** The pointer and the keyboard, handled once for all the cells. */
export function useGridInput(
  settings: Masked,
  fields: readonly FieldRow[],
  columns: readonly Column[],
  onNamePressed: () => void,
): GridInput {
  const editor = useEditor();
  const [focused, setFocused] = useState<GridCell>({ x: 0, y: 0 });
  /** The press has done its work, so the click that follows it must do none. */
  const spent = useRef(false);
  const rows = gridRows(settings, fields);
  const paired = 2 * settings.filters.length;

  function pressedAt({ x, y }: GridCell): Pressed {
    const row = rows[y]!;
    return { editor, row, bits: rowBits(settings, row), columns, x };
  }

  function activate(place: GridCell, modified: boolean): void {
    if (place.y === HEADER) return openDialog({ kind: 'category', bit: columns[place.x]!.bit });
    chooseRow(rows[place.y]!);
    if (place.x === HEADER) onNamePressed();
    else if (modified) keepOnlyBit(pressedAt(place));
    else toggleBit(pressedAt(place));
  }

  const handlers: GridInput['handlers'] = {
    onFocus({ target }) {
      const place = cellOf(target);
      if (place) setFocused(place);
    },

    onPointerDown(event) {
      spent.current = false;
      const place = cellOf(event.target);
      if (!place || place.x === HEADER || place.y === HEADER) return;
      if (event.button !== 0 || !event.isPrimary) return;
      const [cell, pressed] = [cellElement(event.currentTarget, place)!, pressedAt(place)];
      const take = (): void => {
        spent.current = true;
        chooseRow(pressed.row);
      };
      if (event.pointerType !== 'mouse') {
        return pressWithFinger(cell, event.pointerId, pressed, take);
      }
      take();
      if (hasModifier(event)) keepOnlyBit(pressed);
      else pressWithMouse(cell, event.pointerId, pressed);
    },

    onClick(event) {
      const place = cellOf(event.target);
      const followsPress = spent.current && event.detail > 0;
      spent.current = false;
      if (place && !followsPress) activate(place, hasModifier(event));
    },

    onKeyDown(event) {
      const place = cellOf(event.target);
      if (!place) return;
      const next = event.altKey ? undefined : cellAfterKey(place, event, paired);
      if (next) {
        event.preventDefault();
        const [grid, reached] = [event.currentTarget, cellWithin(next, rows.length, paired)];
        // A row that is far from the view has no bits until it holds the tab stop.
        flushSync(() => setFocused(reached));
        const cell = cellElement(grid, reached)!;
        cell.focus({ preventScroll: true });
        cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      } else if (event.key === ' ' || event.key === 'Enter') {
        event.preventDefault();
        if (!event.repeat) activate(place, hasModifier(event));
      }
    },
  };

  return { stop: cellWithin(focused, rows.length, paired), handlers };
}
