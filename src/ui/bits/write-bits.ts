import { useMemo } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { edit, type EditBuilder, type Gesture } from '../../editor/commands/edit';
import type { Editor } from '../../editor/editor';
import { bitsOverwrite } from '../../filters/bits';
import { ALL_BITS } from '../../filters/rule';
import { withLiveForces, type Masked } from '../../scene/edits/categories';
import { useLive, useWork } from '../page-context';
import { type Row, rowBits, rowEdits, settingsWithRow } from './rows';

interface Write {
  readonly row: Row;
  readonly bits: number;
  /** The bits that are written, all by default. The rest keep their values. */
  readonly within?: number;
}

/** An edit waits its turn behind the simulation, and a click must show before then. */
const waitingStore = createStore<{ readonly writes: readonly Write[] }>(() => ({ writes: [] }));

function written(old: number, { bits, within = ALL_BITS }: Write): number {
  return bitsOverwrite(old, bits, within);
}

export async function writeBits(editor: Editor, write: Write, gesture?: Gesture): Promise<void> {
  const build: EditBuilder = (scene, view) => {
    const basis = withLiveForces(scene, view);
    const bits = written(rowBits(basis, write.row), write);
    // While rewound, the basis may have the value already and the grid not.
    const same = editor.work.getState().later.edits === 0 && bits === rowBits(basis, write.row);
    return same ? [] : rowEdits(basis, write.row, bits);
  };
  waitingStore.setState(({ writes }) => ({ writes: [...writes, write] }));
  try {
    await edit(editor, 'change bits', build, { gesture });
  } finally {
    waitingStore.setState(({ writes }) => ({ writes: writes.filter((other) => other !== write) }));
  }
}

/** The settings and forces at the cursor, with the writes that are still on their way. */
export function useShownSettings(): Masked {
  const settings = useWork((state) => state.settings);
  const forces = useLive(({ view }) => view.forces);
  const { writes } = useStore(waitingStore);
  return useMemo(
    () =>
      writes.reduce<Masked>(
        (shown, write) => settingsWithRow(shown, write.row, (old) => written(old, write)),
        { ...settings, forces },
      ),
    [settings, forces, writes],
  );
}
