import { CircleCheck, CircleX, Pin, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { attempt } from '../../browser/notices';
import { askWhy } from '../../canvas/state/why';
import { pinPair } from '../../editor/actions/fixes';
import { expectationHolds, expectationWords } from '../../filters/expectations';
import type { Expectation, Filter } from '../../filters/types';
import { pairWords } from '../../filters/wording';
import { Button, IconButton } from '../kit/Button';
import { classes } from '../kit/classes';
import { lazyPart } from '../kit/lazy-part';
import { Popover } from '../kit/Popover';
import { Select } from '../kit/Select';
import { useEditor, useWork } from '../page-context';
import styles from './Findings.module.css';

const SaveExpectations = lazyPart(() => import('./SaveExpectations'), 'SaveExpectations');

/** A file may pin every one of some 33,000 pairs. */
const PAGE = 50;

interface PinFormProps {
  readonly filters: readonly Filter[];
  readonly onDone: () => void;
}

function PinForm({ filters, onDone }: PinFormProps): ReactNode {
  const editor = useEditor();
  const options = filters.map(({ name }) => ({ value: name, label: name }));
  const [a, setA] = useState(filters.at(-1)!.name);
  const [b, setB] = useState(filters[0]!.name);
  function pin(collide: boolean): void {
    attempt(pinPair(editor, { a, b }, collide));
    onDone();
  }
  return (
    <div className={styles.form}>
      <Select label="First filter" options={options} value={a} onChange={setA} />
      <Select label="Second filter" options={options} value={b} onChange={setB} />
      <Button onClick={() => pin(true)}>Must collide</Button>
      <Button onClick={() => pin(false)}>Must not collide</Button>
    </div>
  );
}

interface ExpectationItemProps {
  readonly expectation: Expectation;
  readonly holds: boolean;
  readonly onUnpin: () => void;
}

function ExpectationItem({ expectation, holds, onUnpin }: ExpectationItemProps): ReactNode {
  const who = pairWords(expectation.a, expectation.b);
  const Icon = holds ? CircleCheck : CircleX;
  return (
    <li className={classes(styles.expectation, holds ? styles.holds : styles.broken)}>
      <Icon size={15} role="img" aria-label={holds ? 'holds' : 'broken'} />
      <span className={styles.claim}>
        <strong>{who}</strong> {expectationWords(expectation.collide)}
      </span>
      <Button
        small
        variant={holds ? 'ghost' : 'outline'}
        aria-label={`Why? ${who}`}
        onClick={() => askWhy(expectation)}
      >
        Why?
      </Button>
      <IconButton small icon={X} label={`Unpin ${who}`} tooltip="Unpin" onClick={onUnpin} />
    </li>
  );
}

/** The pinned pairs, each red or green. They keep their order, so that one turns in its place. */
export function Expectations(): ReactNode {
  const editor = useEditor();
  const { filters, expectations } = useWork((state) => state.settings);
  const section = useRef<HTMLElement>(null);
  const holding = expectations.map((expectation) => expectationHolds(expectation, filters));
  const broken = holding.filter((holds) => !holds).length;
  const [most, setMost] = useState(PAGE);
  const indices = [...expectations.keys()];
  // In a list too long to show whole, a broken one must not be among those left out.
  if (indices.length > most) indices.sort((a, b) => Number(holding[a]) - Number(holding[b]));
  const listed = indices.slice(0, most);

  function unpin(expectation: Expectation): void {
    section.current!.focus({ preventScroll: true });
    attempt(pinPair(editor, expectation, null));
  }

  return (
    <section
      ref={section}
      aria-label="Expectations"
      tabIndex={-1}
      className={classes(styles.section, expectations.length === 0 && styles.unpinned)}
    >
      <div className={styles.heading}>
        <h2>Expectations</h2>
        <span aria-live="polite" className={broken > 0 ? styles.bad : styles.good}>
          {broken > 0 ? `${broken} broken` : expectations.length > 0 && 'All hold'}
        </span>
        <Popover
          label="Pin a pair"
          align="end"
          trigger={
            <Button small variant="ghost" icon={Pin} className={styles.add}>
              Pin a pair
            </Button>
          }
        >
          {(close) => <PinForm filters={filters} onDone={close} />}
        </Popover>
      </div>
      {expectations.length === 0 ? (
        <p className={styles.note}>A pinned pair turns red the moment that an edit breaks it.</p>
      ) : (
        <ul className={styles.list}>
          {listed.map((index) => (
            <ExpectationItem
              key={index}
              expectation={expectations[index]!}
              holds={holding[index]!}
              onUnpin={() => unpin(expectations[index]!)}
            />
          ))}
        </ul>
      )}
      {indices.length > most && (
        <Button small onClick={() => setMost(most + PAGE)}>
          Show {Math.min(indices.length - most, PAGE)} more
        </Button>
      )}
      {expectations.length > 0 && <SaveExpectations />}
    </section>
  );
}
