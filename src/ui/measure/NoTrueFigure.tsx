import type { ReactNode } from 'react';
import { ENGINES } from '../../engines/catalogue';
import { EngineCaveat } from '../EngineCaveat';
import { useWork } from '../page-context';

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

interface NoTrueFigureProps {
  /** The names of the quantities that the engine cannot give. With none, nothing is shown. */
  readonly of: readonly string[];
  readonly className?: string;
}

/** Says which figures are missing and why, and offers the engine that has them. */
export function NoTrueFigure({ of, className }: NoTrueFigureProps): ReactNode {
  const label = useWork(({ settings, tape }) =>
    tape ? 'A recording' : ENGINES[settings.world.engine].label,
  );
  if (of.length === 0) return null;
  const names = EITHER.format(new Set(of.map((name) => name.toLowerCase())));
  const caveat = `${label} cannot give a true figure here for ${names}.`;
  return <EngineCaveat caveat={caveat} className={className} />;
}
