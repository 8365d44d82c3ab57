import { X } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import type { WhyQuestion } from '../../canvas/state/canvas-state';
import { closeWhy } from '../../canvas/state/why';
import { IconButton } from '../kit/Button';
import { useEditor } from '../page-context';
import { focusScene, SCENE_CANVAS_ID } from '../shell/scene-focus';
import { FiltersAnswer, CollidersAnswer } from './Answer';
import { placeCard } from './card-corner';
import styles from './WhyCard.module.css';

export function OpenCard({ question }: { readonly question: WhyQuestion }): ReactNode {
  const editor = useEditor();
  const card = useRef<HTMLElement>(null);
  const opener = useRef<Element | null>(null);

  useLayoutEffect(
    () => placeCard(card.current!, editor.live.getState().view, question),
    [editor, question],
  );

  // The card follows the canvas in the tab order, but is far from any panel that asks.
  useEffect(() => {
    const asker = document.activeElement;
    if (question.restated || card.current!.contains(asker)) return;
    opener.current = asker;
    if (asker?.id !== SCENE_CANVAS_ID) card.current!.focus({ preventScroll: true });
  }, [question]);

  useEffect(() => {
    const closeFromScene = ({ key, target, defaultPrevented }: KeyboardEvent): void => {
      const onScene = target instanceof Element && target.id === SCENE_CANVAS_ID;
      if (key === 'Escape' && onScene && !defaultPrevented) closeWhy();
    };
    document.addEventListener('keydown', closeFromScene);
    return () => document.removeEventListener('keydown', closeFromScene);
  }, []);

  function close(): void {
    focusScene();
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    closeWhy();
  }

  const Answer = question.of === 'colliders' ? CollidersAnswer : FiltersAnswer;
  return (
    <section
      ref={card}
      aria-label="Why?"
      tabIndex={-1}
      className={styles.card}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <IconButton small icon={X} label="Close" className={styles.close} onClick={close} />
      <Answer key={JSON.stringify(question)} {...question} />
    </section>
  );
}
