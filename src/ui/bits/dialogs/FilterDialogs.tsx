import { type ReactNode, useState } from 'react';
import { filterOrDefault } from '../../../canvas/painting/ink';
import { edit } from '../../../editor/commands/edit';
import { BIT_COUNT } from '../../../filters/bits';
import { filterNamed } from '../../../filters/change';
import { filtersCombine } from '../../../filters/combine';
import { formatBits } from '../../../filters/notation';
import { categoryNamed } from '../../../filters/registry';
import type { Filter, FilterBits } from '../../../filters/types';
import { counted, wordList } from '../../../filters/wording';
import { DEFAULT_FILTER } from '../../../scene/model/defaults';
import { ruleUses } from '../../../scene/model/rules';
import type { Settings } from '../../../scene/model/types';
import type { View } from '../../../scene/view/view';
import { Checkbox } from '../../kit/Checkbox';
import type { Choice } from '../../kit/choice';
import { Select } from '../../kit/Select';
import { useEditor, useWork } from '../../page-context';
import { ruleSentence } from '../../rules/wording';
import { addFilter, freeFilterName, addFilterWithCategory } from '../actions';
import { chooseFilter } from '../view-state';
import { FormDialog, NameInput, Note } from './FormDialog';
import styles from './FormDialog.module.css';

interface SettingsProps {
  readonly settings: Settings;
}

function choicesBut(filters: readonly Filter[], unwanted: string): Choice<string>[] {
  return filters
    .filter(({ name }) => name !== unwanted)
    .map(({ name }) => ({ value: name, label: name }));
}

export function NewFilterDialog({ settings }: SettingsProps): ReactNode {
  const editor = useEditor();
  const { categories } = settings;
  const [name, setName] = useState('');
  const [wish, setWish] = useState<boolean | null>(null);
  // Filters that share a category cannot be told apart by any mask.
  const ownCategory =
    wish ?? (categories.length < BIT_COUNT || categoryNamed(categories, name.trim()) !== undefined);
  const category = ownCategory
    ? name.trim() || 'its own category'
    : formatBits(DEFAULT_FILTER.category, 'names', categories);
  return (
    <FormDialog
      title="New filter"
      verb="Add"
      onSubmit={() =>
        ownCategory
          ? addFilterWithCategory(editor, name)
          : addFilter(editor, 'add filter', name, () => DEFAULT_FILTER)
      }
    >
      <NameInput value={name} onChange={setName} />
      <Checkbox
        label="Give it a category of the same name"
        checked={ownCategory}
        onChange={setWish}
      />
      <Note>
        To begin with it is <strong>{category}</strong>, and hits everything.
      </Note>
    </FormDialog>
  );
}

export function CombineDialog({ first }: { readonly first: string }): ReactNode {
  const editor = useEditor();
  const { filters, categories } = useWork((work) => work.basis);
  const others = choicesBut(filters, first);
  const [second, setSecond] = useState(others[0]?.value ?? first);
  const [typed, setTyped] = useState<string | null>(null);
  const name = typed ?? freeFilterName(editor, `${first} + ${second}`);
  // A script may delete either filter while the dialog is open.
  const shown = filtersCombine(filterOrDefault(filters, first), filterOrDefault(filters, second));
  const combined = (basis: Settings): FilterBits =>
    filtersCombine(filterNamed(basis.filters, first), filterNamed(basis.filters, second));
  return (
    <FormDialog
      title={`Combine ${first} with another filter`}
      verb="Combine"
      onSubmit={() => addFilter(editor, 'combine filters', name, combined)}
    >
      <Select label="Other filter" options={others} value={second} onChange={setSecond} />
      <NameInput value={name} onChange={setTyped} />
      <Note>
        The new filter is <strong>{formatBits(shown.category, 'names', categories)}</strong>, hits{' '}
        <strong>{formatBits(shown.mask, 'names', categories)}</strong> and has {first}’s group,{' '}
        {shown.group}.
      </Note>
    </FormDialog>
  );
}

/** Such as "3 bodies and 1 sensor", or nothing. */
function usersOf({ bodies, emitters }: View, name: string): string {
  const templates = emitters.map(({ body }) => body);
  const sensors = [...bodies, ...templates].flatMap((body) => body.sensors);
  const users = (
    things: readonly { readonly filter: string }[],
    one: string,
    many: string,
  ): string[] => {
    const count = things.filter(({ filter }) => filter === name).length;
    return count === 0 ? [] : [counted(count, one, many)];
  };
  return wordList([
    ...users(bodies, 'body', 'bodies'),
    ...users(sensors, 'sensor', 'sensors'),
    ...users(templates, 'emitter', 'emitters'),
  ]);
}

export function DeleteFilterDialog({
  name,
  settings: { filters, expectations },
}: SettingsProps & { readonly name: string }): ReactNode {
  const editor = useEditor();
  const [replacement, setReplacement] = useState(DEFAULT_FILTER.name);
  const [users] = useState(() => usersOf(editor.live.getState().view, name));
  const rules = useWork(({ basis }) => basis.rules).filter((rule) => ruleUses(rule, name));
  const pinned = expectations.some(({ a, b }) => a === name || b === name);

  function remove(): Promise<void> {
    // Chosen first, so that the choice follows if a later edit renames it.
    chooseFilter(replacement);
    return edit(editor, 'delete filter', [{ type: 'removeFilter', name, replacement }]);
  }

  return (
    <FormDialog danger title={`Delete the filter ${name}?`} verb="Delete" onSubmit={remove}>
      <p>{users ? `It is used by ${users}.` : 'No body has it at this moment.'}</p>
      <Select
        label="Move its bodies to"
        options={choicesBut(filters, name)}
        value={replacement}
        onChange={setReplacement}
      />
      {rules.length > 0 && (
        <>
          <p>
            {rules.length === 1 ? 'This rule uses it, and is' : 'These rules use it, and are'}{' '}
            deleted with it:
          </p>
          <ul className={styles.rules}>
            {rules.map((rule) => (
              <li key={rule.id}>
                <strong>{rule.id}:</strong> {ruleSentence(rule)}
              </li>
            ))}
          </ul>
        </>
      )}
      {pinned && <Note>The expectations that name it are deleted with it.</Note>}
    </FormDialog>
  );
}
