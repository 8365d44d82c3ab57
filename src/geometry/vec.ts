import { cos, sin } from './trig';
import type { Vec } from './types';

export function vecAdd(a: Vec, b: Vec): Vec {
  return [a[0] + b[0], a[1] + b[1]];
}

export function vecSub(a: Vec, b: Vec): Vec {
  return [a[0] - b[0], a[1] - b[1]];
}

export function vecScale(v: Vec, factor: number): Vec {
  return [v[0] * factor, v[1] * factor];
}

/** Scales each axis by its own factor. */
export function vecStretch(v: Vec, scale: Vec): Vec {
  return [v[0] * scale[0], v[1] * scale[1]];
}

export function vecDot(a: Vec, b: Vec): number {
  return a[0] * b[0] + a[1] * b[1];
}

/** Positive when b points clockwise of a, on screen. */
export function vecCross(a: Vec, b: Vec): number {
  return a[0] * b[1] - a[1] * b[0];
}

export function vecLength(v: Vec): number {
  return Math.sqrt(v[0] * v[0] + v[1] * v[1]);
}

export function vecDistance(a: Vec, b: Vec): number {
  const x = b[0] - a[0];
  const y = b[1] - a[1];
  return Math.sqrt(x * x + y * y);
}

/** Of length 1. A vector with no length gives [1, 0]. */
export function vecUnit(v: Vec): Vec {
  const length = vecLength(v);
  return length === 0 ? [1, 0] : [v[0] / length, v[1] / length];
}

/** A quarter turn clockwise. Scaled by a spin ω, it is the velocity ω × v. */
export function vecPerp(v: Vec): Vec {
  return [0 - v[1], v[0]];
}

/** a at t = 0, b at t = 1. */
export function vecLerp(a: Vec, b: Vec, t: number): Vec {
  return [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
}

export function vecRotate(v: Vec, angle: number): Vec {
  const c = cos(angle);
  const s = sin(angle);
  return [v[0] * c - v[1] * s, v[0] * s + v[1] * c];
}

export function vecEquals(a: Vec, b: Vec): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Orders by x, then by y. Along any one line, that is an exact order of its points. */
export function vecCompare(a: Vec, b: Vec): number {
  return a[0] - b[0] || a[1] - b[1];
}
