import { Unlink } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { errorText } from '../../browser/notices';
import { reloadPage } from '../../browser/reload';
import { Button } from '../kit/Button';
import { guardInput } from '../kit/guard-input';
import { Tooltips } from '../kit/Tooltips';
import { useEditor, useWork } from '../page-context';
import { Boundary } from '../shell/Boundary';
import {
  HISTORY_SHORTCUTS,
  TIME_SHORTCUTS,
  toolShortcut,
  ZOOM_SHORTCUTS,
} from '../shell/common-shortcuts';
import { listenForShortcuts } from '../shell/shortcut-listener';
import { Timeline } from '../timeline/Timeline';
import { usePageTitle } from '../use-page-title';
import { useAllowed } from './allowance';
import { problemStore } from './opening';
import styles from './Player.module.css';
import { PlayerBar } from './PlayerBar';
import { PlayerSide } from './PlayerSide';
import { PlayerStage } from './PlayerStage';
import { useProjection } from './sizes';

function tryAgain(): void {
  reloadPage().catch((refusal: unknown) => problemStore.setState({ problem: errorText(refusal) }));
}

function Problem({ text }: { readonly text: string }): ReactNode {
  return (
    <main className={styles.problem}>
      <Unlink aria-hidden />
      <div role="alert">
        <h2>This scene could not be opened</h2>
        <p>{text}</p>
      </div>
      <Button onClick={tryAgain}>Try again</Button>
    </main>
  );
}

function Experiment(): ReactNode {
  const editor = useEditor();
  const tools = useAllowed('tools');
  useEffect(() => {
    const always = [...TIME_SHORTCUTS, ...HISTORY_SHORTCUTS, ...ZOOM_SHORTCUTS];
    return listenForShortcuts(editor, [...always, ...tools.map(toolShortcut)]);
  }, [editor, tools]);
  return (
    <>
      <PlayerStage />
      <section aria-label="Time controls" className={styles.time}>
        <Boundary name="The timeline">
          <Timeline />
        </Boundary>
      </section>
      <PlayerSide />
    </>
  );
}

/** The page that a visitor gets: a scene, and only what its author chose to go with it. */
export function Player(): ReactNode {
  const { problem } = useStore(problemStore);
  const opened = useWork(({ workId }) => workId !== '');
  useProjection();
  usePageTitle();
  useEffect(guardInput, []);
  return (
    <Boundary name="Bitslice">
      <div className={styles.player}>
        <PlayerBar hasScene={opened && problem === null} />
        {problem === null ? <Experiment /> : <Problem text={problem} />}
      </div>
      <Tooltips />
    </Boundary>
  );
}
