import { poseUnapply } from '../../geometry/pose';
import type { Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecEquals, vecScale, vecSub } from '../../geometry/vec';
import { applyEdits } from '../edits/apply';
import { Draft } from '../edits/draft';
import { JOINT_KINDS, jointKind } from '../joints/kinds';
import type { Joint, Rod, Scene } from '../model/types';
import type { Edit } from '../run/commands';
import { jointEndsAmong } from '../view/placement';

/** px. An engine takes up this much without a visible jerk. */
const SLACK = 0.1;
/** px. Less than this is rounding. */
const SAME = 1e-6;

function misfit({ bodies }: Draft, joint: Joint | undefined): number {
  return joint ? jointKind(joint).misfit(jointEndsAmong(bodies, joint), joint) : 0;
}

/** The bodies that hang from one end of a rod, or null if something else holds them in place. */
function hangingFrom(draft: Draft, rod: Rod, end: 'a' | 'b'): string[] | null {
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

/** Slides what hangs from a rod along it, to suit its length. */
function slideEdits(draft: Draft, rod: Rod): Edit[] {
  const [from, to] = jointEndsAmong(draft.bodies, rod);
  const distance = vecDistance(from, to);
  for (const end of distance > 0 ? (['a', 'b'] as const) : []) {
    const hanging = hangingFrom(draft, rod, end);
    if (!hanging) continue;
    const outwards = end === 'a' ? vecSub(from, to) : vecSub(to, from);
    const shift = vecScale(outwards, rod.length / distance - 1);
    return hanging.map((id) => {
      const position = vecAdd(draft.bodies.get(id)!.position, shift);
      return { type: 'updateBody', id, patch: { position } };
    });
  }
  return [];
}

/** The end that was put somewhere leads. If neither was, an end that is free to move does. */
function pinEdit(before: Draft, draft: Draft, pin: Joint): Edit {
  const old = before.joints.get(pin.id);
  const ends = jointEndsAmong(draft.bodies, pin);
  const moved = (end: 0 | 1): boolean =>
    !old || !vecEquals(jointEndsAmong(before.bodies, old)[end], ends[end]);
  const bLeads =
    moved(0) === moved(1) ? pin.b !== undefined && draft.bodies.get(pin.a)!.static : moved(1);
  const anchorOn = (id: string | undefined, point: Vec): Vec =>
    id === undefined ? point : poseUnapply(draft.bodies.get(id)!, point);
  const patch = bLeads
    ? { anchorA: anchorOn(pin.a, ends[1]) }
    : { anchorB: anchorOn(pin.b, ends[0]) };
  return { type: 'updateJoint', id: pin.id, patch };
}

function fittingEdits(before: Draft, draft: Draft, joint: Joint): Edit[] {
  const kind = jointKind(joint);
  if (kind.coincident) return [pinEdit(before, draft, joint)];
  const ends = jointEndsAmong(draft.bodies, joint);
  if (vecDistance(...ends) < SLACK) return [];
  return [{ type: 'updateJoint', id: joint.id, patch: kind.measure(ends, joint) }];
}

/** The rods that are given a length, by edits that do nothing else. */
function resizedRods(draft: Draft, edits: readonly Edit[]): Rod[] {
  const ids = edits.flatMap((edit) =>
    edit.type === 'updateJoint' && Object.keys(edit.patch).join() === 'length' ? edit.id : [],
  );
  if (ids.length < edits.length) return [];
  return ids.map((id) => draft.joints.get(id)).filter((joint) => joint?.type === 'rod');
}

/**
 * The edits, and after them what keeps them from jerking the scene's rods and pins. A rod that is
 * given a length moves what hangs from it. Otherwise the joints follow the bodies.
 */
export function withJointsFitted(scene: Scene, edits: readonly Edit[]): Edit[] {
  const [before, draft] = [new Draft(scene), new Draft(scene)];
  applyEdits(draft, edits, 'any');
  const resized = resizedRods(draft, edits);
  const strained = (joint: Joint): boolean => {
    const now = misfit(draft, joint);
    const then = misfit(before, before.joints.get(joint.id));
    return Math.abs(now) > SLACK && Math.abs(now - then) > SAME;
  };
  if (resized.length === 0) {
    const joints = draft.joints.list().filter(strained);
    return [...edits, ...joints.flatMap((joint) => fittingEdits(before, draft, joint))];
  }
  const all = [...edits];
  for (const rod of resized.filter(strained)) {
    const slides = slideEdits(draft, rod);
    applyEdits(draft, slides, 'any');
    all.push(...slides);
  }
  return all;
}
