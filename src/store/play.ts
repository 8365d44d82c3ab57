import type { Vec } from '../geometry/types';
import type { CutCommand, PlayCommand } from '../scene/run/commands';
import type { View } from '../scene/view/view';
import { commitCommand } from './commit';
import { beginGesture, type Gesture } from './gesture';
import { remember } from './history-stack';
import { attempt } from './notices';
import { enqueue } from './simulation/connection';
import { frameStore } from './state';

async function beginPlay(
  label: string,
  command: PlayCommand,
  gesture?: Gesture,
): Promise<string[]> {
  const outcome = await commitCommand(command);
  if (!outcome) return [];
  remember({ label, gesture, reversal: { kind: 'unplay', first: outcome.stamped } });
  return [...outcome.pieces];
}

/** Gives the ids of the new pieces. A stroke that cuts nothing leaves no trace. */
export function cut(
  plan: CutCommand | ((view: View) => CutCommand),
  gesture?: Gesture,
): Promise<string[]> {
  return enqueue(() => {
    const { bodies, joints } = typeof plan === 'function' ? plan(frameStore.getState().view) : plan;
    return beginPlay('cut', { type: 'cut', bodies, joints }, gesture);
  });
}

export interface Grip {
  drag(target: Vec): void;
  release(): void;
  /** Goes back to before the body was taken hold of. */
  cancel(): void;
}

/** `anchor` is in the body's own coordinates, and targets are in the scene's. */
export function grab(id: string, anchor: Vec, target: Vec): Grip {
  const gesture = beginGesture();
  /** The latest target, while one is waiting its turn. A slow world never builds up a backlog. */
  let waiting: Vec | null = null;
  const sendDrag = (): Promise<unknown> => {
    const latest = waiting!;
    waiting = null;
    return commitCommand({ type: 'drag', target: latest });
  };
  attempt(enqueue(() => beginPlay('drag', { type: 'grab', id, anchor, target }, gesture)));
  return {
    drag(next) {
      if (!waiting) attempt(enqueue(sendDrag));
      waiting = next;
    },
    release: () => attempt(enqueue(() => commitCommand({ type: 'release' }))),
    cancel: () => gesture.cancel(),
  };
}
