import { Pencil, SlidersHorizontal, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { attempt } from '../../browser/notices';
import type { Selection } from '../../canvas/state/canvas-state';
import { removeControl } from '../../editor/actions/controls';
import { findTarget, numberText, type Target, targetsWithId } from '../../scene/model/numbers';
import { withSymbol } from '../../scene/model/unit-systems';
import { shownRange } from '../controls/range';
import { IconButton } from '../kit/Button';
import { numberToText } from '../kit/number-text';
import { Popover } from '../kit/Popover';
import { useEditor, useWork } from '../page-context';
import { useUnits } from '../use-units';
import { Section } from './fields';
import styles from './Inspector.module.css';
import { SliderForm } from './SliderForm';

/** A larger selection would bury the list of numbers. */
const MOST_OFFERED = 8;

/** What is selected with its forces and sensors, or the world. Only what the start has can have a slider. */
export function useSelectedTargets({ bodies, joints, emitters }: Selection): Target[] {
  const scene = useWork((work) => work.scene);
  return useMemo(() => {
    const among = (ids: readonly string[], items: readonly object[]): Target[] =>
      ids
        .slice(0, MOST_OFFERED)
        .flatMap((id) => targetsWithId(scene, id).filter(({ item }) => items.includes(item)));
    if (bodies.length + joints.length + emitters.length === 0)
      return among(['world'], [scene.world]);
    const chosen = new Set(bodies);
    const forces = scene.forces.filter(({ body }) => chosen.has(body));
    const sensors = [
      ...scene.bodies.filter(({ id }) => chosen.has(id)),
      ...scene.emitters.filter(({ id }) => emitters.includes(id)).map(({ body }) => body),
    ].flatMap((body) => body.sensors);
    const all = (items: readonly { readonly id: string }[]): Target[] =>
      among(
        items.map(({ id }) => id),
        items,
      );
    return [
      ...among(bodies, scene.bodies),
      ...among(emitters, scene.emitters),
      ...among(joints, scene.joints),
      ...all(forces),
      ...all(sensors),
    ];
  }, [scene, bodies, joints, emitters]);
}

export function AddSlider({ targets }: { readonly targets: readonly Target[] }): ReactNode {
  const trigger = (
    <IconButton
      icon={SlidersHorizontal}
      label="Make a slider"
      tooltip="Make one of these numbers a slider"
    />
  );
  return (
    <Popover label="New slider" align="end" trigger={trigger}>
      {(close) =>
        targets.length > 0 ? (
          <SliderForm targets={targets} onDone={close} />
        ) : (
          <p className={styles.sliderForm}>
            A slider needs something that is there from the start. Pieces and an emitter’s copies
            cannot have one.
          </p>
        )
      }
    </Popover>
  );
}

/** The sliders of these targets, or with none given, all of them. */
export function SliderList({ targets }: { readonly targets?: readonly Target[] }): ReactNode {
  const editor = useEditor();
  const units = useUnits();
  const scene = useWork((work) => work.scene);
  const rows = scene.controls?.flatMap((control, at) => {
    const target = findTarget(scene, control)!;
    if (targets && !targets.some(({ item }) => item === target.item)) return [];
    const { unit } = numberText(scene, control, units);
    const { min, max } = shownRange(control, unit);
    return (
      <div key={at} className={styles.sliderRow}>
        <p>
          {control.label}{' '}
          <span className={styles.note}>
            {withSymbol(numberToText(min), '')}to {withSymbol(numberToText(max), unit.symbol)}
          </span>
        </p>
        <Popover
          label="Edit the slider"
          align="end"
          trigger={
            <IconButton
              small
              icon={Pencil}
              label={`Edit the slider ${control.label}`}
              tooltip="Edit"
            />
          }
        >
          {(close) => <SliderForm targets={[target]} old={control} onDone={close} />}
        </Popover>
        <IconButton
          small
          icon={Trash2}
          label={`Remove the slider ${control.label}`}
          tooltip="Remove"
          onClick={() => attempt(removeControl(editor, control))}
        />
      </div>
    );
  });
  return rows?.length ? <Section title="Sliders">{rows}</Section> : null;
}
