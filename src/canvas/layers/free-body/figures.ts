import type { Vec } from '../../../geometry/types';
import { vecLength } from '../../../geometry/vec';
import { usualWeight } from '../../../scene/arranging/new-forces';
import { FORCE_KINDS, type ForceKind } from '../../../scene/model/measures';
import { significant } from '../../../scene/model/rounding';
import { viewBody, type Diagram, type View } from '../../../scene/view/view';

export const FORCE_NAMES: Readonly<Record<ForceKind, string>> = {
  weight: 'Weight',
  normal: 'Normal',
  friction: 'Friction',
  tension: 'Tension',
  spring: 'Spring',
  push: 'Push',
  attraction: 'Attraction',
  buoyancy: 'Buoyancy',
  drag: 'Drag',
  net: 'Net',
};

/** Of the body's weight, or of its largest force if that is less. Under this is an engine's jitter. */
const JITTER = 1e-3;
/** N. Under this is rounding. */
const LEAST = 1e-9;
/** Of the body's weight, what a 32-bit velocity's rounding looks like as a net force. */
const ROUNDING = 1e-5;

/** One force, in N with y down. */
export interface Figure {
  readonly kind: ForceKind;
  readonly force: Vec;
  readonly size: number;
}

/** The forces that act and are known. The net force is last, and is there even if it is 0. */
export function diagramFigures(view: View, { id, forces }: Diagram): Figure[] {
  const known = FORCE_KINDS.flatMap((kind) => {
    const force = forces[kind];
    return force ? [{ kind, force, size: vecLength(force) }] : [];
  });
  const body = viewBody(view, id)!;
  const weight = body.static ? Infinity : usualWeight(view, body);
  const least = LEAST + JITTER * Math.min(weight, largestSize(known));
  const acting = known.filter(({ kind, size }) => kind !== 'net' && size >= least);
  const net = known.find(({ kind }) => kind === 'net');
  if (!net) return acting;
  const balanced = net.size < (acting.length > 0 ? least : ROUNDING * weight);
  return [...acting, balanced ? { kind: 'net', force: [0, 0], size: 0 } : net];
}

/** The kinds for which the engine has no true figure. */
export function unknownKinds({ forces }: Diagram): ForceKind[] {
  return FORCE_KINDS.filter((kind) => forces[kind] === null);
}

export function largestSize(figures: readonly Figure[]): number {
  return Math.max(0, ...figures.map(({ size }) => size));
}

/** To that many significant digits of `size`, so that a force and its parts end at the same place. */
export function newtonsText(value: number, digits: number, size = value): string {
  if (size === 0) return '0';
  const decimals = Math.max(0, digits - 1 - Math.floor(Math.log10(significant(size, digits))));
  const text = value.toFixed(decimals);
  return Number(text) === 0 ? '0' : text;
}
