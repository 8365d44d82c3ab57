import { attempt } from '../../browser/notices';
import { changeSetting } from '../../editor/actions/settings';
import type { Editor } from '../../editor/editor';

/** Without an id, the camera follows nothing. */
export function follow(editor: Editor, id?: string): void {
  const label = id === undefined ? 'stop following' : 'follow';
  attempt(
    changeSetting(editor, label, 'overlays', ({ follow: _old, ...rest }) =>
      id === undefined ? rest : { ...rest, follow: id },
    ),
  );
}
