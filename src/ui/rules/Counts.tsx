import type { ReactNode } from 'react';
import { lazyPart } from '../kit/lazy-part';
import { useWork } from '../page-context';

const Scoreboard = lazyPart(() => import('./Scoreboard'), 'Scoreboard');

/** Fetches the scoreboard once a rule counts. */
export function Counts(): ReactNode {
  const counting = useWork(({ settings }) => settings.rules.some((rule) => rule.do === 'count'));
  return counting && <Scoreboard />;
}
