import { SquarePen } from 'lucide-react';
import { type MouseEvent, type ReactNode, useSyncExternalStore } from 'react';
import { appAddress } from '../../browser/address';
import { isEmbedded } from '../../browser/embedding';
import { attempt } from '../../browser/notices';
import { makeLink } from '../../editor/actions/links';
import type { Editor } from '../../editor/editor';
import { useEditor } from '../page-context';
import styles from './PlayerBar.module.css';

function followHash(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

async function openVisitorsWork(editor: Editor, target: string): Promise<void> {
  const choice = { kind: 'start', playing: false, withRuns: true } as const;
  open(await makeLink(editor, appAddress(), () => choice), target);
}

/** The author's link, or once the visitor has changed something, one with those changes and runs. */
export function EditorLink(): ReactNode {
  const editor = useEditor();
  const hash = useSyncExternalStore(followHash, () => location.hash);
  const target = isEmbedded() ? '_blank' : '_self';

  function follow(event: MouseEvent): void {
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (editor.work.getState().undoLabel === null) return;
    event.preventDefault();
    attempt(openVisitorsWork(editor, wantsNewTab ? '_blank' : target));
  }

  return (
    <a href={appAddress() + hash} target={target} className={styles.editorLink} onClick={follow}>
      <SquarePen aria-hidden />
      Open in the editor
    </a>
  );
}
