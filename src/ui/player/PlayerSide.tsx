import { BookOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PanelName } from '../../canvas/state/canvas-state';
import type { Choice } from '../kit/choice';
import { classes } from '../kit/classes';
import { lazyPart } from '../kit/lazy-part';
import { Tabs } from '../kit/Tabs';
import { notesLead } from '../notes-lead';
import { useWork } from '../page-context';
import { Boundary } from '../shell/Boundary';
import { ALL_TABS, Panel } from '../shell/Panel';
import { useAllowed } from './allowance';
import styles from './PlayerSide.module.css';
import { useTallSide } from './sizes';

const Controls = lazyPart(() => import('../controls/Controls'), 'Controls');

const NOTES_TAB: Choice<'notes'> = { value: 'notes', label: 'Notes', icon: BookOpen };

function Notes({ text }: { readonly text: string }): ReactNode {
  const lead = notesLead(text);
  return (
    <section aria-label="About this experiment" tabIndex={0} className={styles.notes}>
      {lead && <strong>{lead}</strong>}
      {text.slice(lead.length).trimStart()}
    </section>
  );
}

/** The notes, the sliders and the chosen panels. Where room is short, the notes are one of the tabs. */
export function PlayerSide(): ReactNode {
  const tall = useTallSide();
  const notes = useWork(({ settings }) => settings.notes.trim());
  const hasSliders = useWork(({ scene }) => Boolean(scene.controls?.length));
  const panels = useAllowed('panels');
  const [picked, pick] = useState<PanelName | 'notes' | null>(null);
  // A plot that was in view must not go behind the notes in full screen.
  const [beganTall] = useState(tall);
  if (!notes && !hasSliders && panels.length === 0) return null;

  const notesInTab = notes !== '' && panels.length > 0 && !tall;
  const tabs = [
    ...(notesInTab ? [NOTES_TAB] : []),
    ...panels.map((name) => ALL_TABS.find(({ value }) => value === name)!),
  ];
  const wanted = picked ?? (beganTall ? panels[0] : 'notes');
  const shown = (tabs.find(({ value }) => value === wanted) ?? tabs[0])?.value;
  return (
    <aside aria-label="Experiment" className={classes(styles.side, shown && styles.withPanels)}>
      {notes && !notesInTab && <Notes text={notes} />}
      {hasSliders && (
        <div className={styles.sliders}>
          <Boundary name="The sliders">
            <Controls />
          </Boundary>
        </div>
      )}
      {shown && (
        <div className={styles.panels}>
          {tabs.length > 1 && (
            <Tabs
              label="Panels"
              options={tabs}
              value={shown}
              onChange={pick}
              className={styles.tabs}
            />
          )}
          {shown === 'notes' ? (
            <div role="tabpanel" aria-label="Notes" className={styles.notesPanel}>
              <Notes text={notes} />
            </div>
          ) : (
            <Panel name={shown} />
          )}
        </div>
      )}
    </aside>
  );
}
