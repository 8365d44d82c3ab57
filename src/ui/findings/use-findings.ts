import { useDeferredValue, useMemo } from 'react';
import { type Moot, type Proposal, proposeRepair } from '../../editor/actions/fixes';
import type { Finding } from '../../filters/lint';
import { lintScene, withLaterUsers } from '../../scene/diagnosis/lint';
import type { Settings } from '../../scene/model/types';
import { useWork } from '../page-context';

interface Linted {
  readonly findings: readonly Finding[];
  /** Those that were linted, which may lag a moment behind an edit. */
  readonly settings: Settings;
  readonly repair: (finding: Finding) => Proposal | Moot;
}

/** The findings for the filters in force at the timeline's cursor. */
export function useFindings(): Linted {
  const basis = useDeferredValue(useWork((work) => work.basis));
  const settings = useDeferredValue(useWork((work) => work.settings));
  const users = useDeferredValue(useWork((work) => work.tape?.filterUsers));
  return useMemo(() => {
    const { categories, filters, expectations } = settings;
    const standing = lintScene(withLaterUsers(basis, users));
    const findings =
      settings === basis ? standing : lintScene({ ...basis, categories, filters, expectations });
    return { findings, settings, repair: (finding) => proposeRepair(basis, standing, finding) };
  }, [basis, settings, users]);
}
