import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { uiStore } from '../../canvas/state/canvas-state';
import { lazyPart } from '../kit/lazy-part';

const OpenCard = lazyPart(() => import('./OpenCard'), 'OpenCard');

/** Answers `uiStore.why`. Nothing more is loaded until there is a question. */
export function WhyCard(): ReactNode {
  const question = useStore(uiStore, (state) => state.why);
  return question && <OpenCard question={question} />;
}
