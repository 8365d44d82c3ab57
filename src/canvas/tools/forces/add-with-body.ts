import type { Editor } from '../../../editor/editor';
import type { Field } from '../../../scene/model/forces';
import { isSame } from '../../../scene/model/same';
import type { Body } from '../../../scene/model/types';
import { vecDistance } from '../../../geometry/vec';
import { viewBody } from '../../../scene/view/view';
import { addParts } from '../../state/selection';

/** px */
const SAME_PLACE = 10;

/** Adds a field with a body of its own. The second half of a double click selects the first's. */
export function addWithBody(editor: Editor, body: Body, field: Field): Promise<void> {
  return addParts(editor, `new ${field.type}`, (view) => {
    const twin = view.forces
      .flatMap((one) => (one.type === field.type ? viewBody(view, one.body)! : []))
      .find(
        ({ shape, position }) =>
          isSame(shape, body.shape) && vecDistance(position, body.position) < SAME_PLACE,
      );
    return twin ? { owner: twin.id } : { bodies: [body], forces: [field] };
  });
}
