import { significant } from '../../../scene/model/rounding';
import type { Transform } from '../../../scene/model/trials';
import { withSymbol } from '../../../scene/model/unit-systems';
import { average, type Fit, type Point, pointsFit } from '../../../scene/trials/fit';

export interface Axis {
  readonly label: string;
  readonly unit: string;
}

interface TransformKind {
  readonly value: (of: number) => number;
  /** Of a label, and of a unit unless there is `unit`. */
  readonly text: (of: string) => string;
  readonly unit?: (of: string) => string;
}

function grouped(text: string): string {
  return /[ /·²³]/.test(text) ? `(${text})` : text;
}

function squaredUnit(unit: string): string {
  return /[²³]/.test(unit) ? `(${unit})²` : unit.replaceAll(/[^/·1]+/g, '$&²');
}

const KINDS: Readonly<Record<Transform, TransformKind>> = {
  square: { value: (of) => of * of, text: (of) => `${grouped(of)}²`, unit: squaredUnit },
  root: { value: Math.sqrt, text: (of) => `√${grouped(of)}` },
  reciprocal: { value: (of) => 1 / of, text: (of) => `1/${grouped(of)}` },
};

/** Null where there is no such number: the root of a negative one, or 1/0. */
export function transformValue(value: number | null, transform?: Transform): number | null {
  const result = value !== null && transform ? KINDS[transform].value(value) : value;
  return Number.isFinite(result) ? result : null;
}

/** A unit such as "/s" has a 1 before it in a formula. */
function whole(unit: string): string {
  return unit.replace(/^\//, '1/');
}

export function transformedAxis({ label, unit }: Axis, transform?: Transform): Axis {
  if (!transform) return { label, unit };
  const { text, unit: unitText = text } = KINDS[transform];
  return { label: text(label), unit: unit && unitText(whole(unit)) };
}

function slopeUnit(x: Axis, y: Axis): string {
  if (!x.unit) return y.unit;
  if (x.unit === y.unit) return '';
  if (x.unit.startsWith('1/')) return `${y.unit}·${x.unit.slice(2)}`;
  return /[/·]/.test(x.unit + y.unit) ? `${y.unit} per ${whole(x.unit)}` : `${y.unit}/${x.unit}`;
}

export interface FittedLine extends Fit {
  readonly equation: string;
  /** The slope with its unit, and how well the line fits. */
  readonly remark: string;
}

/** Of the largest value. Less is lost in the digits that a kept curve has. */
const NOISE = 1e-4;
const DIGITS = 4;

function figure(value: number): string {
  return String(significant(value, DIGITS)).replace(/^-/, '−');
}

/** Null until there are two points that differ in x. */
export function fittedLine(points: readonly Point[], x: Axis, y: Axis): FittedLine | null {
  const fit = pointsFit(points);
  if (!fit) return null;
  const heights = points.map(([, height]) => height);
  const noise = NOISE * Math.max(...heights.map(Math.abs));
  if (Math.max(...heights) - Math.min(...heights) <= noise) {
    const level = average(heights);
    return {
      slope: 0,
      intercept: level,
      rSquared: null,
      equation: `${y.label} = ${withSymbol(figure(level), y.unit)}`,
      remark: 'The same in every run',
    };
  }
  const { slope, intercept, rSquared } = fit;
  const offset =
    Math.abs(intercept) > noise
      ? ` ${intercept < 0 ? '−' : '+'} ${figure(Math.abs(intercept))}`
      : '';
  const places = new Set(points.map(([across]) => across)).size;
  const quality = places > 2 ? `R² = ${rSquared!.toFixed(4)}` : 'any two points make a line';
  return {
    ...fit,
    equation: `${y.label} = ${figure(slope)} × ${x.label}${offset}`,
    remark: `Slope ${withSymbol(figure(slope), slopeUnit(x, y)).trim()}, ${quality}`,
  };
}

/** How far a turn stands out from both ends: of the points' range, and of the largest value. */
const LEAST_TURN = { ofRange: 0.1, ofSize: 0.02 };

/** Where points rise and fall again, or fall and rise. No line describes those. */
export function turnText(points: readonly Point[], x: Axis, y: Axis): string | undefined {
  const places = points.map(([across]) => across);
  const heights = points.map(([, height]) => height);
  const outermost = [Math.min(...places), Math.max(...places)];
  const ends = points.filter(([across]) => outermost.includes(across)).map(([, height]) => height);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const [rise, dip] = [high - Math.max(...ends), Math.min(...ends) - low];
  const least = Math.max(
    LEAST_TURN.ofRange * (high - low),
    LEAST_TURN.ofSize * Math.max(high, -low),
  );
  if (points.length < 3 || Math.max(rise, dip) <= least) return undefined;
  const [word, height] = rise >= dip ? ['Highest', high] : ['Lowest', low];
  const place = places[heights.indexOf(height)]!;
  return `${word}: ${withSymbol(figure(height), y.unit)}, at ${withSymbol(figure(place), x.unit)}`;
}
