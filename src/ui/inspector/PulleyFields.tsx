import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import type { Vec } from '../../geometry/types';
import { vecDistance, vecLerp } from '../../geometry/vec';
import { jointMeasured, jointPlay } from '../../scene/joints/kinds';
import { pathSegments } from '../../scene/joints/path';
import { LIMITS } from '../../scene/model/limits';
import type { Rope } from '../../scene/model/types';
import { jointEnds, jointStance } from '../../scene/view/placement';
import type { View } from '../../scene/view/view';
import { Button, IconButton } from '../kit/Button';
import { useEditor } from '../page-context';
import { Note, Row, Vector } from './fields';
import styles from './Inspector.module.css';
import { sharedValue, type Subject } from './subject';

/** The rope is let out or taken in, so that it has as much slack as before. */
function overPulleys(view: View, rope: Rope, pulleys: readonly Vec[]): Partial<Rope> {
  const stance = jointStance(view, rope);
  const { length } = jointMeasured(
    { ...rope, pulleys } as Rope,
    stance,
    jointPlay(rope, stance),
  ) as Rope;
  return { pulleys, length };
}

/** The new one is in the middle of the longest span, where it moves nothing. */
function withOneMore(view: View, rope: Rope): Vec[] {
  const [onA, onB] = jointEnds(view, rope);
  const spans = pathSegments([onA, ...rope.pulleys, onB]);
  const longest = spans.reduce((a, b) => (vecDistance(...b) > vecDistance(...a) ? b : a));
  return rope.pulleys.toSpliced(spans.indexOf(longest), 0, vecLerp(...longest, 0.5));
}

export function PulleyFields({ of }: { readonly of: Subject<Rope> }): ReactNode {
  const editor = useEditor();
  const count = sharedValue(of, ({ pulleys }) => pulleys.length);
  if (count === null) return <Note>These ropes have different numbers of pulleys.</Note>;
  const change = (label: string, next: (rope: Rope, view: View) => readonly Vec[]): Promise<void> =>
    of.update(label, (rope) => {
      const { view } = editor.live.getState();
      return overPulleys(view, rope, next(rope, view));
    });
  const pulley = (index: number): Subject<{ at: Vec }> => ({
    items: of.items.map(({ pulleys }) => ({ at: pulleys[index]! })),
    update: (label, move) =>
      change(label, ({ pulleys }) => pulleys.map((at, i) => (i === index ? move({ at }).at! : at))),
  });
  const remove = (index: number): Promise<void> =>
    change('removing a pulley', ({ pulleys }) => pulleys.toSpliced(index, 1));
  return (
    <>
      {Array.from({ length: count }, (_, index) => (
        <Row key={index}>
          <Vector of={pulley(index)} field="at" label={`Pulley ${index + 1}`} kind="coordinate" />
          <IconButton
            icon={Trash2}
            label={`Remove pulley ${index + 1}`}
            className={styles.underLabel}
            onClick={() => attempt(remove(index))}
          />
        </Row>
      ))}
      <Button
        icon={Plus}
        disabled={count >= LIMITS.pulleys}
        onClick={() => attempt(change('new pulley', (rope, view) => withOneMore(view, rope)))}
      >
        Add a pulley
      </Button>
    </>
  );
}
