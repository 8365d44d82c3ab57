import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { edit } from '../../editor/commands/edit';
import { wordList } from '../../filters/wording';
import { rejoiningEdits } from '../../scene/diagnosis/jointed';
import type { Joint } from '../../scene/model/types';
import { Button } from '../kit/Button';
import { useEditor, useIsVisitor } from '../page-context';
import styles from './WhyCard.module.css';

interface JointOfferProps {
  /** Those that keep the pair from touching. */
  readonly joints: readonly Joint[];
  /** Whether the filters would let the pair touch. */
  readonly wanted: boolean;
  readonly sensing: boolean;
}

/** Flips a jointed pair by its joints, which leaves every filter and every other pair alone. */
export function JointOffer({ joints, wanted, sensing }: JointOfferProps): ReactNode {
  const editor = useEditor();
  if (useIsVisitor()) return null;
  const { a, b } = joints[0]!;
  const flip = (): Promise<void> =>
    edit(editor, 'joint collision', (_scene, view) => rejoiningEdits(view.joints, a, b!));
  const names = wordList(
    joints.map(({ id }) => id),
    3,
  );
  return (
    <div className={styles.offer}>
      <p className={styles.preview}>
        This ticks “Its bodies collide” for {names}, and changes no filter.
        {!wanted && ' Their filters will still let them pass through.'}
      </p>
      <Button variant="primary" onClick={() => attempt(flip())}>
        {wanted ? `Make them ${sensing ? 'touch' : 'collide'}` : 'Leave it to the filters'}
      </Button>
    </div>
  );
}
