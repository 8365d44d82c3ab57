import { useMemo } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { bitsOverwrite } from '../../filters/bits';
import { ALL_BITS } from '../../filters/rule';
import type { Settings } from '../../scene/model/types';
import { edit } from '../../editor/commands/edit';
import type { Gesture } from '../../editor/history/gesture';
import { type LaterRenames, laterRenames } from '../../scene/run/renaming';
import { sceneStore } from '../../editor/state';
import { type Row, rowBits, rowEdit, settingsWithRow } from './rows';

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

function writeRenamed({ row, bits, within = ALL_BITS }: Write, later: LaterRenames): Write {
  return {
    row: row.field === 'knife' ? row : { ...row, filter: later.name(row.filter) },
    bits: later.bits(bits),
    within: later.bits(within),
  };
}

export async function writeBits(
  shown: Write,
  gesture?: Gesture,
  later = laterRenames(),
): Promise<void> {
  const write = writeRenamed(shown, later);
  waitingStore.setState(({ writes }) => ({ writes: [...writes, write] }));
  try {
    await edit(
      'change bits',
      (scene) => {
        const bits = written(rowBits(scene, write.row), write);
        // While rewound, the scene may have the value already and the grid not.
        const same = scene === sceneStore.getState().settings && bits === rowBits(scene, write.row);
        return same ? [] : [rowEdit(scene, write.row, bits)];
      },
      gesture,
    );
  } finally {
    waitingStore.setState(({ writes }) => ({ writes: writes.filter((other) => other !== write) }));
  }
}

/** The settings in force, with the writes that are still on their way. */
export function useShownSettings(): Settings {
  const settings = useStore(sceneStore, (state) => state.settings);
  const { writes } = useStore(waitingStore);
  return useMemo(
    () =>
      writes.reduce(
        (shown, write) => settingsWithRow(shown, write.row, (old) => written(old, write)),
        settings,
      ),
    [settings, writes],
  );
}
