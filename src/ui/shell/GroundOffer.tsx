import { PanelBottom } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { Button } from '../kit/Button';
import { useEditor } from '../page-context';
import { addGround } from './add-ground';
import styles from './Stage.module.css';

export function GroundOffer(): ReactNode {
  const editor = useEditor();
  return (
    <Button icon={PanelBottom} className={styles.offer} onClick={() => attempt(addGround(editor))}>
      Add a ground
    </Button>
  );
}
