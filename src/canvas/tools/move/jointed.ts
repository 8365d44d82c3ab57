import { edit } from '../../../editor/commands/edit';
import { partsCount } from '../../../scene/arranging/parts';
import type { Selection } from '../../state/canvas-state';
import type { Pointer } from '../../types';
import type { Drag } from '../drag-tool';
import type { Arranging } from './transforms';

/** The drag of a lone body that has joints. The code that swings it is fetched at the press. */
export function beginJointedMove(ids: Selection, start: Pointer): Drag | undefined {
  const [id] = ids.bodies;
  if (id === undefined || partsCount(ids) > 1) return undefined;
  if (!start.view.joints.some(({ a, b }) => a === id || b === id)) return undefined;

  let drag: Arranging | undefined;
  let last = start;
  let waiting = true;
  const loading = import('./swing').then(({ beginSwing }) => {
    drag = beginSwing(ids, start);
    drag.move(last);
    return drag;
  });
  // A failure is reported by the drop. A click has no need of the code.
  loading.catch(() => {}).finally(() => (waiting = false));
  return {
    cursor: 'move',
    move(pointer) {
      last = pointer;
      drag?.move(pointer);
    },
    drop: () =>
      edit(start.editor, 'move', async (scene, view) => (await loading).edits(scene, view), {
        fitJoints: true,
      }),
    draw: (paint) => (waiting ? paint.animate() : drag?.draw?.(paint)),
  };
}
