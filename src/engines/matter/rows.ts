import type Matter from 'matter-js';
import { clamp } from '../joint-geometry';

// A joint is a few rows, each of which holds one way that its two bodies could move. Time is
// counted in substeps, as Matter's solver counts it, so a velocity is a distance.

/** What a row needs of a Matter body. */
export type Mover = Pick<
  Matter.Body,
  'position' | 'positionPrev' | 'angle' | 'anglePrev' | 'inverseMass' | 'inverseInertia'
>;

export interface Shift {
  x: number;
  y: number;
  angle: number;
}

/** One body's part in a row: how much each of its coordinates adds to the row's own. */
export interface Side extends Shift {
  readonly body: Mover;
  /** How far the body is yet to be moved. All of its rows share this. */
  readonly shift: Shift;
}

export interface Row {
  readonly sides: readonly [Side, Side];
  /** How far its coordinate is from where it should be. */
  error: number;
  /** What its velocity should be. */
  speed: number;
  /** The bounds of its impulse. */
  least: number;
  most: number;
  /** A motor has no place to be, other than where its velocity takes it. */
  driven: boolean;
  /** The impulse that changes its velocity by 1, or 0 if nothing can. */
  mass: number;
  impulse: number;
}

/** Of a row's mobility, what is left when other rows hold it whole: only rounding. */
const LOCKED = 1e-12;

/** The change in one row's velocity for a unit impulse along another, of the same joint. */
function coupling(one: Row, other: Row): number {
  let sum = 0;
  for (let end = 0; end < 2; end++) {
    const [{ body, x, y, angle }, side] = [one.sides[end]!, other.sides[end]!];
    sum += body.inverseMass * (x * side.x + y * side.y) + body.inverseInertia * angle * side.angle;
  }
  return sum;
}

/**
 * Takes from each of a joint's rows what the unbounded rows before it already hold. One pass then
 * solves the joint exactly, however far its anchor is from a small body.
 */
export function decouple(rows: readonly Row[]): void {
  rows.forEach((row, index) => {
    const mobility = coupling(row, row);
    for (const held of rows.slice(0, index)) {
      if (held.least > -Infinity) break;
      const share = coupling(row, held) * held.mass;
      row.error -= share * held.error;
      row.sides.forEach((side, end) => {
        side.x -= share * held.sides[end]!.x;
        side.y -= share * held.sides[end]!.y;
        side.angle -= share * held.sides[end]!.angle;
      });
    }
    const left = coupling(row, row);
    row.mass = left > LOCKED * mobility ? 1 / left : 0;
  });
}

function velocityOf({ sides }: Row): number {
  let sum = 0;
  for (const { body, x, y, angle } of sides) {
    sum +=
      x * (body.position.x - body.positionPrev.x) + y * (body.position.y - body.positionPrev.y);
    sum += angle * (body.angle - body.anglePrev);
  }
  return sum;
}

function push({ sides }: Row, impulse: number): void {
  for (const { body, x, y, angle } of sides) {
    body.positionPrev.x -= x * impulse * body.inverseMass;
    body.positionPrev.y -= y * impulse * body.inverseMass;
    body.anglePrev -= angle * impulse * body.inverseInertia;
  }
}

function move({ sides }: Row, impulse: number): void {
  for (const { body, shift, x, y, angle } of sides) {
    shift.x += x * impulse * body.inverseMass;
    shift.y += y * impulse * body.inverseMass;
    shift.angle += angle * impulse * body.inverseInertia;
  }
}

/** Adds to the row's impulse what would take away `excess`, within its bounds, and gives that. */
function resist(row: Row, excess: number): number {
  const before = row.impulse;
  row.impulse = clamp(before - excess * row.mass, row.least, row.most);
  return row.impulse - before;
}

/** Begins from the impulse of the last substep, so that a steady load is held exactly. */
export function startVelocity(row: Row, impulse: number): void {
  row.impulse = row.mass === 0 ? 0 : clamp(impulse, row.least, row.most);
  push(row, row.impulse);
}

export function solveVelocity(row: Row): void {
  push(row, resist(row, velocityOf(row) - row.speed));
}

/** Matter has moved the bodies already, so begins with what the row's impulse would have added. */
export function startPosition(row: Row): void {
  if (row.driven) row.error -= velocityOf(row);
  move(row, row.impulse);
}

export function solvePosition(row: Row): void {
  let { error } = row;
  for (const { shift, x, y, angle } of row.sides) {
    error += x * shift.x + y * shift.y + angle * shift.angle;
  }
  move(row, resist(row, error));
}
