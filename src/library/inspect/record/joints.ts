import { LIMITS } from '../../../scene/model/limits';
import type { Joint } from '../../../scene/model/types';
import type { Point } from '../../matter/live';
import { readConstraint } from '../read/constraint';
import type { GameBody, GameConstraint, Warn } from '../read/game';

type End = GameBody | null | undefined;

interface Followed {
  constraint: GameConstraint;
  listing: number;
  bodyA?: End;
  bodyB?: End;
  /** A bit for each end whose body the tape holds. */
  presence?: number;
  stamp: number;
}

/** Less than this is the wear of turning. */
const LEAST_CHANGE = 1e-7;

/** Changes with an anchor, but not as Matter turns that with its body. The factors are arbitrary. */
function anchorStamp(body: End, point: Point | undefined, turned: number): number {
  if (!point || (!point.x && !point.y)) return 0;
  const angle = !body ? 0 : body.isStatic ? body.angle : turned;
  return point.x * Math.cos(angle + 1) + point.y * Math.sin(angle + 1);
}

function stampOf(one: GameConstraint): number {
  const stamp =
    anchorStamp(one.bodyA, one.pointA, one.angleA) +
    anchorStamp(one.bodyB, one.pointB, one.angleB) * Math.PI +
    one.length +
    one.stiffness * 97 +
    one.damping * 89 +
    one.angularStiffness * Math.E;
  return Number.isFinite(stamp) ? stamp : 0;
}

/** Follows the constraints of a world, which it knows by their ids. */
export class JointWatch {
  readonly #followed = new Map<string, Followed>();
  /** As the tape holds them. */
  readonly #held = new Map<string, Joint>();
  readonly #has: (body: GameBody) => boolean;
  readonly #warn: Warn;
  #listing = 0;

  constructor(has: (body: GameBody) => boolean, warn: Warn) {
    this.#has = has;
    this.#warn = warn;
  }

  /** Takes note of which constraints are in the world. */
  list(constraints: readonly GameConstraint[]): void {
    const listing = ++this.#listing;
    for (const constraint of constraints) {
      const id = `${constraint.id}`;
      const known = this.#followed.get(id);
      if (!known) this.#followed.set(id, { constraint, listing, stamp: NaN });
      else if (known.listing !== listing) Object.assign(known, { constraint, listing });
      else if (known.constraint !== constraint) {
        this.#warn('A constraint with the id of another is left out', id);
      }
    }
  }

  /** What has happened since the last look. `haveBodiesChanged` if any may have come or gone. */
  look(haveBodiesChanged: boolean): { joints: Joint[]; goneJoints: string[] } {
    const joints: Joint[] = [];
    const goneJoints: string[] = [];
    this.#followed.forEach((one, id) => {
      const isListed = one.listing === this.#listing;
      if (!isListed) this.#followed.delete(id);
      else if (!this.#hasChanged(one, haveBodiesChanged)) return;
      const joint = isListed && readConstraint(one.constraint, this.#has, this.#warn);
      const was = this.#held.get(id);
      this.#held.delete(id);
      // One with other ends goes and comes again, because a body that it held may be going.
      if (was && (!joint || joint.a !== was.a || joint.b !== was.b)) goneJoints.push(id);
      if (!joint) return;
      if (this.#held.size < LIMITS.joints) {
        this.#held.set(id, joint);
        joints.push({ ...joint, id });
      } else this.#warn('Constraints past the limit of 20,000 are left out');
    });
    return { joints, goneJoints };
  }

  #hasChanged(one: Followed, haveBodiesChanged: boolean): boolean {
    const { bodyA, bodyB } = one.constraint;
    const stamp = stampOf(one.constraint);
    const isSame =
      bodyA === one.bodyA && bodyB === one.bodyB && Math.abs(stamp - one.stamp) < LEAST_CHANGE;
    if (isSame && !haveBodiesChanged) return false;
    const presence = (bodyA && this.#has(bodyA) ? 1 : 0) + (bodyB && this.#has(bodyB) ? 2 : 0);
    if (isSame && presence === one.presence) return false;
    Object.assign(one, { bodyA, bodyB, presence, stamp });
    return true;
  }
}
