import { LIMITS } from '../../scene/model/limits';
import type { Control } from '../../scene/model/player';
import { isSame } from '../../scene/model/same';
import { type ControlProblem, controlProblem } from '../../scene/schema/controls';
import { edit } from '../commands/edit';
import type { Editor } from '../editor';

/** Where y points up on screen, `min` is the upper end, so neither end is named. */
const PART_WORDS: Record<ControlProblem['part'], string> = {
  target: 'That cannot be a slider:',
  field: 'That cannot be a slider:',
  min: 'The range',
  max: 'The range',
  step: 'The step',
};

/** Adds a slider, or puts it in the place of `old`. */
export function putControl(editor: Editor, control: Control, old?: Control): Promise<void> {
  return edit(editor, old ? 'change to a slider' : 'add slider', (scene) => {
    const problem = controlProblem(scene, control);
    if (problem) throw new Error(`${PART_WORDS[problem.part]} ${problem.cause}.`);
    const { controls: all = [] } = scene;
    const at = all.findIndex((one) => isSame(one, old ?? control));
    if (at < 0 && all.length >= LIMITS.controls)
      throw new Error(`A scene has at most ${LIMITS.controls} sliders.`);
    if (isSame(all[at], control)) return [];
    const controls = at < 0 ? [...all, control] : all.with(at, control);
    return [{ type: 'updateSettings', patch: { controls } }];
  });
}

export function removeControl(editor: Editor, control: Control): Promise<void> {
  return edit(editor, 'remove slider', ({ controls = [] }) => {
    const at = controls.findIndex((one) => isSame(one, control));
    const rest = controls.toSpliced(at, 1);
    return at < 0
      ? []
      : [{ type: 'updateSettings', patch: { controls: rest.length > 0 ? rest : null } }];
  });
}
