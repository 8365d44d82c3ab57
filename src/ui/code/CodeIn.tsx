import { type ReactNode, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { showPanel } from '../../canvas/state/canvas-state';
import type { Reading } from '../../code/read/read';
import { applyFilters } from '../../editor/actions/code';
import { isUntouchedExample, openTestScene, planMerge } from '../../editor/actions/code-plan';
import { countText } from '../../scene/schema/wording';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { InspectButton } from '../live/InspectButton';
import { useEditor, useWork } from '../page-context';
import { codePanelStore, type CodeInput } from './code-panel';
import styles from './CodePanel.module.css';
import { outcomeOf } from './outcome';
import { PasteBox, textForBox, type PasteBoxHandle } from './PasteBox';
import { PastePreview } from './PastePreview';
import { SAMPLE_CODE } from './sample-code';
import { SourcePickers } from './SourcePickers';
import { useReading } from './use-reading';

function setText(text: string): void {
  codePanelStore.setState({ input: { text }, read: undefined });
}

function readAgain(): void {
  codePanelStore.setState({ read: undefined });
}

/** Next the user wants to see who hits whom, and after that the code for their own engine. */
function showResult({ engine }: Reading): void {
  codePanelStore.setState(({ target }) => ({ section: 'out', target: engine ?? target }));
  showPanel('matrix');
}

/** Undefined if the box shows it. */
function inputWords(input: CodeInput): string | undefined {
  const { text, files } = input;
  if (textForBox(input) !== undefined) return undefined;
  if (!files) return `Pasted text, ${countText(text.length)} characters`;
  return files.length === 1
    ? files[0]!.path
    : `${countText(files.length)} source files, read together`;
}

/** Takes a game's code, and shows what applying it would do. */
export function CodeIn(): ReactNode {
  const editor = useEditor();
  const box = useRef<PasteBoxHandle>(null);
  const held = useStore(codePanelStore, ({ input }) => inputWords(input));
  const scene = useWork((work) => work.scene);
  const { reading, problem, isBlank, isCancelled, isStale } = useReading();
  const merge = useMemo(
    () => reading && outcomeOf(() => planMerge(editor, scene, reading)),
    [editor, scene, reading],
  );
  const hasFilters = !!reading && reading.filters.length > 0;
  const foundAny = hasFilters || !!reading?.categories.length;
  const isOwnExport = merge?.value?.settings === scene;
  const offersOwnScene = hasFilters && !isOwnExport && isUntouchedExample(editor, scene);

  function take(action: (reading: Reading) => Promise<unknown>): void {
    if (reading) attempt(action(reading).then(() => showResult(reading)));
  }

  return (
    <>
      <div className={styles.section}>
        {held ? <p className={styles.held}>{held}</p> : <PasteBox ref={box} />}
        {isBlank && (
          <>
            <SourcePickers />
            <p className={styles.muted}>
              JavaScript, TypeScript, C, C++, Java, Python or Godot. It is read for its filters, and
              never run or uploaded. Nothing changes until you apply it.
            </p>
            <Button className={styles.lone} onClick={() => setText(SAMPLE_CODE)}>
              Try a sample with a bug
            </Button>
            <p className={styles.muted}>Or watch your Matter.js or Phaser game as it runs.</p>
            <InspectButton className={styles.lone} />
          </>
        )}
        {isCancelled && (
          <Callout
            kind="info"
            action={
              <Button small onClick={readAgain}>
                Read again
              </Button>
            }
          >
            The reading was cancelled.
          </Callout>
        )}
        {(problem ?? merge?.problem) && <Callout kind="error">{problem ?? merge?.problem}</Callout>}
        {reading && (
          <PastePreview
            reading={reading}
            merge={merge?.value}
            onShowLine={held ? undefined : (line) => box.current?.showLine(line)}
          >
            {offersOwnScene && (
              <p>
                <strong>Build a test scene</strong> shows only your filters and their findings.
                Apply would mix them with this example's.
              </p>
            )}
          </PastePreview>
        )}
      </div>
      {!isBlank && (
        <div className={styles.footer}>
          <Button variant="ghost" className={styles.clear} onClick={() => setText('')}>
            Clear code
          </Button>
          <Button
            variant={offersOwnScene ? 'outline' : 'primary'}
            disabled={isStale || !foundAny || !merge?.value}
            data-tooltip="Merge into the scene that is open"
            onClick={() => take((read) => applyFilters(editor, () => read))}
          >
            Apply
          </Button>
          <Button
            variant={offersOwnScene ? 'primary' : 'outline'}
            disabled={isStale || !hasFilters}
            data-tooltip="Open only these filters, with a few bodies for each"
            onClick={() => take((read) => openTestScene(editor, read))}
          >
            Build a test scene
          </Button>
        </div>
      )}
    </>
  );
}
