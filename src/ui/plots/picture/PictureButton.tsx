import { ImageDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../../browser/notices';
import { IconButton } from '../../kit/Button';
import { useWork } from '../../page-context';
import type { Sheet } from './save-sheet';
import type * as Sheets from './sheets';

interface PictureButtonProps {
  /** Given the code for pictures, once that has been fetched. */
  readonly draw: (sheets: typeof Sheets) => Sheet;
}

export function PictureButton({ draw }: PictureButtonProps): ReactNode {
  const sceneTitle = useWork(({ scene }) => scene.title);
  async function save(): Promise<void> {
    const [sheets, { saveSheet }] = await Promise.all([import('./sheets'), import('./save-sheet')]);
    await saveSheet(draw(sheets), sceneTitle);
  }
  return (
    <IconButton
      small
      icon={ImageDown}
      label="Save this plot as a picture"
      onClick={() => attempt(save())}
    />
  );
}
