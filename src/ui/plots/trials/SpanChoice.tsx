import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../../browser/notices';
import { TRIAL_LIMITS, type Trials } from '../../../scene/model/trials';
import { STEPS_PER_SECOND } from '../../../scene/model/units';
import { Button } from '../../kit/Button';
import { NumberField } from '../../kit/NumberField';
import { Popover } from '../../kit/Popover';
import { usePlotsView } from '../view-state';
import styles from './Trials.module.css';

type Seconds = NonNullable<Trials['span']>;

interface SpanChoiceProps {
  readonly span: Seconds | undefined;
  /** The length of the shortest run, s. */
  readonly shortest: number;
  readonly onChange: (span: Seconds | undefined) => Promise<void>;
}

const LONGEST = TRIAL_LIMITS.steps / STEPS_PER_SECOND;
const TIME = { unit: 's', min: 0, max: LONGEST, step: 0.1, decimals: 2 } as const;

function spanText(span: Seconds): string {
  return `${span.map((time) => Number(time.toFixed(2))).join(' to ')} s`;
}

/** The part of each run that is measured. */
export function SpanChoice({ span, shortest, onChange }: SpanChoiceProps): ReactNode {
  const [{ selected }] = usePlotsView();
  const [from, to] = span ?? [0, shortest];
  const dragged: Seconds | null =
    selected && selected[1] <= TRIAL_LIMITS.steps
      ? [selected[0] / STEPS_PER_SECOND, selected[1] / STEPS_PER_SECOND]
      : null;
  const commit = (next: Seconds): Promise<void> => {
    if (next[0] >= next[1]) throw new Error('The span must end after it begins.');
    return onChange(next);
  };
  const trigger = (
    <Button small data-tooltip="The part of each run that is measured">
      {span ? spanText(span) : 'Whole run'}
      <ChevronDown aria-hidden />
    </Button>
  );
  return (
    <Popover label="Time measured" side="top" trigger={trigger}>
      <div className={styles.span}>
        <NumberField {...TIME} label="From" value={from} onCommit={(time) => commit([time, to])} />
        <NumberField {...TIME} label="To" value={to} onCommit={(time) => commit([from, time])} />
        {dragged && (
          <Button small onClick={() => attempt(onChange(dragged))}>
            Use the plot’s span, {spanText(dragged)}
          </Button>
        )}
        <Button small onClick={() => attempt(onChange(undefined))}>
          Use the whole run
        </Button>
      </div>
    </Popover>
  );
}
