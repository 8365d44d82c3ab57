import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Choice } from '../kit/choice';
import { lazyPart } from '../kit/lazy-part';
import { Segmented } from '../kit/Segmented';
import { codePanelStore, type CodeSection } from './code-panel';
import { CodeOut } from './CodeOut';
import styles from './CodePanel.module.css';

const CodeIn = lazyPart(() => import('./CodeIn'), 'CodeIn');
const MatterExport = lazyPart(() => import('../export/MatterExport'), 'MatterExport');

const SECTIONS: readonly Choice<CodeSection>[] = [
  { value: 'in', label: 'Paste in' },
  { value: 'out', label: 'Copy out' },
  { value: 'module', label: 'Whole scene' },
];

export function CodePanel(): ReactNode {
  const section = useStore(codePanelStore, (state) => state.section);
  return (
    <div className={styles.panel}>
      <Segmented
        label="Section"
        options={SECTIONS}
        value={section}
        className={styles.sections}
        onChange={(chosen) => codePanelStore.setState({ section: chosen })}
      />
      {section === 'in' && <CodeIn />}
      {section === 'out' && <CodeOut />}
      {section === 'module' && (
        <div className={styles.section}>
          <MatterExport />
        </div>
      )}
    </div>
  );
}
