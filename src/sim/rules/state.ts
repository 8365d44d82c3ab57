import type { Party } from '../../contacts/types';
import type { Firing } from '../../scene/model/rules';

/** What the tracker does not know of a contact. */
export interface ContactMemory {
  /** The step at which it began, which is 0 or less if that was before the scene's start. */
  readonly since: number;
  /** The `ongoing` rules that it has set off. */
  readonly fired: readonly string[];
}

/** All that the rules remember from step to step. */
export interface RuleState {
  /** How often each has counted. It outlives its rule, so that undoing a deletion loses nothing. */
  readonly counted: Map<string, number>;
  /** By `pairKey`. Only contacts that have set off an `ongoing` rule, or are older than the start. */
  readonly memories: Map<string, ContactMemory>;
  /** By `pairKey`. Contacts from before the start, which the tracker has yet to find again. */
  readonly awaited: Map<string, readonly [Party, Party]>;
  /** To be acted on at the end of a step. */
  readonly due: Firing[];
  /** The id of the rule that is changing the world at this instant. */
  acting?: string;
  /** Says which rule was the first to meet a limit. */
  halt?: string;
}

export function createRuleState(): RuleState {
  return { counted: new Map(), memories: new Map(), awaited: new Map(), due: [] };
}

export function copyRuleState(state: RuleState): RuleState {
  return {
    ...state,
    counted: new Map(state.counted),
    memories: new Map(state.memories),
    awaited: new Map(state.awaited),
    due: [...state.due],
  };
}

/** The length keeps two pairs apart whatever their ids hold. */
export function pairKey({ id: a }: Party, { id: b }: Party): string {
  return a < b ? `${a.length}:${a}${b}` : `${b.length}:${b}${a}`;
}
