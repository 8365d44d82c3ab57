import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { filterOrDefault } from '../../canvas/painting/ink';
import { askWhy } from '../../canvas/state/why';
import { filtersCollide } from '../../filters/rule';
import type { Filter } from '../../filters/types';
import type { Rule } from '../../scene/model/rules';
import { Button, IconButton } from '../kit/Button';
import { useEditor } from '../page-context';
import { changeRule, removeRule } from './actions';
import styles from './Rules.module.css';
import { Sentence } from './Sentence';

interface RuleCardProps {
  readonly rule: Rule;
  readonly rules: readonly Rule[];
  readonly filters: readonly Filter[];
}

/** What is likely to surprise the rule's author. */
function Caution({ rule, rules, filters }: RuleCardProps): ReactNode {
  const { a, b } = rule;
  // A contact ends when a rule gives one side a filter that keeps the two apart.
  const parted = rule.on === 'end' && rules.some(({ to }) => to === a || (b && to === b));
  if (b && !parted && !filtersCollide(filterOrDefault(filters, a), filterOrDefault(filters, b))) {
    return (
      <p className={styles.caution}>
        These pass through each other, so this never happens.
        <Button small onClick={() => askWhy({ a, b })}>
          Why?
        </Button>
      </p>
    );
  }
  const refiltered = rules.some((other) => other.do === 'setFilter' && other.a === a);
  if (rule.do !== 'shatter' || rule.minSpeed || refiltered) return null;
  return (
    <p className={styles.note}>
      The pieces can shatter again. With “hits”, only a hard blow does it.
    </p>
  );
}

export function RuleCard(props: RuleCardProps): ReactNode {
  const { rule, filters } = props;
  const editor = useEditor();
  return (
    <li aria-label={rule.id} className={styles.card}>
      <div className={styles.heading}>
        {rule.id}
        <IconButton
          small
          icon={Trash2}
          label={`Delete ${rule.id}`}
          tooltip="Delete the rule"
          onClick={() => attempt(removeRule(editor, rule.id))}
        />
      </div>
      <Sentence
        rule={rule}
        filters={filters}
        onChange={(patch) => changeRule(editor, rule.id, patch)}
      />
      <Caution {...props} />
    </li>
  );
}
