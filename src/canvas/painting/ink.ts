import { filtersByName } from '../../filters/change';
import type { Filter } from '../../filters/types';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import { ownColor } from '../../scene/model/tints';
import type { Palette } from '../types';

/** The shades in which things of one colour are drawn. */
export interface Ink {
  readonly color: string;
  readonly fill: string;
  /** Stands out from the fill, so that a cut shows while its pieces still touch. */
  readonly edge: string;
  /** The pale fill of a static body. */
  readonly wash: string;
  /** Readable on the fill. */
  readonly text: string;
}

interface Inked {
  readonly filter: string;
  readonly color?: string;
}

type Rgb = readonly [number, number, number];

/** A dragged colour picker makes new colours without end. */
const MOST_INKS = 4096;

const inksByPalette = new WeakMap<Palette, Map<string, Ink>>();

export function rgb(hex: string): Rgb {
  const value = parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function rgbHex(channels: readonly number[]): string {
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

function mix(from: string, to: string, share: number): string {
  const target = rgb(to);
  return rgbHex(rgb(from).map((value, i) => value + (target[i]! - value) * share));
}

export function isLight(hex: string): boolean {
  const [red, green, blue] = rgb(hex);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 130;
}

function mixInk(color: string, { background }: Palette): Ink {
  const light = isLight(background);
  const fill = mix(color, background, light ? 0.2 : 0.24);
  return {
    color,
    fill,
    edge: light ? mix(color, '#10121c', 0.42) : mix(color, '#ffffff', 0.48),
    wash: mix(color, background, 0.72),
    text: isLight(fill) ? mix(color, '#000000', 0.82) : '#ffffff',
  };
}

function colorInk(color: string, palette: Palette): Ink {
  let inks = inksByPalette.get(palette);
  if (!inks || inks.size > MOST_INKS) inksByPalette.set(palette, (inks = new Map()));
  let ink = inks.get(color);
  if (!ink) inks.set(color, (ink = mixInk(color, palette)));
  return ink;
}

/** A name that is held outside the scene may belong to a filter that has since been deleted. */
export function filterOrDefault(filters: readonly Filter[], name: string): Filter {
  const byName = filtersByName(filters);
  return byName.get(name) ?? byName.get(DEFAULT_FILTER.name)!;
}

/** Cheaper than looking both inks up, which a crowd would do thousands of times in a frame. */
export function sameInk(last: Inked | undefined, next: Inked): boolean {
  return last?.filter === next.filter && last.color === next.color;
}

/** A thing's own colour, or else its filter's. */
export function colliderInk(collider: Inked, filters: readonly Filter[], palette: Palette): Ink {
  const color = ownColor(collider, filters) ?? filterOrDefault(filters, collider.filter).color;
  return colorInk(color, palette);
}
