export type Side = 'top' | 'bottom' | 'right';
export type Align = 'start' | 'center' | 'end';

const GAP = 6;
const MARGIN = 8;
const SHARE_BEFORE: Record<Align, number> = { start: 0, center: 0.5, end: 1 };

function keepWithin(start: number, size: number, room: number): number {
  return Math.max(MARGIN, Math.min(start, room - size - MARGIN));
}

/** Puts a fixed element beside its anchor, flipped or shifted to stay in the window. */
export function placeBeside(
  element: HTMLElement,
  anchor: Pick<Element, 'getBoundingClientRect'>,
  side: Side,
  align: Align,
): void {
  const box = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = element;
  const above = box.top - GAP - height;
  const below = box.bottom + GAP;
  const fitsAbove = above >= MARGIN;
  const fitsBelow = below + height <= innerHeight - MARGIN;
  const goesAbove = fitsAbove && (side === 'top' || !fitsBelow);
  const [left, top] =
    side === 'right'
      ? [box.right + GAP, box.top + (box.height - height) * SHARE_BEFORE[align]]
      : [box.left + (box.width - width) * SHARE_BEFORE[align], goesAbove ? above : below];
  element.style.left = `${Math.round(keepWithin(left, width, innerWidth))}px`;
  element.style.top = `${Math.round(keepWithin(top, height, innerHeight))}px`;
}
