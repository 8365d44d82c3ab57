import { ChevronLeft, ChevronRight, Info, Plus, TriangleAlert } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { expectationHolds } from '../../filters/expectations';
import { countText } from '../../scene/schema/wording';
import { useFindings } from '../findings/use-findings';
import { Button, IconButton } from '../kit/Button';
import { REPEATS } from '../kit/controls';
import { useCoarsePointer, usePhoneLayout } from '../kit/media';
import { Popover } from '../kit/Popover';
import { useIsRecording } from '../page-context';
import styles from './BitsPanel.module.css';
import { openDialog } from './view-state';

function Help(): ReactNode {
  const finger = useCoarsePointer();
  return (
    <div className={styles.help}>
      <p>
        Each filter <strong>is</strong> some categories, and <strong>hits</strong> some. Two bodies
        collide when each one hits something that the other is.
      </p>
      <ul>
        <li>{finger ? 'Hold, then drag,' : 'Drag'} along a row to paint a run of bits.</li>
        <li>
          {finger ? 'Hold a bit and let go' : 'Shift-click a bit'} to leave only that one set.
        </li>
        <li>Choose a filter’s name for its values and its group.</li>
        <li>Choose a column’s heading to name, move or delete its category.</li>
      </ul>
    </div>
  );
}

/** A sheet has no room for the findings, so it shows how many there are. */
function ProblemCount(): ReactNode {
  const { findings, settings } = useFindings();
  const broken = settings.expectations.filter((one) => !expectationHolds(one, settings.filters));
  const count = findings.length + broken.length;
  return (
    <Button
      small
      variant="ghost"
      icon={count > 0 ? TriangleAlert : undefined}
      className={count > 0 ? styles.problems : undefined}
      onClick={() => openDialog({ kind: 'findings' })}
    >
      {count === 0 ? 'No' : countText(count)} {count === 1 ? 'problem' : 'problems'}
    </Button>
  );
}

interface GridToolbarProps {
  readonly scroller: RefObject<HTMLElement | null>;
}

export function GridToolbar({ scroller }: GridToolbarProps): ReactNode {
  const phone = usePhoneLayout();
  const recorded = useIsRecording();
  const page = (direction: number): void =>
    scroller.current!.scrollBy({ left: direction * 0.6 * scroller.current!.clientWidth });
  return (
    <div className={styles.toolbar}>
      {!recorded && (
        <Button
          small
          variant="ghost"
          icon={Plus}
          aria-label="Add filter"
          onClick={() => openDialog({ kind: 'new-filter' })}
        >
          Filter
        </Button>
      )}
      <Button
        small
        variant="ghost"
        icon={Plus}
        aria-label="Add category"
        onClick={() => openDialog({ kind: 'new-category' })}
      >
        Category
      </Button>
      <div className={styles.end}>
        {phone ? (
          <ProblemCount />
        ) : (
          <>
            <IconButton
              small
              icon={ChevronLeft}
              label="Earlier bits"
              {...REPEATS}
              onClick={() => page(-1)}
            />
            <span>32 bits</span>
            <IconButton
              small
              icon={ChevronRight}
              label="Later bits"
              {...REPEATS}
              onClick={() => page(1)}
            />
          </>
        )}
        <Popover
          label="How the grid works"
          align="end"
          trigger={<IconButton small icon={Info} label="How the grid works" />}
        >
          <Help />
        </Popover>
      </div>
    </div>
  );
}
