export const RULE_PHASES = ['start', 'ongoing', 'end'] as const;

export const RULE_ACTIONS = ['remove', 'shatter', 'setFilter', 'count'] as const;

/** What happens, at the end of a step, to a body that has filter `a` and meets one that has `b`. */
export interface Rule {
  readonly id: string;
  readonly on: (typeof RULE_PHASES)[number];
  readonly a: string;
  /** Absent means anything. */
  readonly b?: string;
  /** For `start`: the least closing speed. Absent means 0. */
  readonly minSpeed?: number;
  /** For `ongoing`: how long the contact must have lasted. Absent means 0. */
  readonly after?: number;
  readonly do: (typeof RULE_ACTIONS)[number];
  /** For `shatter`: about how many. Absent means 6. */
  readonly pieces?: number;
  /** For `setFilter`, which needs it. */
  readonly to?: string;
  /** For `count`: what it starts from. Absent means 0. */
  readonly count?: number;
}
