import {
  CircleQuestionMark,
  EllipsisVertical,
  Keyboard,
  LayoutGrid,
  Moon,
  Redo2,
  Share2,
  Sun,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { type DialogName, uiStore } from '../../canvas/state/canvas-state';
import { unfinishedStore } from '../../canvas/state/unfinished';
import { FileMenu } from '../file/FileMenu';
import { Button, IconButton } from '../kit/Button';
import { REPEATS } from '../kit/controls';
import { Menu, MenuItem } from '../kit/Menu';
import { useEditor, useWork } from '../page-context';
import { share } from '../share/offer';
import { switchTheme, themeStore } from '../theme/theme';
import { redoNow, undoNow } from './history';
import { keysText } from './keys';
import { SceneTitle } from './SceneNotes';
import styles from './TopBar.module.css';

function opener(dialog: DialogName): () => void {
  return () => uiStore.setState({ dialog });
}

/** They are never `disabled`, which would drop the focus at the last step. */
function HistoryButtons(): ReactNode {
  const editor = useEditor();
  const unfinished = useStore(unfinishedStore, ({ last }) => last?.label);
  const undoLabel = useWork((state) => unfinished ?? state.undoLabel);
  const redoLabel = useWork((state) => state.redoLabel);
  return (
    <>
      <IconButton
        {...REPEATS}
        icon={Undo2}
        label="Undo"
        tooltip={`Undo ${undoLabel ?? ''}`}
        shortcut={keysText('Mod+Z')}
        aria-disabled={undoLabel === null}
        onClick={() => attempt(undoNow(editor))}
      />
      <IconButton
        {...REPEATS}
        icon={Redo2}
        label="Redo"
        tooltip={`Redo ${redoLabel ?? ''}`}
        shortcut={keysText('Mod+Shift+Z')}
        aria-disabled={redoLabel === null}
        onClick={() => attempt(redoNow(editor))}
      />
    </>
  );
}

export function TopBar({ phone }: { readonly phone: boolean }): ReactNode {
  const editor = useEditor();
  const dark = useStore(themeStore, ({ theme }) => theme === 'dark');
  const otherTheme = dark
    ? { icon: Sun, label: 'Light theme' }
    : { icon: Moon, label: 'Dark theme' };

  if (phone) {
    return (
      <header className={styles.phoneBar}>
        <h1 className="visually-hidden">Bitslice</h1>
        <SceneTitle />
        <span className={styles.spacer} />
        <HistoryButtons />
        <IconButton icon={LayoutGrid} label="Examples" onClick={opener('examples')} />
        <FileMenu />
        <Menu
          label="More"
          align="end"
          trigger={<IconButton icon={EllipsisVertical} label="More" />}
        >
          <MenuItem icon={otherTheme.icon} onSelect={switchTheme}>
            {otherTheme.label}
          </MenuItem>
          <MenuItem icon={Keyboard} onSelect={opener('shortcuts')}>
            Shortcuts
          </MenuItem>
        </Menu>
        <IconButton variant="primary" icon={Share2} label="Share" onClick={() => share(editor)} />
      </header>
    );
  }
  return (
    <header className={styles.bar}>
      <h1 className={styles.name}>
        <img src="./favicon.svg" alt="" width={20} height={20} />
        Bitslice
      </h1>
      <Button variant="ghost" icon={LayoutGrid} onClick={opener('examples')}>
        Examples
      </Button>
      <FileMenu />
      <span className={styles.divider} />
      <SceneTitle />
      <span className={styles.spacer} />
      <HistoryButtons />
      <span className={styles.divider} />
      <IconButton {...otherTheme} onClick={switchTheme} />
      <IconButton
        icon={CircleQuestionMark}
        label="Shortcuts"
        shortcut="?"
        onClick={opener('shortcuts')}
      />
      <Button
        variant="primary"
        icon={Share2}
        className={styles.share}
        onClick={() => share(editor)}
      >
        Share
      </Button>
    </header>
  );
}
