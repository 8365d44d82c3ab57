import { Video, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { followedBody } from '../../canvas/camera/followed';
import { Button } from '../kit/Button';
import { useEditor, useLive } from '../page-context';
import { follow } from './follow';
import styles from './FollowChip.module.css';

/** Says what the camera follows, and stops it. */
export function FollowChip({ id }: { readonly id: string }): ReactNode {
  const editor = useEditor();
  const gone = useLive(({ view }) => followedBody(view, id) === undefined);
  return (
    <Button
      small
      variant="ghost"
      icon={Video}
      data-tooltip="Stop following"
      aria-description="Stops following"
      className={styles.chip}
      onClick={() => follow(editor)}
    >
      <span>{gone ? `Waiting for ${id}` : `Following ${id}`}</span>
      <X aria-hidden />
    </Button>
  );
}
