import { STEPS_PER_SECOND } from '../model/units';
import type { Scene } from '../model/types';
import type { Run } from './commands';

/** Steps. Presses belong to one drive until no key has been held for longer than this. */
const LONGEST_REST = 3 * STEPS_PER_SECOND;

/** The code of every key that works something in a scene or a view, each once. */
export function boundKeys({ joints, forces }: Pick<Scene, 'joints' | 'forces'>): string[] {
  const motors = joints.flatMap((joint) => ('motor' in joint && joint.motor?.keys) || []);
  const pushes = forces.flatMap((force) => (force.type === 'push' && force.keys) || []);
  return [...new Set([...motors, ...pushes])];
}

/** Forward or in reverse, by which of its keys is held. With neither, or both, it is 0. */
export function keyedDrive(keys: readonly string[], held: readonly string[]): -1 | 0 | 1 {
  return (Number(held.includes(keys[0]!)) - Number(held.includes(keys[1]!))) as -1 | 0 | 1;
}

/** The keys that the run presses and does not release. */
export function runHeldKeys(run: Run): string[] {
  const held = new Set<string>();
  for (const command of run) {
    if (command.type === 'key') held[command.down ? 'add' : 'delete'](command.code);
  }
  return [...held];
}

export function keyReleases(codes: readonly string[], step: number): Run {
  return codes.map((code) => ({ type: 'key', code, down: false, step }));
}

/** A spell of key presses. It is one mark on the timeline, and one undo step. */
export interface Drive {
  readonly step: number;
  /** The step of its last press or release. */
  until: number;
}

export function runDrives(run: Run): Drive[] {
  const drives: Drive[] = [];
  const held = new Set<string>();
  for (const command of run) {
    if (command.type !== 'key') continue;
    const { step, code, down } = command;
    const rested = held.size === 0 && step - (drives.at(-1)?.until ?? -Infinity) > LONGEST_REST;
    if (rested) drives.push({ step, until: step });
    drives.at(-1)!.until = step;
    held[down ? 'add' : 'delete'](code);
  }
  return drives;
}
