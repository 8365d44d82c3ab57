import { colord, type RgbaColor } from 'colord';
import { memoize } from '../../geometry/memo';
import type { Properties } from './cascade';
import { colorFallback, colorOf, isUnreadColor, UNKNOWN_COLOR } from './color';
import { hrefTarget, MOST_DEPTH, urlTarget, type SvgDocument, type SvgElement } from './document';
import { quantities } from './lengths';
import type { Note } from './report';

/** Properties as they hold at an element: its own, and those that it inherits. */
export type Style = Pick<Properties, 'get'>;

/** The document, and the properties of its elements. */
export interface Styled {
  readonly document: SvgDocument;
  readonly propertiesOf: (element: SvgElement) => Properties;
}

export interface Paint {
  /** #rrggbb */
  readonly color: string;
  /** From 0 to 1. */
  readonly opacity: number;
}

const INHERITED = /^(--.*|(fill|stroke|marker)(-.*)?|clip-rule|color|visibility)$/;
const VARIABLE = /^var\(\s*(--[\w-]+)\s*(?:,(.*))?\)$/s;

function resolved(value: string, own: Properties, outer: Style): string {
  const [, name, fallback = 'inherit'] = VARIABLE.exec(value) ?? [];
  return name === undefined ? value : (own.get(name) ?? outer.get(name) ?? fallback.trim());
}

/** `outer` is not copied: it may hold a variable for each of thousands of shapes. */
export function styleWithin(outer: Style, own: Properties): Style {
  const style = new Map<string, string | undefined>();
  for (const [name, given] of own) {
    if (!INHERITED.test(name)) continue;
    const meant = resolved(given, own, outer);
    const value = isUnreadColor(name, meant) ? colorFallback(meant) : meant;
    const inherits = name === 'color' ? /^(inherit|unset|currentcolor|)$/i : /^(inherit|unset|)$/i;
    if (/^initial$/i.test(value)) style.set(name, undefined);
    else if (!inherits.test(value)) style.set(name, value);
  }
  if (style.size === 0) return outer;
  return { get: (name) => (style.has(name) ? style : outer).get(name) };
}

const stylesAt = memoize((styled: Styled) =>
  memoize((element: SvgElement) =>
    styleWithin(styleAt(styled, element.parent), styled.propertiesOf(element)),
  ),
);

/** The style where an element stands in the file, wherever it is used. */
export function styleAt(styled: Styled, element: SvgElement | null): Style {
  return element ? stylesAt(styled)(element) : new Map<string, string>();
}

export function keyword(style: Style, name: string): string | undefined {
  return style.get(name)?.toLowerCase();
}

export function opacityOf(text: string | undefined): number {
  return Math.min(1, Math.max(0, (/^[\d.+-]/.test(text ?? '') ? quantities(text)[0] : 1) ?? 1));
}

function plainColor(text: string, style: Style): RgbaColor | undefined {
  return colorOf(/^currentcolor$/i.test(text) ? (style.get('color') ?? 'black') : text)?.toRgb();
}

/** A gradient without stops borrows those of the one that it refers to. */
function gradientStops(document: SvgDocument, gradient: SvgElement): SvgElement[] {
  let source: SvgElement | undefined = gradient;
  for (let hops = 0; source && hops < MOST_DEPTH; hops++) {
    const stops = source.children.filter(({ name }) => name === 'stop');
    if (stops.length > 0) return stops;
    source = hrefTarget(document, source);
  }
  return [];
}

/** The mean of a gradient's stops, each by its opacity. */
function serverColor(styled: Styled, server: SvgElement): RgbaColor {
  const style = styleAt(styled, server);
  const stops = gradientStops(styled.document, server).map((stop) => {
    const own = styled.propertiesOf(stop);
    const text = resolved(own.get('stop-color') ?? 'black', own, style);
    const color = plainColor(text, style) ?? { r: 0, g: 0, b: 0, a: 1 };
    return { ...color, a: color.a * opacityOf(own.get('stop-opacity')) };
  });
  if (stops.length === 0) return colord(UNKNOWN_COLOR).toRgb();
  const total = stops.reduce((sum, { a }) => sum + a, 0);
  const mean = (channel: 'r' | 'g' | 'b'): number =>
    stops.reduce((sum, stop) => sum + stop[channel] * stop.a, 0) / (total || 1);
  return { r: mean('r'), g: mean('g'), b: mean('b'), a: total / stops.length };
}

const serverColors = memoize((styled: Styled) =>
  memoize((server: SvgElement) => serverColor(styled, server)),
);

/** Undefined if the style paints nothing. */
export function paintOf(
  styled: Styled,
  style: Style,
  part: 'fill' | 'stroke',
  notes: Note[],
): Paint | undefined {
  const value = style.get(part) ?? (part === 'fill' ? 'black' : 'none');
  const server = urlTarget(styled.document, value);
  if (/^url\(/i.test(value)) notes.push(server ? 'blend' : 'reference');
  const rgba = server
    ? serverColors(styled)(server)
    : plainColor(value.replace(/^url\([^)]*\)\s*/i, ''), style);
  const opacity = (rgba?.a ?? 0) * opacityOf(style.get(`${part}-opacity`));
  return rgba && opacity > 0 ? { color: colord({ ...rgba, a: 1 }).toHex(), opacity } : undefined;
}
