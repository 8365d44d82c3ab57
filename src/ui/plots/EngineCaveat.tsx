import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { switchEngine } from '../../editor/actions/settings';
import { PRECISE_ENGINE } from '../../engines/catalogue';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { useEditor, useWork } from '../page-context';
import { engineCaveat } from './caveat';
import styles from './Plots.module.css';

export function EngineCaveat(): ReactNode {
  const editor = useEditor();
  const caveat = useWork(({ scene, settings: { world } }) => engineCaveat({ ...scene, world }));
  if (!caveat) return null;
  const offer = (
    <Button small onClick={() => attempt(switchEngine(editor, PRECISE_ENGINE))}>
      Use the precise engine
    </Button>
  );
  return (
    <Callout kind="info" action={offer} className={styles.caveat}>
      {caveat}
    </Callout>
  );
}
