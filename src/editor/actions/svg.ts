import type { Fit } from '../../formats/svg/bodies';
import { DEFAULT_FILTER, newBodyFields } from '../../scene/model/defaults';
import { takenIds } from '../../scene/model/ids';
import { edit } from '../commands/edit';
import type { Editor } from '../editor';

/** Adds the file's shapes, and gives their ids. Without `fit`, one user unit is a px. */
export async function importSvg(
  editor: Editor,
  text: string,
  filter = DEFAULT_FILTER.name,
  fit?: Fit,
): Promise<string[]> {
  let [ids, remarks]: [string[], string] = [[], ''];
  await edit(editor, 'SVG import', async (scene, view) => {
    const { make, report } = (await import('../../formats/svg/bodies')).svgBodies(text, fit);
    const bodies = make(filter, takenIds(scene, view));
    [ids, remarks] = [bodies.map(({ id }) => id), report];
    const { airDrag } = newBodyFields(scene.world);
    return bodies.map((body) => ({ type: 'addBody', body: { ...body, airDrag } }));
  });
  const added = ids.length === 1 ? '1 body' : `${ids.length} bodies`;
  if (remarks) editor.notify({ kind: 'warning', text: `Added ${added}. ${remarks}` });
  return ids;
}
