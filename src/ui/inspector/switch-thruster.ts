import { edit } from '../../editor/commands/edit';
import type { Editor } from '../../editor/editor';
import { vecRotate } from '../../geometry/vec';
import type { Scene } from '../../scene/model/types';
import type { Edit } from '../../scene/run/commands';
import { viewScene } from '../../scene/view/view';

/** The arrow stays where it points: now, and in the start, where its body may lie another way. */
export function switchThruster(editor: Editor, id: string, local: boolean): Promise<void> {
  const editsIn = ({ forces, bodies }: Scene): Edit[] => {
    const push = forces.find((force) => force.id === id);
    if (push?.type !== 'push' || push.local === local) return [];
    const { angle } = bodies.find((body) => body.id === push.body)!;
    const force = vecRotate(push.force, local ? -angle : angle);
    return [{ type: 'updateForce', id, patch: { local, force } }];
  };
  return edit(editor, 'thruster', (scene, view) => ({
    edits: editsIn(viewScene(view)),
    start: editsIn(scene),
  }));
}
