export const RULE_PHASES = ['start', 'ongoing', 'end'] as const;

export const RULE_ACTIONS = ['remove', 'shatter', 'setFilter', 'count'] as const;

export const SHATTER_PIECES = { least: 2, usual: 6, most: 100 } as const;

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
  /** For `count`: its name on the canvas. Absent means the id. Counts of one name add up. */
  readonly label?: string;
}

/** The fields that only one phase or one action uses. */
export const RULE_OPTIONS = {
  minSpeed: ['on', 'start'],
  after: ['on', 'ongoing'],
  pieces: ['do', 'shatter'],
  to: ['do', 'setFilter'],
  count: ['do', 'count'],
  label: ['do', 'count'],
} as const;

export type RuleOption = keyof typeof RULE_OPTIONS;

/** Those that the rule has, though its phase and its action do not use them. */
export function unusedOptions(rule: Rule): RuleOption[] {
  return (Object.keys(RULE_OPTIONS) as RuleOption[]).filter((option) => {
    const [field, value] = RULE_OPTIONS[option];
    return rule[option] !== undefined && rule[field] !== value;
  });
}

/** For use within a sentence. */
export function ruleName(id: string): string {
  return /^rule \d+$/.test(id) ? id : `rule "${id}"`;
}

/** The fields that name a filter. */
export const RULE_FILTERS = ['a', 'b', 'to'] as const;

export function ruleUses(rule: Rule, filter: string): boolean {
  return RULE_FILTERS.some((field) => rule[field] === filter);
}

export function renamedRule(rule: Rule, rename: (filter: string) => string): Rule {
  const names = RULE_FILTERS.flatMap((field) =>
    rule[field] ? [[field, rename(rule[field])]] : [],
  );
  return { ...rule, ...Object.fromEntries(names) };
}

/** By the id of each rule that counts. */
export type Counts = Readonly<Record<string, number>>;

/** `counted` holds how often each rule has counted since the start. */
export function ruleCounts(rules: readonly Rule[], counted?: ReadonlyMap<string, number>): Counts {
  return Object.fromEntries(
    rules
      .filter((rule) => rule.do === 'count')
      .map(({ id, count = 0 }) => [id, count + (counted?.get(id) ?? 0)]),
  );
}

/** A rule that has been set off, and the body that it is to act on. */
export interface Firing {
  readonly rule: string;
  readonly body: string;
}

/** Between two bodies or attached sensors. */
export interface EarlierContact {
  readonly a: string;
  readonly b: string;
  /** How long it has lasted. */
  readonly steps: number;
  /** The `ongoing` rules that it has set off. */
  readonly fired?: readonly string[];
}

/** What the rules were in the middle of at a moment. Whatever it names that has gone is ignored. */
export interface Underway {
  readonly contacts?: readonly EarlierContact[];
  /** They act at the end of the first step. */
  readonly due?: readonly Firing[];
  /** Added to the rules' own counts. */
  readonly counted?: readonly { readonly rule: string; readonly times: number }[];
}
