import type { Joint } from '../model/types';
import type { JointKind, Stance, Unmeasured } from './kind';
import { pin } from './pin';
import { rod } from './rod';
import { rope } from './rope';
import { slider } from './slider';
import { spring } from './spring';
import { weld } from './weld';

type JointKinds = { readonly [J in Joint as J['type']]: JointKind<J> };

/** In the order that the schema lists them. */
export const JOINT_KINDS: JointKinds = { pin, rod, spring, weld, slider, rope };

/** For calling a kind with a joint of its own type, which the compiler cannot pair by itself. */
export function jointKind({ type }: Pick<Joint, 'type'>): JointKind<Joint> {
  return JOINT_KINDS[type] as JointKind<Joint>;
}

export function jointMisfit(joint: Joint, { ends, angles }: Stance): number {
  return jointKind(joint).misfit(ends, joint, angles);
}

export function jointPlay(joint: Joint, { ends, angles }: Stance): number {
  return jointKind(joint).play?.(ends, joint, angles) ?? 0;
}

/** The joint with the length or rest pose that leaves it unstrained, and with that much play. */
export function jointMeasured(joint: Unmeasured<Joint>, { ends, angles }: Stance, play = 0): Joint {
  return { ...joint, ...jointKind(joint).measure(ends, joint, angles, play) } as Joint;
}
