import type { Pose, Vec } from '../../geometry/types';
import { vecAdd, vecCross, vecDot, vecPerp, vecRotate, vecScale, vecSub } from '../../geometry/vec';
import type { Drive, EngineJoint } from '../engine';
import {
  clamp,
  motorEffort,
  motorSpeed,
  restError,
  ropeSpan,
  slideAxis,
  travelOf,
  type JointOf,
} from '../joint-geometry';
import { decouple, type Mover, type Row, type Shift, type Side } from './rows';

/** A joint that Matter's constraints cannot make. */
export interface Link {
  readonly joint: EngineJoint;
  readonly a: Mover;
  readonly b: Mover;
  /** One for each row, from the last substep. */
  readonly impulses: number[];
  drive: Drive;
  /** Its `travelOf` as the substep began. */
  travel: number;
}

/** A pin with a motor and limits has this many. */
export const MOST_ROWS = 5;

/** px and rad. A joint that is further out closes by this much in a substep. */
const MOST_CLOSING = { line: 8, angle: 0.1 };

const AXES: readonly Vec[] = [
  [1, 0],
  [0, 1],
];

function centreOf({ position }: Mover): Vec {
  return [position.x, position.y];
}

function poseOf(body: Mover): Pose {
  return { position: centreOf(body), angle: body.angle };
}

/** Notes where a motor begins the substep. */
export function beginSubstep(link: Link): void {
  const { joint, a, b } = link;
  if ('motor' in joint) link.travel = travelOf(joint, poseOf(a), poseOf(b));
}

/** How a coordinate of the joint grows with x, y and the angle of a, and then of b. */
interface Coordinate {
  readonly a: readonly [along: Vec, turn: number];
  readonly b: readonly [along: Vec, turn: number];
  readonly mostClosing: number;
}

const TURN: Coordinate = { a: [[0, 0], 1], b: [[0, 0], -1], mostClosing: MOST_CLOSING.angle };

/** The sum of how far each end has moved along a direction of its own. */
function line(
  [armA, armB]: readonly [Vec, Vec],
  alongA: Vec,
  alongB = vecScale(alongA, -1),
): Coordinate {
  return {
    a: [alongA, vecCross(armA, alongA)],
    b: [alongB, vecCross(armB, alongB)],
    mostClosing: MOST_CLOSING.line,
  };
}

/** The rows of a link as its bodies lie. `seconds` is the length of a substep. */
export function rowsOf(link: Link, seconds: number, shiftOf: (body: Mover) => Shift): Row[] {
  const { joint, a, b } = link;
  const rows: Row[] = [];

  function add(coordinate: Coordinate, sign: number, error: number): Row {
    const side = (body: Mover, [[x, y], turn]: Coordinate['a']): Side => ({
      body,
      shift: shiftOf(body),
      x: sign * x,
      y: sign * y,
      angle: sign * turn,
    });
    const sides = [side(a, coordinate.a), side(b, coordinate.b)] as const;
    const row = {
      sides,
      error,
      speed: 0,
      least: -Infinity,
      most: Infinity,
      driven: false,
      mass: 0,
      impulse: 0,
    };
    rows.push(row);
    return row;
  }

  function hold(coordinate: Coordinate, error: number): void {
    add(coordinate, 1, clamp(error, -coordinate.mostClosing, coordinate.mostClosing));
  }

  /** It only pushes, and only if the gap would close in the next substep. */
  function stop(coordinate: Coordinate, sign: number, gap: number): void {
    const row = add(coordinate, sign, Math.max(gap, -coordinate.mostClosing));
    row.least = 0;
    row.speed = -Math.max(gap, 0);
  }

  function leaveFree(coordinate: Coordinate, free: JointOf<'pin' | 'slider'>): void {
    const { motor, limits } = free;
    const travel = travelOf(free, poseOf(a), poseOf(b));
    if (motor) {
      const row = add(coordinate, 1, travel - link.travel);
      row.driven = true;
      row.speed = motorSpeed(free, link.drive, travel, seconds) * seconds;
      row.most = link.drive === 0 ? 0 : motorEffort(motor) * seconds * seconds;
      row.least = -row.most;
    }
    if (limits) {
      stop(coordinate, 1, travel - limits[0]);
      stop(coordinate, -1, limits[1] - travel);
    }
  }

  if (joint.type === 'weld' || joint.type === 'slider') {
    const arms = [[0, 0], vecSub(centreOf(a), centreOf(b))] as const;
    const offset = restError(joint, poseOf(a), poseOf(b));
    const holdAlong = (axis: Vec): void => hold(line(arms, axis), vecDot(offset, axis));
    const turns = (a.angle - b.angle - joint.restAngle) / (2 * Math.PI);
    hold(TURN, (turns - Math.round(turns)) * 2 * Math.PI);
    if (joint.type === 'weld') AXES.forEach(holdAlong);
    else {
      const axis = slideAxis(joint, b.angle);
      holdAlong(vecPerp(axis));
      leaveFree(line(arms, axis), joint);
    }
  } else {
    const arms = [vecRotate(joint.anchorA, a.angle), vecRotate(joint.anchorB, b.angle)] as const;
    const [onA, onB] = [vecAdd(centreOf(a), arms[0]), vecAdd(centreOf(b), arms[1])];
    if (joint.type === 'pin' || (joint.type === 'rod' && joint.length === 0)) {
      for (const axis of AXES) hold(line(arms, axis), vecDot(vecSub(onA, onB), axis));
      if (joint.type === 'pin') leaveFree(TURN, joint);
    } else {
      const { length, pullA, pullB } = ropeSpan(
        onA,
        joint.type === 'rope' ? joint.pulleys : [],
        onB,
      );
      if (joint.type === 'rope') stop(line(arms, pullA, pullB), 1, joint.length - length);
      else hold(line(arms, pullA, pullB), joint.length - length);
    }
  }
  decouple(rows);
  return rows;
}
