import { type ReactNode, useRef, useState } from 'react';
import { createStore, useStore } from 'zustand';
import { attempt, notify } from '../../browser/notices';
import { type ToolName, uiStore } from '../../canvas/state/canvas-state';
import { askWhy } from '../../canvas/state/why';
import { applyProposal, proposeFlip } from '../../editor/actions/fixes';
import type { Pair } from '../../filters/change';
import { planEvenFlip } from '../../filters/flip';
import { filtersCollide } from '../../filters/rule';
import { pairSentence } from '../../filters/wording';
import { usePointing } from '../bits/use-pointing';
import { Findings } from '../findings/Findings';
import { Button } from '../kit/Button';
import type { Choice } from '../kit/choice';
import { Segmented } from '../kit/Segmented';
import { useEditor, useWork } from '../page-context';
import { FlipConsent, type Flip } from './FlipConsent';
import { Legend } from './Glyph';
import { Matrix } from './Matrix';
import styles from './MatrixPanel.module.css';
import { cellWithin, type MatrixCell } from './navigation';

type Mode = 'flip' | 'explain';

const MODES: readonly Choice<Mode>[] = [
  { value: 'flip', label: 'Flip it' },
  { value: 'explain', label: 'Explain it' },
];

const NO_PAIRS: readonly Pair[] = [];

/** It outlives the panel, which a phone closes to show each answer. */
const modeStore = createStore<{ readonly mode: Mode; readonly tool?: ToolName }>(() => ({
  mode: 'flip',
}));

/** With the Why? tool in hand a click explains, until the user chooses otherwise. */
function useMode(): readonly [Mode, (mode: Mode) => void] {
  const tool = useStore(uiStore, (state) => state.tool);
  const chosen = useStore(modeStore);
  const usual = tool === 'why' ? 'explain' : 'flip';
  return [chosen.tool === tool ? chosen.mode : usual, (mode) => modeStore.setState({ mode, tool })];
}

function sameCell(one: MatrixCell | null, other: MatrixCell | null): boolean {
  return one?.row === other?.row && one?.column === other?.column;
}

function PairMatrix(): ReactNode {
  const editor = useEditor();
  const settings = useWork((state) => state.settings);
  const basis = useWork((work) => work.basis);
  const { filters, categories } = settings;
  const [mode, setMode] = useMode();
  const [visited, setVisited] = useState<MatrixCell | null>(null);
  const [pointed, setPointed] = useState<MatrixCell | null>(null);
  const [proposed, setProposed] = useState<Flip | null>(null);
  const activeCell = useRef<HTMLDivElement>(null);

  // Any edit may have made a proposal untrue, or taken filters away.
  const proposal = proposed?.basis.filters === basis.filters ? proposed : null;
  const within = (place: MatrixCell | null): MatrixCell | null =>
    place && cellWithin(place, filters.length);
  const shown = within(pointed ?? visited);
  const pairAt = ({ row, column }: MatrixCell): Pair => ({
    a: filters[row]!.name,
    b: filters[column]!.name,
  });
  const marked = pointed && shown && pairAt(shown);
  usePointing(marked?.a, marked?.b);

  function flip(place: MatrixCell): void {
    const collide = !filtersCollide(filters[place.row]!, filters[place.column]!);
    const pair = { ...pairAt(place), collide };
    const planned = proposeFlip(basis, pair, planEvenFlip);
    setProposed(null);
    if (typeof planned === 'string') notify('info', planned);
    else if (planned.fix.others.length > 0) setProposed({ ...planned, pair });
    else attempt(applyProposal(editor, planned));
  }

  function answer(accepted: boolean): void {
    if (accepted && proposal) attempt(applyProposal(editor, proposal));
    setProposed(null);
    activeCell.current?.focus({ preventScroll: true });
  }

  const ask = (place: MatrixCell): void => askWhy(pairAt(place));
  return (
    <div className={styles.matrix}>
      <div className={styles.modes}>
        Pick a pair to
        <Segmented label="Picking a pair" options={MODES} value={mode} onChange={setMode} />
      </div>
      <Matrix
        settings={settings}
        active={within(visited) ?? { row: 0, column: 0 }}
        activeRef={activeCell}
        shown={shown}
        affected={proposal?.fix.others ?? NO_PAIRS}
        onMove={setVisited}
        onPoint={(place) => setPointed((old) => (sameCell(old, place) ? old : place))}
        onPress={mode === 'flip' ? flip : ask}
        onAsk={ask}
      />
      {proposal ? (
        <FlipConsent proposal={proposal} onAnswer={answer} />
      ) : (
        <div className={styles.readout}>
          <p>
            {shown
              ? pairSentence(filters[shown.row]!, filters[shown.column]!, categories)
              : 'A filter wants another when its mask has the other’s category. A pair collides only if both want it.'}
          </p>
          {shown && !pointed && (
            <Button small onClick={() => ask(shown)}>
              Working
            </Button>
          )}
        </div>
      )}
      <Legend />
    </div>
  );
}

export function MatrixPanel(): ReactNode {
  const workId = useWork((state) => state.workId);
  return (
    <div key={workId} className={styles.panel}>
      <div className={styles.column}>
        <PairMatrix />
        <Findings />
      </div>
    </div>
  );
}
