import { poseUnapply } from '../../geometry/pose';
import type { Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecEquals, vecScale, vecSub } from '../../geometry/vec';
import { applyEdits } from '../edits/apply';
import { Draft } from '../edits/draft';
import { isCoincident, ropeSlack, TAUT } from '../joints/freedom';
import { JOINT_KINDS, jointMeasured, jointMisfit, jointPlay } from '../joints/kinds';
import type { Joint, Rod, Rope, Scene } from '../model/types';
import type { Edit } from '../run/commands';
import { jointEndsAmong, stanceAmong } from '../view/placement';
import { jointEdit } from './transform';

/** px. An engine takes up this much without a visible jerk. */
const SLACK = 0.1;
/** px. Less than this is rounding. */
const SAME = 1e-6;

function misfit({ bodies }: Draft, joint: Joint | undefined): number {
  return joint ? jointMisfit(joint, stanceAmong(bodies, joint)) : 0;
}

function isTaut({ bodies }: Draft, joint: Joint | undefined): boolean {
  return joint?.type === 'rope' && ropeSlack(joint, jointEndsAmong(bodies, joint)) < TAUT;
}

/** The bodies that hang from one end of a rod or rope, or null if something else holds them in place. */
function hangingFrom(draft: Draft, rod: Rod | Rope, end: 'a' | 'b'): string[] | null {
  const other = end === 'a' ? rod.b : rod.a;
  const found = new Set([rod[end]]);
  for (const id of found) {
    if (id === undefined || id === other || draft.bodies.get(id)!.static) return null;
    for (const jointId of draft.jointIdsOf(id)) {
      const { type, a, b } = draft.joints.get(jointId)!;
      if (jointId !== rod.id && JOINT_KINDS[type].rigid) found.add(a).add(b);
    }
  }
  return [...found] as string[];
}

/** Slides what hangs from a rod or rope along it, to suit its length. */
function slideEdits(draft: Draft, rod: Rod | Rope): Edit[] {
  const [onA, onB] = jointEndsAmong(draft.bodies, rod);
  const pulleys = rod.type === 'rope' ? rod.pulleys : [];
  const excess = misfit(draft, rod);
  const spans = [
    ['a', onA, pulleys[0] ?? onB],
    ['b', onB, pulleys.at(-1) ?? onA],
  ] as const;
  for (const [end, from, to] of spans) {
    const distance = vecDistance(from, to);
    const hanging = distance > 0 && distance >= excess && hangingFrom(draft, rod, end);
    if (!hanging) continue;
    const shift = vecScale(vecSub(from, to), (distance - excess) / distance - 1);
    return hanging.map((id) => {
      const position = vecAdd(draft.bodies.get(id)!.position, shift);
      return { type: 'updateBody', id, patch: { position } };
    });
  }
  return [];
}

/** The end that was put somewhere leads. If neither was, an end that is free to move does. */
function closed(before: Draft, draft: Draft, pin: Joint): Joint {
  const old = before.joints.get(pin.id);
  const ends = jointEndsAmong(draft.bodies, pin);
  const moved = (end: 0 | 1): boolean =>
    !old || !vecEquals(jointEndsAmong(before.bodies, old)[end], ends[end]);
  const bLeads =
    moved(0) === moved(1) ? pin.b !== undefined && draft.bodies.get(pin.a)!.static : moved(1);
  const anchorOn = (id: string | undefined, point: Vec): Vec =>
    id === undefined ? point : poseUnapply(draft.bodies.get(id)!, point);
  return bLeads
    ? { ...pin, anchorA: anchorOn(pin.a, ends[1]) }
    : { ...pin, anchorB: anchorOn(pin.b, ends[0]) };
}

function fittingEdit(before: Draft, draft: Draft, joint: Joint): Edit | null {
  const apart = vecDistance(...jointEndsAmong(draft.bodies, joint)) >= SLACK;
  if (!apart && joint.type === 'rod') return null;
  const next = apart && isCoincident(joint) ? closed(before, draft, joint) : joint;
  const stance = stanceAmong(draft.bodies, next);
  // Limits give way no further than they must. A new joint's count from where its bodies stand.
  const keepsPlay = joint.type !== 'rope' && before.joints.has(joint.id);
  return jointEdit(joint, jointMeasured(next, stance, keepsPlay ? jointPlay(next, stance) : 0));
}

/** The joints that are given this field, by edits that do nothing else. */
function onlyGiven(draft: Draft, edits: readonly Edit[], field: 'length' | 'limits'): Joint[] {
  const ids = edits.flatMap((edit) => {
    if (edit.type !== 'updateJoint') return [];
    const fields = Object.keys(edit.patch).filter((key) => key !== 'restAngle');
    return fields.join() === field ? edit.id : [];
  });
  return ids.length < edits.length ? [] : ids.flatMap((id) => draft.joints.get(id) ?? []);
}

/**
 * The edits, and after them what keeps them from jerking the scene's joints. A rod or rope that is
 * given a length moves what hangs from it. Otherwise the joints follow the bodies, and a taut rope
 * stays taut.
 */
export function withJointsFitted(scene: Scene, edits: readonly Edit[]): Edit[] {
  const [before, draft] = [new Draft(scene), new Draft(scene)];
  applyEdits(draft, edits, 'any');
  // Limits that leave out where a body stands are meant to move it.
  if (onlyGiven(draft, edits, 'limits').length > 0) return [...edits];
  const resized = onlyGiven(draft, edits, 'length').filter(
    (joint) => joint.type === 'rod' || joint.type === 'rope',
  );
  const strained = (joint: Joint): boolean => {
    const now = misfit(draft, joint);
    const then = misfit(before, before.joints.get(joint.id));
    return Math.abs(now) > SLACK && Math.abs(now - then) > SAME;
  };
  if (resized.length === 0) {
    const slackened = (joint: Joint): boolean =>
      isTaut(before, before.joints.get(joint.id)) && !isTaut(draft, joint);
    const joints = draft.joints.list().filter((joint) => strained(joint) || slackened(joint));
    return [...edits, ...joints.flatMap((joint) => fittingEdit(before, draft, joint) ?? [])];
  }
  const all = [...edits];
  for (const rod of resized.filter(strained)) {
    const slides = slideEdits(draft, rod);
    applyEdits(draft, slides, 'any');
    all.push(...slides);
  }
  return all;
}
