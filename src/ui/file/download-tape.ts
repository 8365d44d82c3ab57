import { download } from '../../browser/download';
import type { Editor } from '../../editor/editor';
import { EXPENDABLE } from '../../editor/scheduler';
import { writeTapeFile } from '../../editor/tape/file';
import { fileName } from '../../formats/file/name';

export function downloadTape(editor: Editor): Promise<void> {
  return editor.schedule(async () => {
    const { tape, scene } = editor.work.getState();
    if (!tape) return;
    const name = fileName(scene.title, 'json', 'recording');
    download(name, await writeTapeFile(tape, scene), 'application/json');
  }, EXPENDABLE);
}
