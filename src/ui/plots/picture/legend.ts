export interface LegendEntry {
  readonly label: string;
  readonly color: string;
  readonly mark: 'line' | 'dot' | 'ring' | 'up' | 'down';
  readonly dash?: readonly number[];
  readonly opacity?: number;
}

/** CSS px. */
export const ROW_HEIGHT = 22;
const MARK_WIDTH = 28;
const LABEL_INDENT = MARK_WIDTH + 6;
const GAP = 20;

/** Where each entry begins, in rows of `width` that wrap. */
export function layLegend(
  labelWidths: readonly number[],
  width: number,
): { x: number; row: number }[] {
  let [x, row] = [0, 0];
  return labelWidths.map((labelWidth) => {
    const own = LABEL_INDENT + labelWidth;
    if (x > 0 && x + own > width) [x, row] = [0, row + 1];
    const place = { x, row };
    x += own + GAP;
    return place;
  });
}

/** With its left end at the origin. The label takes the context's font and fill. */
export function drawEntry(
  context: CanvasRenderingContext2D,
  { label, color, mark, dash = [], opacity = 1 }: LegendEntry,
  width: number,
): void {
  context.fillText(label, LABEL_INDENT, 0, width - LABEL_INDENT);
  context.fillStyle = context.strokeStyle = color;
  context.globalAlpha = opacity;
  context.lineWidth = 2;
  context.setLineDash(dash);
  context.beginPath();
  const middle = MARK_WIDTH / 2;
  if (mark === 'line') {
    context.moveTo(0, 0);
    context.lineTo(MARK_WIDTH, 0);
  } else if (mark === 'dot' || mark === 'ring') {
    context.arc(middle, 0, 4, 0, 2 * Math.PI);
  } else {
    const tip = mark === 'up' ? -3 : 3;
    context.moveTo(middle - 3, -tip);
    context.lineTo(middle + 3, -tip);
    context.lineTo(middle, tip);
    context.closePath();
  }
  if (mark !== 'line' && mark !== 'ring') context.fill();
  context.stroke();
}
