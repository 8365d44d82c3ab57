import { type ReactNode, useRef, useState } from 'react';
import { countText } from '../../scene/schema/wording';
import { Button } from '../kit/Button';
import { lazyPart } from '../kit/lazy-part';
import { Expectations } from './Expectations';
import { useGameCode } from '../code/use-game-code';
import styles from './Findings.module.css';
import { useFindings } from './use-findings';

const OneWayPairs = lazyPart(() => import('./OneWayPairs'), 'OneWayPairs');

const FindingItem = lazyPart(() => import('./FindingItem'), 'FindingItem');

/** There can be a finding for every pair, and each one that is shown has its fix planned. */
const FIRST_SHOWN = 8;
const MORE_SHOWN = 20;

function FindingList(): ReactNode {
  const { findings, settings, repair } = useFindings();
  const [most, setMost] = useState(FIRST_SHOWN);
  const section = useRef<HTMLElement>(null);
  const hidden = findings.length - most;
  return (
    <section ref={section} aria-label="Findings" tabIndex={-1} className={styles.section}>
      <div className={styles.heading}>
        <h2>Findings</h2>
        <span aria-live="polite" className={findings.length > 0 ? styles.count : styles.good}>
          {findings.length > 0 ? countText(findings.length) : 'Nothing looks wrong'}
        </span>
      </div>
      {findings.length > 0 && (
        <ul className={styles.list}>
          {findings.slice(0, most).map((finding) => (
            <FindingItem
              key={JSON.stringify([finding.rule, finding.names])}
              finding={finding}
              settings={settings}
              repair={repair}
              onSettle={() => section.current!.focus({ preventScroll: true })}
            />
          ))}
        </ul>
      )}
      {hidden > 0 && (
        <Button small onClick={() => setMost(most + MORE_SHOWN)}>
          Show {Math.min(hidden, MORE_SHOWN)} more
        </Button>
      )}
    </section>
  );
}

/** The pinned expectations, then what looks like a mistake. It brings no padding or scrolling. */
export function Findings(): ReactNode {
  const oneWay = useGameCode()?.oneWay ?? [];
  return (
    <div className={styles.findings}>
      <Expectations />
      {oneWay.length > 0 && <OneWayPairs notes={oneWay} />}
      <FindingList />
    </div>
  );
}
