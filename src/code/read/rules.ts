import type { Severity } from '../types';

type Rule =
  | { readonly severity: 'error'; readonly fix: string }
  | { readonly severity: Exclude<Severity, 'error'>; readonly fix?: string };

/** All that the reader can remark on. The names are public: `bitslice check` prints them. */
const RULES = {
  // Bits
  'not-one-bit': { severity: 'error', fix: 'Give it a bit of its own: 1, 2, 4, 8 and so on.' },
  'several-bits': { severity: 'warning', fix: 'If that is meant, write it with |.' },
  'zero-category': { severity: 'error', fix: 'Start the categories at 1.' },
  'shared-bit': { severity: 'warning', fix: 'Give one of them a free bit.' },
  'dropped-bit': { severity: 'error', fix: 'Use one of bits 0 to 15.' },
  'too-many-names': { severity: 'error', fix: 'Let two categories share a name.' },
  'number-as-value': { severity: 'warning', fix: 'Write 1 << in front of it there.' },
  'nothing-removed': { severity: 'warning' },

  // What an engine takes in another way than it reads
  'incomplete-filter': {
    severity: 'error',
    fix: 'Give every field, or set the fields one by one.',
  },
  'replaced-filter': { severity: 'warning', fix: 'Give every field, or set them one by one.' },
  'list-as-bits': { severity: 'error', fix: 'Join the bits with |.' },
  'filter-on-part': { severity: 'warning', fix: 'Put the filter on the whole body.' },
  'misplaced-field': { severity: 'error', fix: 'Move it into collisionFilter.' },
  'ignored-field': { severity: 'error', fix: 'Rename it.' },
  'ignored-arguments': { severity: 'error', fix: 'Put the values in one array.' },
  'ignored-config': {
    severity: 'warning',
    fix: 'Set it on the group, and on each of its members.',
  },
  'group-members': { severity: 'warning', fix: 'Give each member the same filter.' },
  'missing-method': { severity: 'error', fix: "Use this object's own methods or fields." },
  'wiped-filter': { severity: 'error', fix: 'Set the filter after the shape.' },
  'mask-spills': { severity: 'error', fix: 'The mask must stay in the low half of the word.' },
  'empty-half': { severity: 'error', fix: 'Write it as (category << 16) | mask.' },

  // Guesses, and what was not read
  'unknown-value': { severity: 'warning' },
  'several-outcomes': { severity: 'hint' },
  'doubtful-change': { severity: 'warning' },
  'guessed-half': { severity: 'warning' },
  'guessed-masks': { severity: 'warning' },
  'unpaired-mask': { severity: 'warning' },
  'two-worlds': { severity: 'warning' },
  'counted-names': { severity: 'warning' },
  'unread-field': { severity: 'warning' },
  'beyond-32-bits': { severity: 'warning' },
  'unread-code': { severity: 'warning' },
  'unread-language': { severity: 'warning' },
  'unfollowed-call': { severity: 'warning' },
  'unread-file': { severity: 'warning' },
  'skipped-file': { severity: 'hint' },
  'older-numbering': { severity: 'hint' },

  // Godot
  'scans-in-vain': {
    severity: 'warning',
    fix: "Add its layer to the other node's mask, or take that bit out of its own.",
  },
  'blind-query': { severity: 'warning', fix: 'Turn that on, or take that bit out of its mask.' },
  'one-way-pair': { severity: 'hint' },
  'unknown-node-kind': { severity: 'warning', fix: 'Give it a type, or add its scene.' },
  'converted-filter': { severity: 'hint' },
} as const satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;

export function ruleOf(name: RuleName): Rule {
  return RULES[name];
}
