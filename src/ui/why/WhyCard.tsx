import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { sceneStore } from '../../editor/state';
import { uiStore } from '../../canvas/state/canvas-state';
import { closeWhy } from '../../canvas/state/why';
import { lazyPart } from '../kit/lazy-part';

const OpenCard = lazyPart(() => import('./OpenCard'), 'OpenCard');

/** Answers `uiStore.why`. Nothing more is loaded until there is a question. */
export function WhyCard(): ReactNode {
  const question = useStore(uiStore, (state) => state.why);
  useEffect(
    () => sceneStore.subscribe(({ workId }, before) => workId !== before.workId && closeWhy()),
    [],
  );
  return question && <OpenCard question={question} />;
}
