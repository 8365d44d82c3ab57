import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { filterOrDefault } from '../../canvas/painting/ink';
import { uiStore } from '../../canvas/state/canvas-state';
import { Findings } from '../findings/Findings';
import { classes } from '../kit/classes';
import { lazyPart } from '../kit/lazy-part';
import { usePhoneLayout } from '../kit/media';
import { useSize } from '../kit/use-size';
import { useWork } from '../page-context';
import { BitGrid } from './BitGrid';
import styles from './BitsPanel.module.css';
import { Details } from './Details';
import { GridToolbar } from './GridToolbar';
import { fieldRows, KNIFE_ROW } from './rows';
import { bitsViewStore, closeDialog } from './view-state';
import { useShownSettings } from './write-bits';

const BitsDialogs = lazyPart(() => import('./dialogs/BitsDialogs'), 'BitsDialogs');

/** px. In a shorter panel the values start folded, which leaves the grid room for four filters. */
function roomyHeight(filterCount: number): number {
  return 360 + 52 * Math.min(filterCount, 4);
}

function Bits(): ReactNode {
  const settings = useShownSettings();
  const current = useStore(uiStore, (state) => state.currentFilter);
  const { chosenMask, valuesOpen, dialog } = useStore(bitsViewStore);
  const phone = usePhoneLayout();
  const panel = useRef<HTMLDivElement>(null);
  const roomy = useSize(panel).height >= roomyHeight(settings.filters.length);
  const scroller = useRef<HTMLDivElement>(null);
  const fields = useMemo(() => fieldRows(settings.forces), [settings.forces]);
  const mask = chosenMask && [KNIFE_ROW, ...fields].find(({ name }) => name === chosenMask.name);
  const chosen = mask ?? filterOrDefault(settings.filters, current);
  const pinned = settings.expectations.length > 0;

  useEffect(() => closeDialog, [phone]);

  return (
    <div ref={panel} className={styles.panel}>
      <GridToolbar scroller={scroller} />
      <BitGrid settings={settings} fields={fields} chosen={chosen} scroller={scroller} />
      {!phone && (
        <>
          <div className={styles.details}>
            <Details chosen={chosen} settings={settings} open={valuesOpen ?? roomy} />
          </div>
          <div className={classes(styles.findings, pinned && styles.pinned)}>
            <Findings />
          </div>
        </>
      )}
      {dialog && <BitsDialogs dialog={dialog} chosen={chosen} settings={settings} />}
    </div>
  );
}

/** Another scene starts at the grid's top left, with nothing typed or asked about the last one. */
export function BitsPanel(): ReactNode {
  return <Bits key={useWork((work) => work.workId)} />;
}
