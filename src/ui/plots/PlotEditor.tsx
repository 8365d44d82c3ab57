import { type ReactNode, useState } from 'react';
import { uiStore } from '../../canvas/state/canvas-state';
import type { Editor } from '../../editor/editor';
import {
  PLOT_LIMITS,
  type Plot,
  plotSubjects,
  QUANTITIES,
  type Subject,
} from '../../scene/model/measures';
import { bodyMoves } from '../../scene/view/travel';
import { Checkbox } from '../kit/Checkbox';
import fieldStyles from '../kit/Field.module.css';
import { useEditor } from '../page-context';
import { useUnits } from '../use-units';
import { ALL_BODIES, subjectName } from './names';
import styles from './Plots.module.css';
import { quantityText } from './quantities';

interface PlotEditorProps {
  readonly plot: Plot;
  readonly onChange: (change: (plot: Plot) => Plot) => void;
}

const MOST_LISTED = 40;

/** A plot needs a quantity and a subject, so the last of either stays. */
function toggled<T>(items: readonly T[], item: T): readonly T[] {
  if (!items.includes(item)) return [...items, item];
  return items.length > 1 ? items.filter((other) => other !== item) : items;
}

function withSubjectToggled(plot: Plot, subject: Subject): Plot {
  const subjects = toggled(plotSubjects(plot), subject);
  const bodies = subjects.filter((one) => one !== null);
  const total = bodies.length > 0 && subjects.includes(null);
  const { total: _old, ...rest } = plot;
  return { ...rest, bodies, ...(total && { total }) };
}

/** Those plotted and selected come first. The list holds still while the editor is open. */
function candidates(editor: Editor, plot: Plot): string[] {
  const moving = [...editor.live.getState().view.bodies, ...editor.work.getState().scene.bodies]
    .filter(bodyMoves)
    .map(({ id }) => id);
  return [...new Set([...plot.bodies, ...uiStore.getState().selection.bodies, ...moving])];
}

export function PlotEditor({ plot, onChange }: PlotEditorProps): ReactNode {
  const editor = useEditor();
  const units = useUnits();
  const [bodies] = useState(() => {
    const [{ scene }, { view }] = [editor.work.getState(), editor.live.getState()];
    return candidates(editor, plot).map((id) => ({ id, name: subjectName(id, scene, view) }));
  });
  const [search, setSearch] = useState('');
  const found = bodies.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
  const subjects = plotSubjects(plot);
  const full = plot.bodies.length >= PLOT_LIMITS.bodies;

  return (
    <div className={styles.editor}>
      <fieldset>
        <legend>Show</legend>
        {QUANTITIES.map((quantity) => (
          <Checkbox
            key={quantity}
            label={quantityText(quantity, units).label}
            checked={plot.quantities.includes(quantity)}
            onChange={() =>
              onChange((old) => ({ ...old, quantities: toggled(old.quantities, quantity) }))
            }
          />
        ))}
      </fieldset>
      <fieldset>
        <legend>Of{full && ` (at most ${PLOT_LIMITS.bodies})`}</legend>
        {bodies.length > QUANTITIES.length && (
          <input
            type="search"
            aria-label="Find a body"
            placeholder="Find a body"
            className={fieldStyles.control}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
        <div className={styles.bodies}>
          {[{ id: null, name: ALL_BODIES }, ...found.slice(0, MOST_LISTED)].map(({ id, name }) => (
            <Checkbox
              key={id ?? ''}
              label={<span>{name}</span>}
              checked={subjects.includes(id)}
              disabled={full && id !== null && !subjects.includes(id)}
              onChange={() => onChange((old) => withSubjectToggled(old, id))}
            />
          ))}
          {found.length > MOST_LISTED && (
            <p className={styles.unit}>and {found.length - MOST_LISTED} more</p>
          )}
        </div>
      </fieldset>
    </div>
  );
}
