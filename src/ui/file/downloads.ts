import { download } from '../../browser/download';
import { scenePng } from '../../canvas/painting/picture';
import { editedScene } from '../../editor/actions/readings';
import type { Editor } from '../../editor/editor';
import { fileName } from '../../formats/file/name';
import type { Scene } from '../../scene/model/types';

export async function downloadScene(scene: Scene): Promise<void> {
  const { writeSceneFile } = await import('../../formats/file/write');
  download(fileName(scene.title, 'json'), writeSceneFile(scene), 'application/json');
}

export async function downloadPicture(editor: Editor): Promise<void> {
  const { title } = await editedScene(editor);
  download(fileName(title, 'png'), await scenePng(editor), 'image/png');
}
