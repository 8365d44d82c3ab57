import { Braces, ChartLine, Grid3x3, List, SlidersHorizontal, Binary, Zap } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { BottomPanelName, PanelName, SidePanelName } from '../../canvas/state/canvas-state';
import type { Choice } from '../kit/choice';
import { lazyPart } from '../kit/lazy-part';
import { Boundary } from './Boundary';
import styles from './Panels.module.css';
import { PastNotice } from './PastNotice';

export const SIDE_TABS: readonly Choice<SidePanelName>[] = [
  { value: 'bits', label: 'Bits', icon: Binary },
  { value: 'matrix', label: 'Matrix', icon: Grid3x3 },
  { value: 'body', label: 'Body', icon: SlidersHorizontal },
  { value: 'rules', label: 'Rules', icon: Zap },
  { value: 'code', label: 'Code', icon: Braces },
];

export const BOTTOM_TABS: readonly Choice<BottomPanelName>[] = [
  { value: 'contacts', label: 'Contacts', icon: List },
  { value: 'plots', label: 'Plots', icon: ChartLine },
];

export const ALL_TABS: readonly Choice<PanelName>[] = [...SIDE_TABS, ...BOTTOM_TABS];

const CONTENTS: Readonly<Record<PanelName, ComponentType>> = {
  bits: lazyPart(() => import('../bits/BitsPanel'), 'BitsPanel'),
  matrix: lazyPart(() => import('../matrix/MatrixPanel'), 'MatrixPanel'),
  body: lazyPart(() => import('../inspector/Inspector'), 'Inspector'),
  rules: lazyPart(() => import('../rules/RulesPanel'), 'RulesPanel'),
  code: lazyPart(() => import('../code/CodePanel'), 'CodePanel'),
  contacts: lazyPart(() => import('../log/LogPanel'), 'LogPanel'),
  plots: lazyPart(() => import('../plots/PlotsPanel'), 'PlotsPanel'),
};

/** The Code panel and the plots are about the whole run, and the log says its own times. */
const EDITS_THE_MOMENT: readonly PanelName[] = ['bits', 'matrix', 'body', 'rules'];

export function Panel({ name }: { readonly name: PanelName }): ReactNode {
  const Content = CONTENTS[name];
  const { label } = ALL_TABS.find((tab) => tab.value === name)!;
  return (
    <>
      <div role="tabpanel" aria-label={label} className={styles.panel}>
        <Boundary key={name} name={`The ${label} panel`}>
          <Content />
        </Boundary>
      </div>
      {/* Below, so that no bit moves from under the pointer as it comes and goes. */}
      {EDITS_THE_MOMENT.includes(name) && <PastNotice />}
    </>
  );
}
