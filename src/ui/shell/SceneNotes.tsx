import { ChevronDown, Pencil, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { NO_SELECTION, showPanel, uiStore } from '../../canvas/state/canvas-state';
import { Button, IconButton } from '../kit/Button';
import { notesLead } from '../notes-lead';
import { useWork } from '../page-context';
import { layoutStore, setNotesOpen } from './layout';
import styles from './SceneNotes.module.css';

function useTitle(): string {
  return useWork(({ settings }) => settings.title.trim() || 'Untitled');
}

function useNotesOpen(): boolean {
  return useStore(layoutStore, (state) => state.notesOpen);
}

function editNotes(): void {
  uiStore.setState({ selection: NO_SELECTION });
  layoutStore.setState({ notesOpen: false, notesFieldWanted: true });
  showPanel('body');
}

/** The title in the top bar, which shows and hides the notes. */
export function SceneTitle(): ReactNode {
  const open = useNotesOpen();
  return (
    <Button
      variant="ghost"
      aria-label="Description"
      aria-expanded={open}
      data-tooltip={open ? 'Hide the notes' : 'Show the notes'}
      className={styles.title}
      onClick={() => setNotesOpen(!open)}
    >
      <span>{useTitle()}</span>
      <ChevronDown aria-hidden />
    </Button>
  );
}

/** It takes room of its own, so that it never covers a body or catches a stroke. */
export function SceneNotes(): ReactNode {
  const title = useTitle();
  const notes = useWork(({ settings }) => settings.notes.trim());
  if (!useNotesOpen()) return null;
  const lead = notesLead(notes);
  return (
    <section aria-label="About this experiment" className={styles.notes}>
      <h2>{title}</h2>
      <IconButton small icon={Pencil} label="Edit the description" onClick={editNotes} />
      <IconButton small icon={X} label="Hide the description" onClick={() => setNotesOpen(false)} />
      <p tabIndex={0}>
        {lead && <strong>{lead}</strong>}
        {notes.slice(lead.length) || 'No notes yet. Add some to tell others what to try.'}
      </p>
    </section>
  );
}
