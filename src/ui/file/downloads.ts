import { scenePng } from '../../canvas/painting/picture';
import { fileName } from '../../formats/file/name';
import type { Scene } from '../../scene/model/types';
import { editedScene } from '../../editor/actions/open';
import { download } from '../../browser/download';

export async function downloadScene(scene: Scene): Promise<void> {
  const { writeSceneFile } = await import('../../formats/file/write');
  download(fileName(scene.title, 'json'), writeSceneFile(scene), 'application/json');
}

export async function downloadPicture(): Promise<void> {
  const { title } = await editedScene();
  download(fileName(title, 'png'), await scenePng(), 'image/png');
}
