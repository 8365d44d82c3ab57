import { type ReactNode, useState } from 'react';
import { uiStore } from '../../canvas/state/canvas-state';
import type { Editor } from '../../editor/editor';
import {
  jointSubject,
  PLOT_LIMITS,
  type Plot,
  plotSubjects,
  type Subject,
  subjectJoint,
} from '../../scene/model/measures';
import { bodyMoves } from '../../scene/view/travel';
import { Checkbox } from '../kit/Checkbox';
import fieldStyles from '../kit/Field.module.css';
import { useEditor } from '../page-context';
import { ALL_BODIES, subjectName } from './names';
import styles from './Plots.module.css';
import { QuantityChoice } from './QuantityChoice';

interface PlotEditorProps {
  readonly plot: Plot;
  readonly onChange: (change: (plot: Plot) => Plot) => void;
}

const MOST_LISTED = 40;
const MOST_WITHOUT_SEARCH = 13;

/** A plot needs a quantity and a subject, so the last of either stays. */
function toggled<T>(items: readonly T[], item: T): readonly T[] {
  if (!items.includes(item)) return [...items, item];
  return items.length > 1 ? items.filter((other) => other !== item) : items;
}

function withSubjectToggled(plot: Plot, subject: Subject): Plot {
  const subjects = toggled(plotSubjects(plot), subject);
  const named = subjects.filter((one) => one !== null);
  const bodies = named.filter((one) => subjectJoint(one) === undefined);
  const joints = named.flatMap((one) => subjectJoint(one) ?? []);
  const total = named.length > 0 && subjects.includes(null);
  const { total: _total, joints: _joints, ...rest } = plot;
  return { ...rest, bodies, ...(joints.length > 0 && { joints }), ...(total && { total }) };
}

/** Plotted, selected, moving, joints, and then static. The list holds still while it is open. */
function candidates(editor: Editor, plot: Plot): string[] {
  const [{ scene }, { view }] = [editor.work.getState(), editor.live.getState()];
  const { selection } = uiStore.getState();
  const bodies = [...view.bodies, ...scene.bodies];
  const subjects = [
    ...plotSubjects(plot),
    ...selection.bodies,
    ...selection.joints.map(jointSubject),
    ...bodies.filter(bodyMoves).map(({ id }) => id),
    ...scene.joints.map(({ id }) => jointSubject(id)),
    ...bodies.map(({ id }) => id),
  ];
  return [...new Set(subjects)].filter((one) => one !== null);
}

export function PlotEditor({ plot, onChange }: PlotEditorProps): ReactNode {
  const editor = useEditor();
  const [bodies] = useState(() => {
    const [{ scene }, { view }] = [editor.work.getState(), editor.live.getState()];
    return candidates(editor, plot).map((id) => {
      const name = subjectName(id, scene, view);
      return { id, name: subjectJoint(id) === undefined ? name : `${name}: tension` };
    });
  });
  const [search, setSearch] = useState('');
  const found = bodies.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
  const subjects = plotSubjects(plot);
  const full = subjects.filter((one) => one !== null).length >= PLOT_LIMITS.bodies;

  return (
    <div className={styles.editor}>
      <QuantityChoice
        chosen={plot.quantities}
        disabled={subjects.every((one) => subjectJoint(one) !== undefined)}
        onToggle={(quantity) =>
          onChange((old) => ({ ...old, quantities: toggled(old.quantities, quantity) }))
        }
      />
      <fieldset>
        <legend>Of{full && ` (at most ${PLOT_LIMITS.bodies})`}</legend>
        {bodies.length > MOST_WITHOUT_SEARCH && (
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
