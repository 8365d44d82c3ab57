import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import type { Filter } from '../../filters/types';
import { SHATTER_PIECES, type Rule } from '../../scene/model/rules';
import { fromScene } from '../../scene/model/unit-systems';
import type { Choice } from '../kit/choice';
import { NumberField } from '../kit/NumberField';
import { Select } from '../kit/Select';
import { TextField } from '../kit/TextField';
import { useUnits } from '../use-units';
import type { RulePatch } from './actions';
import styles from './Rules.module.css';
import {
  ACTION_WORDS,
  article,
  countName,
  type Trigger,
  TRIGGER_WORDS,
  triggerOf,
} from './wording';

interface SentenceProps {
  readonly rule: Rule;
  readonly filters: readonly Filter[];
  readonly onChange: (patch: RulePatch) => Promise<void>;
}

const TRIGGER_PATCHES: Readonly<Record<Trigger, RulePatch>> = {
  start: { on: 'start', minSpeed: null },
  // px/s: a fall of about 20 cm.
  hit: { on: 'start', minSpeed: 200 },
  ongoing: { on: 'ongoing', after: 1 },
  end: { on: 'end' },
};

/** No filter can have this name. */
const ANYTHING = '';

const BLANK = { hideLabel: true, className: styles.blank } as const;

function choicesOf<T extends string>(words: Readonly<Record<T, string>>): Choice<T>[] {
  return (Object.keys(words) as T[]).map((value) => ({ value, label: words[value] }));
}

/** Words that stay on one line. */
function Phrase({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.phrase}>{children}</div>;
}

function filterChoices(filters: readonly Filter[]): Choice<string>[] {
  return filters.map(({ name }) => ({ value: name, label: name }));
}

// A number's patch repeats the phase or the action that it belongs to. While rewound, a later edit
// may have changed that.

function Condition({ rule, onChange }: SentenceProps): ReactNode {
  const { speed } = useUnits();
  if (rule.on === 'ongoing') {
    return (
      <Phrase>
        for
        <NumberField
          {...BLANK}
          label="Time in contact"
          unit="s"
          min={0}
          step={0.1}
          value={rule.after ?? 0}
          onCommit={(after) => onChange({ on: 'ongoing', after: after || null })}
        />
      </Phrase>
    );
  }
  if (!rule.minSpeed) return null;
  return (
    <Phrase>
      at
      <NumberField
        {...BLANK}
        label="Least speed"
        unit={speed.symbol}
        min={0}
        value={fromScene(rule.minSpeed, speed)}
        onCommit={(least) => onChange({ on: 'start', minSpeed: least * speed.scale || null })}
      />
      or more
    </Phrase>
  );
}

/** What follows the action's own words. */
function Outcome({ rule, filters, onChange }: SentenceProps): ReactNode {
  switch (rule.do) {
    case 'remove':
      return null;
    case 'shatter':
      return (
        <Phrase>
          into
          <NumberField
            {...BLANK}
            integer
            label="Pieces"
            min={SHATTER_PIECES.least}
            max={SHATTER_PIECES.most}
            value={rule.pieces ?? SHATTER_PIECES.usual}
            onCommit={(pieces) =>
              onChange({ do: 'shatter', pieces: pieces === SHATTER_PIECES.usual ? null : pieces })
            }
          />
          pieces
        </Phrase>
      );
    case 'setFilter':
      return (
        <Phrase>
          {article(rule.to!)}
          <Select
            {...BLANK}
            label="New filter"
            options={filterChoices(filters)}
            value={rule.to!}
            onChange={(to) => attempt(onChange({ do: 'setFilter', to }))}
          />
        </Phrase>
      );
    case 'count':
      return (
        <>
          <TextField
            {...BLANK}
            label="Name of the count"
            value={countName(rule)}
            onCommit={(text) => onChange({ do: 'count', label: text.trim() || null })}
          />
          {Boolean(rule.count) && (
            <Phrase>
              starting from
              <NumberField
                {...BLANK}
                integer
                label="Count at the start"
                min={0}
                value={rule.count!}
                onCommit={(count) => onChange({ do: 'count', count: count || null })}
              />
            </Phrase>
          )}
        </>
      );
  }
}

/** A rule as a sentence whose blanks are its fields. */
export function Sentence(props: SentenceProps): ReactNode {
  const { rule, filters, onChange } = props;
  const names = filterChoices(filters);
  const choose = (patch: RulePatch): void => attempt(onChange(patch));
  const otherFilter = names.findLast(({ value }) => value !== rule.a)?.value ?? rule.a;
  return (
    <div className={styles.sentence}>
      <Phrase>
        When {article(rule.a)}
        <Select
          {...BLANK}
          label="Filter"
          options={names}
          value={rule.a}
          onChange={(a) => choose({ a })}
        />
      </Phrase>
      <Select
        {...BLANK}
        label="Event"
        options={choicesOf(TRIGGER_WORDS)}
        value={triggerOf(rule)}
        onChange={(trigger) => choose(TRIGGER_PATCHES[trigger])}
      />
      <Phrase>
        {rule.b && article(rule.b)}
        <Select
          {...BLANK}
          label="Other filter"
          options={[{ value: ANYTHING, label: 'anything' }, ...names]}
          value={rule.b ?? ANYTHING}
          onChange={(b) => choose({ b: b === ANYTHING ? null : b })}
        />
      </Phrase>
      <Condition {...props} />
      <Phrase>
        then
        <Select
          {...BLANK}
          label="Action"
          options={choicesOf(ACTION_WORDS)}
          value={rule.do}
          onChange={(action) =>
            choose({ do: action, to: action === 'setFilter' ? otherFilter : null })
          }
        />
      </Phrase>
      <Outcome {...props} />
    </div>
  );
}
