import { Expand, Moon, RefreshCcwDot, Shrink, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { Button, IconButton } from '../kit/Button';
import { useEditor, useWork } from '../page-context';
import { switchTheme, themeStore } from '../theme/theme';
import { EditorLink } from './EditorLink';
import { toggleFullScreen, useFullScreen } from './full-screen';
import { reset } from './opening';
import styles from './PlayerBar.module.css';

export function PlayerBar({ hasScene }: { readonly hasScene: boolean }): ReactNode {
  const editor = useEditor();
  const title = useWork(({ settings }) => settings.title.trim());
  const dark = useStore(themeStore, ({ theme }) => theme === 'dark');
  const fullScreen = useFullScreen();
  return (
    <header className={styles.bar}>
      <img src="./favicon.svg" alt="" />
      <h1 title={title}>{(hasScene && title) || 'Bitslice'}</h1>
      {hasScene && (
        <Button
          variant="ghost"
          icon={RefreshCcwDot}
          aria-label="Reset all"
          data-tooltip="Go back to the scene as its author made it"
          className={styles.reset}
          onClick={() => attempt(reset(editor))}
        >
          <span>Reset all</span>
        </Button>
      )}
      <IconButton
        icon={dark ? Sun : Moon}
        label={dark ? 'Light theme' : 'Dark theme'}
        className={styles.theme}
        onClick={switchTheme}
      />
      {document.fullscreenEnabled && (
        <IconButton
          icon={fullScreen ? Shrink : Expand}
          label={fullScreen ? 'Leave full screen' : 'Full screen'}
          onClick={() => attempt(toggleFullScreen())}
        />
      )}
      <EditorLink />
    </header>
  );
}
