import { ArrowLeftRight, Funnel } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { type Highlight, uiStore } from '../../canvas/state/canvas-state';
import { askWhy } from '../../canvas/state/why';
import type { Party } from '../../contacts/types';
import { Button, IconButton } from '../kit/Button';
import { classes } from '../kit/classes';
import { Swatch } from '../kit/Swatch';
import { useIsRecording, useWork } from '../page-context';
import { stepsText } from '../timeline/steps-text';
import { useUnits } from '../use-units';
import styles from './LogRow.module.css';
import { PhaseIcon } from './PhaseIcon';
import { rowDetail } from './row-text';
import { eventPoint, partyIsAmong, type Row, rowPhase } from './rows';
import { logViewStore, showPair } from './view-state';

/** Whether the body or filter that is pointed at elsewhere is in this row. */
function isPointedAt({ event: { a, b } }: Row, highlight: Highlight | null): boolean {
  if (!highlight || highlight.point) return false;
  const ids = new Set(highlight.ids);
  return [a, b].some((party) =>
    ids.size > 0 ? partyIsAmong(party, ids) : highlight.filters.includes(party.filter),
  );
}

/** Marks the two bodies, their filters and the contact point. Gives the way to take that back. */
function pointAt(event: Row['event']): () => void {
  const { a, b } = event;
  const highlight = { ids: [a.id, b.id], filters: [a.filter, b.filter], point: eventPoint(event) };
  uiStore.setState({ highlight });
  return () => {
    if (uiStore.getState().highlight === highlight) uiStore.setState({ highlight: null });
  };
}

function PartyName({ party }: { readonly party: Party }): ReactNode {
  return (
    <span className={styles.party}>
      <Swatch color={party.color} />
      <span className={styles.text}>{party.label}</span>
    </span>
  );
}

interface LogRowProps {
  readonly id: string;
  readonly row: Row;
  /** From the top, starting at 0. */
  readonly place: number;
  /** The current step. */
  readonly now: number;
  /** The pointer or the keyboard is on it. */
  readonly active: boolean;
  readonly onPoint: () => void;
  readonly onChoose: () => void;
}

export function LogRow({ id, row, place, now, active, onPoint, onChoose }: LogRowProps): ReactNode {
  const { event } = row;
  const phase = rowPhase(row);
  const related = useStore(uiStore, ({ highlight }) => isPointedAt(row, highlight));
  const units = useUnits();
  const clock = useWork((work) => work.clock);
  // A tape knows the bits that its filters had at the hit.
  const recorded = useIsRecording();
  const isolated = useStore(logViewStore, ({ pair }) => pair !== null);
  const sensor = event.a.sensor || event.b.sensor;
  useEffect(() => (active ? pointAt(event) : undefined), [active, event]);

  return (
    <div
      id={id}
      role="row"
      aria-rowindex={place + 1}
      className={classes(
        styles.row,
        phase === 'passed' && styles.passed,
        related && styles.related,
        active && styles.active,
      )}
      onPointerMove={({ pointerType }) => pointerType !== 'touch' && onPoint()}
      onClick={onChoose}
    >
      <span role="gridcell" className={styles.time}>
        {stepsText(event.step, clock)}
      </span>{' '}
      <span role="gridcell" className={styles.phase}>
        <PhaseIcon phase={phase} />
        {phase === 'passed' ? 'passed through' : phase}
      </span>{' '}
      <span role="gridcell" className={styles.pair}>
        <PartyName party={event.a} />{' '}
        <ArrowLeftRight role="img" aria-label="and" size={12} className={styles.between} />
        <PartyName party={event.b} />
      </span>{' '}
      <span role="gridcell" className={classes(styles.solidity, sensor && styles.sensor)}>
        {sensor ? 'sensor' : 'solid'}
      </span>{' '}
      <span role="gridcell" className={styles.detail}>
        <span className={styles.text}>{rowDetail(row, now, units, clock)}</span>
        {(phase === 'passed' || recorded) && (
          <Button
            small
            aria-label={`Why? ${event.a.label} and ${event.b.label}`}
            tabIndex={active ? 0 : -1}
            className={styles.why}
            onClick={(click) => {
              click.stopPropagation();
              // The bodies may have gone since. Their filters still have the answer.
              askWhy({ a: event.a.filter, b: event.b.filter }, event.step);
            }}
          >
            Why?
          </Button>
        )}
      </span>
      <span role="gridcell" className={styles.isolate}>
        <IconButton
          small
          icon={Funnel}
          label="Only this pair"
          aria-pressed={isolated}
          tabIndex={active ? 0 : -1}
          onClick={(click) => {
            click.stopPropagation();
            // The other rows are about to slide under a double click's second half.
            if (click.detail > 1) return;
            showPair(isolated ? null : { a: event.a, b: event.b });
          }}
        />
      </span>
    </div>
  );
}
