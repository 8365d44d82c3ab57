import type { ReactNode } from 'react';
import { createStore, useStore } from 'zustand';
import type { Spelling } from '../../code/write/filter-change';
import type { Choice } from '../kit/choice';
import { Segmented } from '../kit/Segmented';

const SPELLINGS: readonly Choice<Spelling>[] = [
  { value: 'matter', label: 'Matter.js' },
  { value: 'phaser', label: 'Phaser' },
];

export const spellingStore = createStore<{ readonly spelling: Spelling }>(() => ({
  spelling: 'matter',
}));

export function SpellingChoice(): ReactNode {
  const { spelling } = useStore(spellingStore);
  return (
    <Segmented
      label="Your game uses"
      options={SPELLINGS}
      value={spelling}
      onChange={(chosen) => spellingStore.setState({ spelling: chosen })}
    />
  );
}
