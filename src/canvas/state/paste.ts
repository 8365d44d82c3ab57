import { SELECTION_HEADING } from '../../browser/selection-heading';
import { notify } from '../../browser/notices';
import type { Editor } from '../../editor/editor';
import { boundsCentre, boundsOverlap } from '../../geometry/bounds';
import type { Bounds, Vec } from '../../geometry/types';
import { vecAdd, vecEquals, vecSub } from '../../geometry/vec';
import { carryFilters } from '../../scene/arranging/carry-filters';
import { mapTemplates, partsShifted } from '../../scene/arranging/copy';
import { partsBounds, partsTemplates, type Parts } from '../../scene/arranging/parts';
import { LIMITS } from '../../scene/model/limits';
import type { Scene } from '../../scene/model/types';
import { parseScene } from '../../scene/schema/parse';
import { viewPose, type View } from '../../scene/view/view';
import { filtersInUse } from './clipboard';
import { addParts, COPY_OFFSET } from './selection';

function readCopy(json: string): Scene {
  if (json.length > LIMITS.fileBytes)
    throw new Error('What was copied is over the limit of 16 MB.');
  let written: unknown;
  try {
    written = JSON.parse(json);
  } catch {
    throw new Error('What was copied has been cut short or changed. Copy it again.');
  }
  return parseScene(written);
}

/** Where they were if that is in view, else mid-screen, and never exactly on top of something. */
function pasteShift(parts: Parts, view: View, visible: Bounds | undefined): Vec {
  const bounds = partsBounds(parts)!;
  const hidden = visible && !boundsOverlap(bounds, visible);
  const [x, y] = hidden ? vecSub(boundsCentre(visible), boundsCentre(bounds)) : [0, 0];
  const occupied = [
    ...view.bodies.map((_, index) => viewPose(view, index).position),
    ...view.emitters.map(({ body }) => body.position),
  ];
  const { position } = partsTemplates(parts)[0]!;
  let shift: Vec = [Math.round(x), Math.round(y)];
  while (occupied.some((other) => vecEquals(other, vecAdd(position, shift)))) {
    shift = vecAdd(shift, COPY_OFFSET);
  }
  return shift;
}

/** `visible` is the part of the scene on screen. */
export async function pasteSelection(
  editor: Editor,
  text: string,
  visible?: Bounds,
): Promise<void> {
  const [heading = '', ...lines] = text.trim().split(/\r?\n/);
  const copy = readCopy(lines.join('\n'));
  if (partsTemplates(copy).length === 0) return;
  const sameWork = heading === SELECTION_HEADING + editor.work.getState().workId;
  const used = filtersInUse(copy);
  const shown = editor.work.getState().settings.filters;
  let renamed: [string, string][] = [];

  await addParts(editor, 'paste', (view) => {
    // Within one work a name is enough, even if the filter's bits have changed since the copy.
    // One that a later edit deletes is known too: its bodies go to the filter that replaces it.
    const known = new Set(
      sameWork ? [...view.settings.filters, ...shown].map(({ name }) => name) : [],
    );
    const filters = copy.filters.filter(({ name }) => used.has(name) && !known.has(name));
    const { edits, names, forces } = carryFilters({ ...copy, filters }, view.settings);
    renamed = [...names].filter(([from, to]) => from !== to);
    const nameOf = (filter: string): string => names.get(filter) ?? filter;
    const parts = mapTemplates({ ...copy, forces }, ({ filter, sensors }) => ({
      filter: nameOf(filter),
      sensors: sensors.map((sensor) => ({ ...sensor, filter: nameOf(sensor.filter) })),
    }));
    return { ...partsShifted(parts, pasteShift(parts, view, visible)), first: edits };
  });

  if (renamed.length > 0) {
    const list = renamed.map(([from, to]) => `"${from}" is now "${to}"`).join(', ');
    notify('info', `This scene has other bits under the same filter name, so the pasted ${list}.`);
  }
}
