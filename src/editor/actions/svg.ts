import type { Fit, SvgShapes } from '../../formats/svg/shapes';
import { DEFAULT_FILTER, newBodyFields } from '../../scene/model/defaults';
import { takenIds } from '../../scene/model/ids';
import { countText } from '../../scene/schema/wording';
import { edit } from '../commands/edit';
import type { Editor } from '../editor';
import { Cancelled } from '../reading/readings';

/** Adds the shapes as one undo step, and gives their ids. `read` is called in the edit's turn. */
async function addShapes(
  editor: Editor,
  read: () => SvgShapes | Promise<SvgShapes>,
  filter: string,
): Promise<string[]> {
  let [ids, remarks]: [string[], string] = [[], ''];
  await edit(editor, 'SVG import', async (scene, view) => {
    const { shapes, report } = await read();
    const { svgBodies } = await import('../../formats/svg/bodies');
    const bodies = svgBodies(shapes, filter, takenIds(scene, view));
    [ids, remarks] = [bodies.map(({ id }) => id), report];
    const { airDrag } = newBodyFields(scene.world);
    return bodies.map((body) => ({ type: 'addBody', body: { ...body, airDrag } }));
  });
  const added = ids.length === 1 ? '1 body' : `${countText(ids.length)} bodies`;
  if (remarks) editor.notify({ kind: 'warning', text: `Added ${added}. ${remarks}` });
  return ids;
}

/** For a script, whose later calls must wait for it. One user unit is a px. */
export function importSvg(editor: Editor, text: string): Promise<string[]> {
  return addShapes(editor, () => editor.readings.read('svg', { text }), DEFAULT_FILTER.name);
}

/**
 * For the user, who can go on working while it is read. `filter` is asked once it has been. It is
 * meant for the scene that is open, so opening another cancels it.
 */
export async function importFittedSvg(
  editor: Editor,
  text: string,
  fit: Fit,
  filter: () => string,
): Promise<string[]> {
  const left = new AbortController();
  const stopWatching = editor.work.subscribe(({ workId }, before) => {
    // Before the first scene there is none to leave.
    if (workId !== before.workId && before.workId !== '') left.abort(new Cancelled());
  });
  try {
    const drawing = await editor.readings.read('svg', { text, fit }, left.signal);
    const unlessLeft = (): SvgShapes => {
      left.signal.throwIfAborted();
      return drawing;
    };
    return await addShapes(editor, unlessLeft, filter());
  } finally {
    stopWatching();
  }
}
