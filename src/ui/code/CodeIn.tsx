import { type ReactNode, useDeferredValue, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { showPanel } from '../../canvas/state/canvas-state';
import { mergeFilters } from '../../code/merge';
import { mergeNames } from '../../code/merge-names';
import { readFilters, type Reading } from '../../code/read/read';
import { buildTestScene } from '../../code/test-scene';
import { applyFilters } from '../../editor/actions/code';
import { openSample } from '../../editor/actions/open';
import type { Editor } from '../../editor/editor';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { InspectButton } from '../live/InspectButton';
import { useEditor, useIsRecording, useWork } from '../page-context';
import { codePanelStore } from './code-panel';
import styles from './CodePanel.module.css';
import { outcomeOf } from './outcome';
import { PasteBox, type PasteBoxHandle } from './PasteBox';
import { PastePreview } from './PastePreview';
import { SAMPLE_CODE } from './sample-code';

function setText(text: string): void {
  codePanelStore.setState({ text, options: {} });
}

/** Opens a running scene of just these filters. Undo brings the present one back. */
async function openTestScene(editor: Editor, reading: Reading): Promise<void> {
  await openSample(editor, buildTestScene(reading), { playing: true });
}

/** Next the user wants to see who hits whom, and after that the code for their own engine. */
async function finish(action: Promise<void>, reading: Reading): Promise<void> {
  await action;
  codePanelStore.setState(({ target }) => ({ section: 'out', target: reading.engine ?? target }));
  showPanel('matrix');
}

/** A box to paste code into, and what applying it would do. */
export function CodeIn(): ReactNode {
  const editor = useEditor();
  const box = useRef<PasteBoxHandle>(null);
  const text = useStore(codePanelStore, (state) => state.text);
  const options = useStore(codePanelStore, (state) => state.options);
  const scene = useWork((state) => state.scene);
  const merger = useIsRecording() ? mergeNames : mergeFilters;
  const settled = useDeferredValue(text);
  const isBlank = settled.trim() === '';
  const { value: reading, problem } = useMemo(
    () => outcomeOf(() => readFilters(settled, options)),
    [settled, options],
  );
  const merge = useMemo(
    () => reading && outcomeOf(() => merger(scene, reading)),
    [merger, scene, reading],
  );
  const foundAny = !!reading && reading.categories.length + reading.filters.length > 0;

  return (
    <>
      <div className={styles.section}>
        <PasteBox ref={box} />
        {isBlank && (
          <>
            <p className={styles.muted}>
              JavaScript, TypeScript, C, C++, Python or GDScript. It is read for its categories and
              filters, and never run. Nothing changes until you apply it.
            </p>
            <Button className={styles.lone} onClick={() => setText(SAMPLE_CODE)}>
              Try a sample with a bug
            </Button>
            <p className={styles.muted}>Or watch your Matter.js or Phaser game as it runs.</p>
            <InspectButton className={styles.lone} />
          </>
        )}
        {(problem ?? merge?.problem) && <Callout kind="error">{problem ?? merge?.problem}</Callout>}
        {reading && !isBlank && (
          <PastePreview
            reading={reading}
            merge={merge?.value}
            onShowLine={(line) => box.current?.showLine(line)}
          />
        )}
      </div>
      {!isBlank && (
        <div className={styles.footer}>
          <Button variant="ghost" className={styles.clear} onClick={() => setText('')}>
            Clear code
          </Button>
          <Button
            disabled={!foundAny || !merge?.value}
            data-tooltip="Merge into the scene that is open"
            onClick={() =>
              reading &&
              attempt(
                finish(
                  applyFilters(editor, () => reading),
                  reading,
                ),
              )
            }
          >
            Apply
          </Button>
          <Button
            variant="primary"
            disabled={!reading?.filters.length}
            data-tooltip="Open only these filters, with a few bodies for each"
            onClick={() => reading && attempt(finish(openTestScene(editor, reading), reading))}
          >
            Build a test scene
          </Button>
        </div>
      )}
    </>
  );
}
