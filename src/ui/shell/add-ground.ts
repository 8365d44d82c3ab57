import { zoomToFit } from '../../canvas/camera/camera';
import { GROUND } from '../../canvas/state/ground';
import { edit } from '../../editor/commands/edit';
import type { Editor } from '../../editor/editor';
import { partsBounds } from '../../scene/arranging/parts';
import { newBodyFields } from '../../scene/model/defaults';
import { freeId, takenIds } from '../../scene/model/ids';

/** Adds it at a height of 0, or under whatever is lower, and brings it into view. */
export async function addGround(editor: Editor): Promise<void> {
  await edit(editor, 'new ground', (scene, view) => {
    const [x, y] = GROUND.position;
    const position = [x, y + Math.max(0, Math.ceil(partsBounds(scene)?.maxY ?? 0))] as const;
    const id = freeId(GROUND.id, takenIds(scene, view));
    return [{ type: 'addBody', body: { ...newBodyFields(scene.world), ...GROUND, id, position } }];
  });
  zoomToFit(editor);
}
