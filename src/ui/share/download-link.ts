import { download } from '../../browser/download';
import type { LinkKind } from '../../editor/actions/links';
import { fileName } from '../../formats/file/name';
import { downloadScene } from '../file/downloads';

/**
 * Saves just what the link opens, however far the scene has moved on since. A scene file holds no
 * run, so a replay's file is its link, as text.
 */
export async function downloadLink(link: string, kind: LinkKind): Promise<void> {
  const { readLink } = await import('../../formats/link/link');
  const { start } = readLink(link).recording;
  if (kind === 'replay') download(fileName(start.title, 'txt', kind), `${link}\n`, 'text/plain');
  else await downloadScene(start, kind);
}
