import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { PRECISE_ENGINE } from '../../engines/catalogue';
import { edit } from '../../editor/commands/edit';
import { attempt } from '../../browser/notices';
import { sceneStore } from '../../editor/state';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { engineCaveat } from './caveat';
import styles from './Plots.module.css';

function switchEngine(): void {
  attempt(
    edit('change of engine', ({ world }) => [
      { type: 'updateSettings', patch: { world: { ...world, engine: PRECISE_ENGINE } } },
    ]),
  );
}

export function EngineCaveat(): ReactNode {
  const caveat = useStore(sceneStore, ({ scene, settings: { world } }) =>
    engineCaveat({ ...scene, world }),
  );
  if (!caveat) return null;
  const offer = (
    <Button small onClick={switchEngine}>
      Use the precise engine
    </Button>
  );
  return (
    <Callout kind="info" action={offer} className={styles.caveat}>
      {caveat}
    </Callout>
  );
}
