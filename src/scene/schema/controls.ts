import { numberEdit } from '../controls/number-edit';
import { patched } from '../edits/patch';
import { bodyExcesses, worldExcesses } from '../model/engine-ranges';
import {
  findTarget,
  readNumber,
  sceneTargets,
  type Target,
  targetNumbers,
  targetsWithId,
} from '../model/numbers';
import type { Control } from '../model/player';
import type { Body, Emitter, Scene, WorldSettings } from '../model/types';
import type { Edit } from '../run/commands';
import { checkEdit, editSchema } from './commands';
import { read } from './read';
import { type Refuse, refusalFor } from './refuse';
import { quote, suggestion } from './wording';

// What a control's schema cannot see: whether it suits the scene.

export interface ControlProblem {
  readonly part: Exclude<keyof Control, 'label'>;
  readonly cause: string;
}

/** The cause alone. Its "not 0" goes too, which for a mass would be of the density. */
const refuseValue: Refuse = (_path, cause) => {
  throw new Error(cause.replace(/^must/, 'it must').replace(/, not .*/, ''));
};

/** The target's values that the engine cannot compute with, after the edit if one is given. */
function excesses(world: WorldSettings, { id, kind, item }: Target, edit?: Edit): string[] {
  if (kind === 'emitter') {
    const body = (edit?.type === 'updateEmitter' && edit.patch.body) || (item as Emitter).body;
    return bodyExcesses(id, body, world.engine);
  }
  if (kind !== 'body')
    return worldExcesses((edit?.type === 'updateSettings' && edit.patch.world) || world);
  const patch = edit?.type === 'updateBody' ? edit.patch : {};
  return bodyExcesses(id, patched<Body>(item as Body, patch), world.engine);
}

/** Why an edit could not give the number this value, if it could not. */
function valueProblem(
  { world }: Scene,
  target: Target,
  field: string,
  value: number,
): string | undefined {
  let edit: Edit;
  try {
    edit = numberEdit(target, field, value);
    checkEdit(read(editSchema, edit, refuseValue), refuseValue);
  } catch (error) {
    return (error as Error).message;
  }
  const before = excesses(world, target);
  const after = excesses(world, target, edit);
  return after.some((one) => !before.includes(one)) ? 'the engine cannot simulate it' : undefined;
}

export function controlProblem(scene: Scene, control: Control): ControlProblem | undefined {
  const { target: id, field, min, max, step } = control;
  if (readNumber(scene, control) === undefined) {
    const fields = targetsWithId(scene, id).flatMap((target) => [...targetNumbers(target).keys()]);
    if (fields.length > 0) {
      const hint = suggestion(field, fields) || `; it has ${fields.join(', ')}`;
      return { part: 'field', cause: `${quote(field)} is not a number of ${quote(id)}${hint}` };
    }
    const hint = suggestion(
      id,
      sceneTargets(scene).map((target) => target.id),
    );
    return { part: 'target', cause: `there is no body, joint or force ${quote(id)}${hint}` };
  }
  if (min >= max) return { part: 'max', cause: 'must be more than min' };
  if (!Number.isFinite(max - min)) return { part: 'max', cause: 'is too wide to compute with' };
  // A step of the whole range may come out a rounding longer than it.
  if (step && step > (max - min) * (1 + 1e-9))
    return { part: 'step', cause: 'must not be more than the range' };
  const reached = [
    ['min', min],
    ['max', max],
    ['step', Math.min(max, min + (step ?? 0))],
  ] as const;
  for (const [part, value] of reached) {
    const reason = valueProblem(scene, findTarget(scene, control)!, field, value);
    if (reason)
      return {
        part,
        cause: `reaches a value that the ${field} of ${quote(id)} cannot have: ${reason}`,
      };
  }
  return undefined;
}

export function checkControls(scene: Scene): void {
  scene.controls?.forEach((control, at) => {
    const problem = controlProblem(scene, control);
    if (problem) refusalFor('scene', scene)(['controls', at, problem.part], problem.cause);
  });
}

/** Without the controls that no longer suit it. The scene itself if they all do. */
export function withSoundControls(scene: Scene): Scene {
  const sound = scene.controls?.filter((control) => !controlProblem(scene, control));
  if (!sound || sound.length === scene.controls!.length) return scene;
  return patched(scene, { controls: sound.length > 0 ? sound : null });
}
