import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { WhyQuestion } from '../../canvas/state/canvas-state';
import { closeWhy, restateWhy } from '../../canvas/state/why';
import { filterNamed, type Pair } from '../../filters/change';
import { filtersCollide } from '../../filters/rule';
import type { Filter } from '../../filters/types';
import { pairSentence } from '../../filters/wording';
import { explainPair, type Explained } from '../../scene/diagnosis/explain';
import { partingJoints } from '../../scene/diagnosis/jointed';
import type { Settings } from '../../scene/model/types';
import { filtersAt } from '../../scene/tape/changed-bits';
import { findCollider } from '../../scene/view/colliders';
import { Callout } from '../kit/Callout';
import { classes } from '../kit/classes';
import { useEditor, useIsRecording, useLive, useWork } from '../page-context';
import { FlipOffer } from './FlipOffer';
import { JointOffer } from './JointOffer';
import styles from './WhyCard.module.css';
import { Working } from './Working';

interface VerdictProps {
  readonly collides: boolean;
  readonly heading: string;
  readonly text: string;
}

function Verdict({ collides, heading, text }: VerdictProps): ReactNode {
  return (
    <div aria-live="polite" className={styles.verdict}>
      <h2 className={classes(styles.heading, collides && styles.yes)}>{heading}</h2>
      <p>{text}</p>
    </div>
  );
}

/** Says so if the user has flipped the pair in a running game since. */
function AsRecorded({
  a,
  b,
  recorded,
}: Record<'a' | 'b', Filter> & { readonly recorded: readonly Filter[] }): ReactNode {
  const [oldA = a, oldB = b] = [a, b].map(({ name }) => recorded.find((one) => one.name === name));
  const collided = filtersCollide(oldA, oldB);
  if (collided === filtersCollide(a, b)) return null;
  return (
    <Callout kind="info">
      That is with your change. As recorded, they {collided ? 'collide' : 'pass through'}.
    </Callout>
  );
}

/** A game may have more filters than the panels list. */
function lists({ filters }: Settings, names: readonly string[]): boolean {
  return names.every((name) => filters.some((one) => one.name === name));
}

/** A tape's filters in that step, or else at the cursor. */
function useRecordedFilters(step: number | undefined): readonly Filter[] {
  const editor = useEditor();
  const atCursor = useLive(({ view }) => view.settings.filters);
  // The past stays as it is, however the tape grows.
  const atStep = useMemo(() => {
    const { tape } = editor.work.getState();
    return tape && step !== undefined ? filtersAt(tape, step) : undefined;
  }, [editor, step]);
  return atStep ?? atCursor;
}

export function FiltersAnswer({ step, ...pair }: WhyQuestion): ReactNode {
  const listed = useWork((state) => state.settings);
  const recorded = useRecordedFilters(step);
  const isLive = useWork(({ game }) => game !== undefined);
  const asRecorded =
    useIsRecording() && (!lists(listed, [pair.a, pair.b]) || (!isLive && step !== undefined));
  const settings = asRecorded ? { ...listed, filters: recorded } : listed;
  const { filters, categories } = settings;
  const missing = [pair.a, pair.b].find((name) => !filters.some((filter) => filter.name === name));
  if (missing !== undefined) {
    const text = `There is no filter named “${missing}” now. It has been renamed or deleted.`;
    return <Verdict collides={false} heading="That filter is gone" text={text} />;
  }
  const [a, b] = [filterNamed(filters, pair.a), filterNamed(filters, pair.b)];
  const collides = filtersCollide(a, b);
  return (
    <>
      <Verdict
        collides={collides}
        heading={collides ? 'They collide' : 'They pass through'}
        text={pairSentence(a, b, categories)}
      />
      {isLive && <AsRecorded a={a} b={b} recorded={recorded} />}
      <Working a={a} b={b} settings={settings} />
      <FlipOffer a={a} b={b} settings={settings} />
    </>
  );
}

/** Leaves out the pose, so that a moving body causes no render. */
function useCollider(id: string): Explained | undefined {
  return useLive(
    useShallow(({ view }) => {
      const collider = findCollider(view, id);
      if (!collider) return undefined;
      const { owner, label, filter, sensor, oneWay } = collider;
      return { id, owner, label, filter, sensor, oneWay, static: collider.static };
    }),
  );
}

/** A thing can be cut or removed at any moment. The question then passes to the two filters. */
function useFallBack(a: Explained | undefined, b: Explained | undefined): void {
  const filters = useRef<Pair | null>(null);
  useEffect(() => {
    if (a && b) filters.current = { a: a.filter, b: b.filter };
    else if (filters.current) restateWhy(filters.current);
    else closeWhy();
  }, [a, b]);
}

function contactHeading(collides: boolean, sensing: boolean, oneWay: boolean): string {
  if (sensing) return collides ? 'They touch, without pushing' : 'They make no contact';
  if (!collides) return 'They pass through';
  return oneWay ? 'They collide only from the top' : 'They collide';
}

export function CollidersAnswer(ids: Pair): ReactNode {
  const [first, second] = [useCollider(ids.a), useCollider(ids.b)];
  // The view's own settings, which always hold the filters that its things name.
  const shown = useLive(({ view }) => view.settings);
  const inGame = useWork((work) => work.game && work.settings);
  const joints = useLive(({ view }) => view.joints);
  useFallBack(first, second);
  if (!first || !second) return null;

  const settings = inGame && lists(inGame, [first.filter, second.filter]) ? inGame : shown;
  const { collides, reason, text } = explainPair(first, second, { settings, joints });
  const a = filterNamed(settings.filters, first.filter);
  const b = filterNamed(settings.filters, second.filter);
  const sensing = first.sensor || second.sensor;
  if (reason === 'both-static') {
    return (
      <>
        <Verdict collides={false} heading="Both are static" text={text} />
        <Callout kind="info">
          No filter can change that. If either one were free, their filters{' '}
          {filtersCollide(a, b) ? 'would let them make contact' : 'would still keep them apart'}.
        </Callout>
      </>
    );
  }
  if (reason === 'jointed') {
    return (
      <>
        <Verdict collides={false} heading="Their joint lets them overlap" text={text} />
        <Working a={a} b={b} settings={settings} jointed />
        <JointOffer
          joints={partingJoints(joints, first.id, second.id)}
          wanted={filtersCollide(a, b)}
          sensing={sensing}
        />
      </>
    );
  }
  const heading = contactHeading(collides, sensing, Boolean(first.oneWay || second.oneWay));
  return (
    <>
      <Verdict collides={collides} heading={heading} text={text} />
      <AsRecorded a={a} b={b} recorded={shown.filters} />
      <Working a={a} b={b} settings={settings} />
      {first.owner === second.owner ? (
        <Callout kind="info">No filter makes a sensor notice the body that it is part of.</Callout>
      ) : (
        <FlipOffer a={a} b={b} settings={settings} sensing={sensing} />
      )}
    </>
  );
}
