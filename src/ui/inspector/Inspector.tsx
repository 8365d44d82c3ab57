import { ChevronsUpDown, CopyPlus, Globe, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { NO_SELECTION, uiStore } from '../../canvas/state/canvas-state';
import { deleteSelection, duplicateSelection } from '../../canvas/state/selection';
import { switchUnits } from '../../canvas/state/units';
import { bodyName } from '../../scene/model/body-name';
import { MATTER } from '../../scene/model/unit-systems';
import { countText } from '../../scene/schema/wording';
import { EditorControls } from '../controls/EditorControls';
import { Button, IconButton } from '../kit/Button';
import { REPEATS } from '../kit/controls';
import { usePhoneLayout } from '../kit/media';
import { Popover } from '../kit/Popover';
import { useEditor, useIsRecording } from '../page-context';
import { useUnits } from '../use-units';
import { BodyFields } from './BodyFields';
import { EmitterFields } from './EmitterFields';
import { AddForceMenu, ForceFields } from './ForceFields';
import styles from './Inspector.module.css';
import { JointFields } from './JointFields';
import { PartList } from './PartList';
import { AddSlider, SliderList, useSelectedTargets } from './SliderFields';
import { bodiesSubject, emittersSubject, jointsSubject, settingsSubject } from './subject';
import { useLiveView } from './use-live-view';
import { WorldFields } from './WorldFields';

function UnitsButton(): ReactNode {
  return (
    <Button
      variant="ghost"
      aria-label="px: Matter.js units"
      aria-pressed={useUnits() === MATTER}
      data-tooltip="Show Matter.js units, to copy into a game"
      className={styles.units}
      onClick={switchUnits}
    >
      px
    </Button>
  );
}

function SelectionBar({
  ids,
  loneName = ids[0],
  children,
}: {
  readonly ids: readonly string[];
  readonly loneName?: string;
  readonly children: ReactNode;
}): ReactNode {
  const editor = useEditor();
  const name = ids.length > 1 ? `${countText(ids.length)} selected` : (loneName ?? 'World');
  const trigger = (
    <Button aria-label={`Pick from a list: ${name}`} className={styles.picker}>
      <span>{name}</span>
      {ids.length === 0 && <small>or pick a body</small>}
      <ChevronsUpDown aria-hidden />
    </Button>
  );
  return (
    <div className={styles.bar}>
      <Popover label="Things to pick" trigger={trigger}>
        {(close) => <PartList onPicked={close} />}
      </Popover>
      {children}
      <UnitsButton />
      {ids.length > 0 && (
        <>
          <IconButton
            icon={CopyPlus}
            label="Duplicate"
            {...REPEATS}
            onClick={() => attempt(duplicateSelection(editor))}
          />
          <IconButton
            icon={Trash2}
            label="Delete"
            onClick={() => attempt(deleteSelection(editor))}
          />
          <IconButton
            icon={Globe}
            label="World settings"
            onClick={() => uiStore.setState({ selection: NO_SELECTION })}
          />
        </>
      )}
    </div>
  );
}

/** Every field of what is selected, or of the world while nothing is. */
export function Inspector(): ReactNode {
  const editor = useEditor();
  const view = useLiveView();
  // A phone has no side panel to hold the sliders.
  const phone = usePhoneLayout();
  const units = useUnits();
  const recorded = useIsRecording();
  const selection = useStore(uiStore, (state) => state.selection);
  const bodies = bodiesSubject(editor, view, selection.bodies);
  const joints = jointsSubject(editor, view, selection.joints);
  const emitters = emittersSubject(editor, view, selection.emitters);
  const lone = bodies?.items.length === 1 && bodies.items[0];
  const ids = [bodies, joints, emitters].flatMap(
    (subject) => subject?.items.map(({ id }) => id) ?? [],
  );
  const targets = useSelectedTargets(selection);

  return (
    <div className={styles.inspector}>
      <SelectionBar ids={ids} loneName={lone ? bodyName(lone) : undefined}>
        <AddSlider targets={targets} />
      </SelectionBar>
      {/* The key keeps one thing's typing and refusals from showing under another, or in other units. */}
      <fieldset key={[units.name, ...ids].join()} disabled={recorded} className={styles.fields}>
        {phone && <EditorControls />}
        {ids.length === 0 && <WorldFields of={settingsSubject(editor, view)} />}
        {bodies && (
          <BodyFields
            of={bodies}
            title={bodies.items.length === 1 ? 'Body' : 'Bodies'}
            aside={lone && <AddForceMenu body={lone} view={view} />}
          >
            {lone && <ForceFields body={lone} view={view} />}
          </BodyFields>
        )}
        {joints && <JointFields of={joints} view={view} />}
        {emitters && <EmitterFields of={emitters} />}
        <SliderList targets={ids.length > 0 ? targets : undefined} />
      </fieldset>
    </div>
  );
}
