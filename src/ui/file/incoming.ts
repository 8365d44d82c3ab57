import { visibleBounds, visibleCentre } from '../../canvas/camera/camera';
import { decodeFile } from '../../formats/file/text';
import { checkByteCount } from '../../formats/size';
import { isMarkupText, isSceneLinkText, isSceneText } from '../../formats/source-kind';
import type { Vec } from '../../geometry/types';
import { pasteSelection } from '../../canvas/state/clipboard';
import { previewCode } from '../code/code-panel';
import { errorText, notify } from '../../browser/notices';
import { openSource } from '../../store/sources';
import { dropSvg } from '../../editor/actions/svg';

// Whatever is picked, dropped or pasted. A drawing joins the open scene, around `at`.

const CODE_FILE = /\.([cm]?[jt]sx?|c|cc|cpp|h|hpp|py|gd|tscn|godot)$/i;

function openText(text: string): Promise<void> {
  return openSource(text, { asSent: true });
}

async function takeFile(file: File, at: Vec): Promise<void> {
  checkByteCount(file.size, 'This file');
  const text = decodeFile(new Uint8Array(await file.arrayBuffer()));
  if (isMarkupText(text) || /\.svg$/i.test(file.name)) await dropSvg(text, at);
  else if (!CODE_FILE.test(file.name)) await openText(text);
  else if (!(await previewCode(text))) throw new Error('No collision filters were found in it.');
}

/** In turn, so that several scenes all reach My scenes. Every refusal is named in the error. */
export async function takeFiles(files: readonly File[], at = visibleCentre()): Promise<void> {
  const refusals: string[] = [];
  for (const file of files) {
    await takeFile(file, at).catch((error) => refusals.push(`${file.name}: ${errorText(error)}`));
  }
  if (refusals.length > 0) throw new Error(refusals.join('\n'));
}

export async function takeText(text: string, at = visibleCentre()): Promise<void> {
  if (await pasteSelection(text, visibleBounds())) return;
  if (isMarkupText(text)) await dropSvg(text, at);
  else if (isSceneText(text) || isSceneLinkText(text)) await openText(text);
  else if (!(await previewCode(text))) {
    notify('info', 'That is not a scene, a link, an SVG or code with collision filters.');
  }
}
