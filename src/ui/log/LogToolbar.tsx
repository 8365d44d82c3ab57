import { Download, Eraser, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { download } from '../../browser/download';
import { attempt } from '../../browser/notices';
import { unitsStore } from '../../canvas/state/units';
import { surveyRun } from '../../editor/actions/readings';
import type { Editor } from '../../editor/editor';
import { countText } from '../../scene/schema/wording';
import { Button, IconButton } from '../kit/Button';
import { classes } from '../kit/classes';
import { Menu, MenuItem } from '../kit/Menu';
import { SearchField } from '../kit/SearchField';
import { useEditor } from '../page-context';
import { LogOptions } from './LogOptions';
import styles from './LogPanel.module.css';
import { PhaseIcon } from './PhaseIcon';
import type { Listing } from './row-builder';
import { type Phase, PHASES } from './rows';
import { clearLog, logViewStore, SEARCH_HELP, showPair } from './view-state';

function togglePhase(phase: Phase): void {
  logViewStore.setState(({ phases }) => ({
    phases: phases.includes(phase) ? phases.filter((other) => other !== phase) : [...phases, phase],
  }));
}

function saveLog(editor: Editor, format: 'csv' | 'json'): void {
  attempt(
    surveyRun(editor, async ({ log }) => {
      const { type, write } = (await import('../../formats/log-export')).LOG_FORMATS[format];
      download(
        `contacts.${format}`,
        write(log, unitsStore.getState(), editor.work.getState().clock),
        type,
      );
    }),
  );
}

function ExportMenu(): ReactNode {
  const editor = useEditor();
  return (
    <Menu
      trigger={<IconButton small icon={Download} label="Export the log" />}
      label="Export the log"
      side="top"
      align="end"
    >
      <MenuItem onSelect={() => saveLog(editor, 'csv')}>Every start and end, as CSV</MenuItem>
      <MenuItem onSelect={() => saveLog(editor, 'json')}>Every start and end, as JSON</MenuItem>
    </Menu>
  );
}

export function LogToolbar({ counts }: Pick<Listing, 'counts'>): ReactNode {
  const editor = useEditor();
  const { phases, text, pair } = useStore(logViewStore);
  return (
    <div className={styles.toolbar}>
      <div role="group" aria-label="Phases" className={styles.phases}>
        {PHASES.map((phase) => (
          <Button
            key={phase}
            small
            variant="ghost"
            aria-pressed={phases.includes(phase)}
            data-tooltip={`Show only ${phase} rows`}
            onClick={() => togglePhase(phase)}
          >
            <PhaseIcon phase={phase} />
            {phase} <span className={styles.count}>{countText(counts[phase])}</span>
          </Button>
        ))}
      </div>
      <div className={styles.tools}>
        {pair ? (
          <Button
            small
            aria-label={`Only ${pair.a.label} and ${pair.b.label}. Show all pairs`}
            data-tooltip="Show all pairs"
            className={classes(styles.pair, styles.inUse)}
            onClick={() => showPair(null)}
          >
            <span>{pair.a.label}</span>↔<span>{pair.b.label}</span>
            <X aria-hidden />
          </Button>
        ) : (
          <SearchField
            label="Search the log"
            aria-description={SEARCH_HELP}
            data-tooltip={SEARCH_HELP}
            className={styles.search}
            value={text}
            onChange={(typed) => logViewStore.setState({ text: typed })}
          />
        )}
        <LogOptions />
        <ExportMenu />
        <IconButton
          small
          icon={Eraser}
          label="Clear"
          tooltip="Clear the rows so far"
          onClick={() => clearLog(editor)}
        />
      </div>
    </div>
  );
}
