import { Pin } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { attempt } from '../../browser/notices';
import { pinPair, applyProposal, type Proposal, proposeFlip } from '../../editor/actions/fixes';
import { keepAsStart } from '../../editor/actions/restart';
import { expectationFor, expectationWords } from '../../filters/expectations';
import { filtersCollide } from '../../filters/rule';
import type { Filter } from '../../filters/types';
import type { Settings } from '../../scene/model/types';
import { FixPreview } from '../findings/FixPreview';
import { Button } from '../kit/Button';
import { useEditor, useIsFixed, useIsRecording, useIsVisitor, useWork } from '../page-context';
import styles from './WhyCard.module.css';

interface FlipOfferProps {
  readonly a: Filter;
  readonly b: Filter;
  readonly settings: Settings;
  /** One of the two is a sensor, so they can touch but not collide. */
  readonly sensing?: boolean;
}

/** The smallest change that flips the pair, and the pair's pins. */
export function FlipOffer({ a, b, settings, sensing = false }: FlipOfferProps): ReactNode {
  const editor = useEditor();
  const pair = useMemo(() => ({ a: a.name, b: b.name }), [a.name, b.name]);
  const basis = useWork((work) => work.basis);
  const collides = filtersCollide(a, b);
  const proposal = useMemo(
    () => proposeFlip(basis, { ...pair, collide: !collides }),
    [basis, pair, collides],
  );
  const fixed = useIsFixed();
  // A game may have more filters than a scene can hold, and so change or pin.
  const isUnlisted = useIsRecording() && typeof proposal === 'string';
  if (useIsVisitor() || isUnlisted) return null;
  const pinned = expectationFor(settings.expectations, pair)?.collide;
  const [join, part] = sensing ? ['touch', 'ignore each other'] : ['collide', 'pass through'];
  const apply = async (chosen: Proposal): Promise<void> => {
    if (fixed) await keepAsStart(editor);
    return applyProposal(editor, chosen);
  };
  return (
    <div className={styles.offer}>
      <FixPreview proposal={proposal} />
      {typeof proposal === 'object' && (
        <Button
          variant={pinned === collides ? 'outline' : 'primary'}
          onClick={() => attempt(apply(proposal))}
        >
          {fixed ? 'Try that in a scene of this moment' : `Make them ${collides ? part : join}`}
        </Button>
      )}
      <div role="group" aria-label="Pin this pair" className={styles.pins}>
        {[true, false].map((collide) => (
          <Button
            key={String(collide)}
            small
            variant="ghost"
            icon={Pin}
            aria-pressed={pinned === collide}
            className={collide === collides ? styles.holds : styles.broken}
            onClick={() => attempt(pinPair(editor, pair, pinned === collide ? null : collide))}
          >
            {expectationWords(collide)}
            {pinned === collide && collide !== collides && ': broken'}
          </Button>
        ))}
      </div>
    </div>
  );
}
