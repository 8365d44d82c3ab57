import { download } from '../../browser/download';
import { notify } from '../../browser/notices';
import { scenePng } from '../../canvas/painting/picture';
import { defaultLinkKind } from '../../editor/actions/links';
import { editedScene, momentScene } from '../../editor/actions/readings';
import type { Editor } from '../../editor/editor';
import { fileName } from '../../formats/file/name';
import type { Scene } from '../../scene/model/types';

export async function downloadScene(scene: Scene, kind: 'start' | 'moment'): Promise<void> {
  const { writeSceneFile } = await import('../../formats/file/write');
  const name = fileName(scene.title, 'json', kind === 'start' ? undefined : kind);
  download(name, writeSceneFile(scene), 'application/json');
}

export async function downloadMoment(editor: Editor): Promise<void> {
  await downloadScene(await momentScene(editor), 'moment');
}

/** Says so if the screen shows play that the file lacks. */
export async function downloadStart(editor: Editor): Promise<void> {
  const scene = await editedScene(editor);
  const played = defaultLinkKind(editor.work.getState()) === 'moment';
  await downloadScene(scene, 'start');
  if (!played) return;
  notify('info', 'Saved the start with your edits. Cuts and drags are not in that file.', {
    label: 'Save this moment',
    run: () => downloadMoment(editor),
  });
}

export async function downloadPicture(editor: Editor): Promise<void> {
  const { title } = await editedScene(editor);
  download(fileName(title, 'png'), await scenePng(editor), 'image/png');
}
