import { lineDashes, lineLength } from '../../geometry/dashes';
import type { Line, Pen } from '../../geometry/stroke';
import type { Vec } from '../../geometry/types';
import type { Properties } from './cascade';
import { diagonalOf, quantities } from './lengths';
import { keyword, type Style } from './paint';

/** In the element's own units. */
export function penOf(style: Style, viewport: Vec, turn: number): Pen {
  const [width = 1] = quantities(style.get('stroke-width'), diagonalOf(viewport));
  const [limit = 4] = quantities(style.get('stroke-miterlimit'));
  const [cap, join] = [keyword(style, 'stroke-linecap'), keyword(style, 'stroke-linejoin')];
  return {
    width: width >= 0 ? width : 1,
    cap: cap === 'round' || cap === 'square' ? cap : 'butt',
    join: join === 'round' || join === 'bevel' ? join : 'miter',
    miterLimit: limit >= 1 ? limit : 4,
    turn,
  };
}

/** The stretches of the lines along which the pen is down. */
export function* dashesOf(
  lines: readonly Line[],
  own: Properties,
  style: Style,
  viewport: Vec,
): Generator<Line> {
  const [stated = 0] = quantities(own.get('pathLength'));
  const unit = stated > 0 ? lines.reduce((sum, line) => sum + lineLength(line), 0) / stated : 1;
  const lengths = (name: string): number[] =>
    quantities(style.get(name), diagonalOf(viewport)).map((length) => length * unit);
  const given = lengths('stroke-dasharray');
  const pattern = [...given, ...given];
  const [offset = 0] = lengths('stroke-dashoffset');
  const isDashed =
    pattern.every((length) => length >= 0 && length < Infinity) &&
    pattern.some((length, index) => index % 2 === 1 && length > 0);
  if (!isDashed) yield* lines;
  else for (const line of lines) yield* lineDashes(line, pattern, offset);
}
