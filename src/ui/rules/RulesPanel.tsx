import { Plus, Zap } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { attempt } from '../../browser/notices';
import { uiStore } from '../../canvas/state/canvas-state';
import { viewBody } from '../../scene/view/view';
import { Button } from '../kit/Button';
import { EmptyState } from '../kit/EmptyState';
import { useEditor, useWork } from '../page-context';
import { addRule } from './actions';
import { RuleCard } from './RuleCard';
import styles from './Rules.module.css';

export function RulesPanel(): ReactNode {
  const editor = useEditor();
  const rules = useWork(({ settings }) => settings.rules);
  const filters = useWork(({ settings }) => settings.filters);
  const list = useRef<HTMLUListElement>(null);
  const adding = useRef(false);

  useEffect(() => {
    if (!adding.current) return;
    adding.current = false;
    list.current?.lastElementChild?.querySelector('select')!.focus();
  }, [rules]);

  async function add(): Promise<void> {
    const { selection, currentFilter } = uiStore.getState();
    const selected = viewBody(editor.live.getState().view, selection.bodies[0] ?? '');
    adding.current = true;
    await addRule(editor, selected?.filter ?? currentFilter).catch((error: unknown) => {
      adding.current = false;
      throw error;
    });
  }

  const addButton = (
    <Button
      icon={Plus}
      variant={rules.length === 0 ? 'primary' : 'outline'}
      onClick={() => attempt(add())}
    >
      Add a rule
    </Button>
  );
  if (rules.length === 0) {
    return (
      <EmptyState icon={Zap} title="No rules yet" action={addButton}>
        A rule makes something happen when two filters meet: “When a <strong>bullet</strong> starts
        touching an <strong>enemy</strong>, <strong>remove</strong> it.” It can also shatter a body,
        change its filter or keep a score.
      </EmptyState>
    );
  }
  return (
    <div className={styles.panel}>
      <ul ref={list} className={styles.list}>
        {rules.map((rule) => (
          <RuleCard key={rule.id} rule={rule} rules={rules} filters={filters} />
        ))}
      </ul>
      {addButton}
    </div>
  );
}
