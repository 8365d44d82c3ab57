import { Files, FolderOpen } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { attempt } from '../../browser/notices';
import { sourcesInFiles } from '../../browser/source-files';
import { takeSources } from '../file/incoming';
import { Button } from '../kit/Button';
import { useEditor } from '../page-context';
import styles from './CodePanel.module.css';

/** Buttons to choose a game's files, or its folder. */
export function SourcePickers(): ReactNode {
  const editor = useEditor();
  const input = useRef<HTMLInputElement>(null);
  function pick(isFolder: boolean): void {
    input.current!.webkitdirectory = isFolder;
    input.current!.click();
  }
  return (
    <div className={styles.row}>
      <Button icon={Files} onClick={() => pick(false)}>
        Choose files…
      </Button>
      <Button icon={FolderOpen} onClick={() => pick(true)}>
        Choose a folder…
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          attempt(takeSources(editor, sourcesInFiles([...(target.files ?? [])])));
          // Otherwise picking the same files again would be no change.
          target.value = '';
        }}
      />
    </div>
  );
}
