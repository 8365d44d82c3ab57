import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { LANGUAGE_NAMES } from '../../code/language';
import { TARGETS, TARGET_NAMES } from '../../code/targets';
import { writeFilters } from '../../code/write/write';
import { Callout } from '../kit/Callout';
import { lazyPart } from '../kit/lazy-part';
import { Select } from '../kit/Select';
import { useWork } from '../page-context';
import { codePanelStore } from './code-panel';
import styles from './CodePanel.module.css';
import { CodeView } from './CodeView';
import { outcomeOf } from './outcome';
import { useGameCode } from './use-game-code';

const CodeChanges = lazyPart(() => import('./CodeChanges'), 'CodeChanges');

const TARGET_CHOICES = TARGET_NAMES.map((value) => {
  const { label, language } = TARGETS[value];
  const isNotable = language === 'c' || language === 'gdscript';
  return { value, label: isNotable ? `${label} (${LANGUAGE_NAMES[language]})` : label };
});

/** The scene's filters as code for the chosen engine, kept up to date. */
export function CodeOut(): ReactNode {
  const target = useStore(codePanelStore, (state) => state.target);
  const categories = useWork(({ scene }) => scene.categories);
  const filters = useWork(({ scene }) => scene.filters);
  const knife = useWork(({ scene }) => scene.knife);
  const bodies = useWork(({ scene }) => scene.bodies);
  const emitters = useWork(({ scene }) => scene.emitters);
  const { value: written, problem } = useMemo(
    () => outcomeOf(() => writeFilters({ categories, filters, knife, bodies, emitters }, target)),
    [categories, filters, knife, bodies, emitters, target],
  );
  const code = useGameCode();
  const { label, language } = TARGETS[target];
  return (
    <div className={styles.section}>
      {code && <CodeChanges code={code} />}
      <CodeView
        code={written?.code}
        language={language}
        label={`Filters for ${label}`}
        actions={
          <Select
            label="Engine"
            inline
            options={TARGET_CHOICES}
            value={target}
            className={styles.grow}
            onChange={(chosen) => codePanelStore.setState({ target: chosen })}
          />
        }
      >
        {problem && <Callout kind="error">{problem}</Callout>}
        {written?.warnings.map((warning) => (
          <Callout key={warning} kind="warning">
            {warning}
          </Callout>
        ))}
      </CodeView>
    </div>
  );
}
