import { Globe } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { NO_SELECTION, type Selection, uiStore } from '../../canvas/state/canvas-state';
import { ownColor } from '../../scene/model/tints';
import type { View } from '../../scene/view/view';
import { moveFocus } from '../kit/roving-focus';
import { SearchField } from '../kit/SearchField';
import { Swatch } from '../kit/Swatch';
import { useEditor } from '../page-context';
import { Note } from './fields';
import styles from './PartList.module.css';

const MOST_ROWS = 100;

interface Entry {
  readonly list: keyof Selection;
  readonly id: string;
  readonly name: string;
  readonly detail: string;
  readonly color?: string;
}

function entriesOf({ bodies, joints, emitters, settings }: View): Entry[] {
  const colors = new Map(settings.filters.map(({ name, color }) => [name, color]));
  return [
    ...emitters.map(({ id, body }): Entry => ({
      list: 'emitters',
      id,
      name: id,
      detail: 'emitter',
      color: ownColor(body, settings.filters) ?? colors.get(body.filter),
    })),
    ...bodies.map(({ id, label, filter, color }): Entry => ({
      list: 'bodies',
      id,
      name: label === id ? id : `${label} (${id})`,
      detail: filter,
      color: ownColor({ color }, settings.filters) ?? colors.get(filter),
    })),
    ...joints.map(({ id, type }): Entry => ({ list: 'joints', id, name: id, detail: type })),
  ];
}

function toggle({ list, id }: Entry): void {
  uiStore.setState(({ selection }) => {
    const ids = selection[list];
    const next = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
    return { selection: { ...selection, [list]: next } };
  });
}

/** Every thing in the scene, to pick without pointing at it. */
export function PartList({ onPicked }: { readonly onPicked: () => void }): ReactNode {
  const editor = useEditor();
  // As they were on opening, so that rows do not slide away while an emitter runs.
  const [entries] = useState(() => entriesOf(editor.live.getState().view));
  const [search, setSearch] = useState('');
  const selection = useStore(uiStore, (state) => state.selection);
  const wanted = search.trim().toLowerCase();
  const found = entries.filter(({ name, detail }) =>
    `${name} ${detail}`.toLowerCase().includes(wanted),
  );

  function pick(entry?: Entry): void {
    uiStore.setState({
      selection: entry ? { ...NO_SELECTION, [entry.list]: [entry.id] } : NO_SELECTION,
    });
    onPicked();
  }

  return (
    <div
      className={styles.picker}
      onKeyDown={(event) => {
        if (event.key === 'ArrowUp' || event.key === 'ArrowDown')
          moveFocus(event, '[type=search], button');
      }}
    >
      <SearchField
        label="Find a body, joint or emitter"
        placeholder="Find a body, joint or emitter"
        takesFocus
        value={search}
        onChange={setSearch}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !found[0]) return;
          event.preventDefault();
          pick(found[0]);
        }}
      />
      <ul>
        {!wanted && (
          <li>
            <button type="button" onClick={() => pick()}>
              <Globe size={14} aria-hidden />
              <span className={styles.name}>World</span>
            </button>
          </li>
        )}
        {found.slice(0, MOST_ROWS).map((entry) => (
          <li key={`${entry.list} ${entry.id}`}>
            <button type="button" onClick={() => pick(entry)}>
              <Swatch color={entry.color ?? 'transparent'} />
              <span className={styles.name}>{entry.name}</span>{' '}
              <span className={styles.detail}>{entry.detail}</span>
            </button>
            <label>
              <input
                type="checkbox"
                aria-label={`Select ${entry.name} too`}
                checked={selection[entry.list].includes(entry.id)}
                onChange={() => toggle(entry)}
              />
            </label>
          </li>
        ))}
      </ul>
      {found.length > MOST_ROWS && (
        <Note>{found.length - MOST_ROWS} more. Type to narrow the list.</Note>
      )}
      {wanted && found.length === 0 && <Note>Nothing has that name.</Note>}
    </div>
  );
}
