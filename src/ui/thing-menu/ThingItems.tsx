import { Anchor, Cog, CopyPlus, Layers2, SlidersHorizontal, Trash2, Video, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { followedBody } from '../../canvas/camera/followed';
import type { Part } from '../../canvas/input/pick';
import { type Selection, showPanel } from '../../canvas/state/canvas-state';
import { removeForce } from '../../canvas/state/forces';
import { deleteSelection, duplicateSelection, select } from '../../canvas/state/selection';
import { MATERIAL_NAMES, materialOf, MATERIALS } from '../../scene/model/materials';
import type { Body, BodyTemplate, Joint } from '../../scene/model/types';
import { countText } from '../../scene/schema/wording';
import type { View } from '../../scene/view/view';
import { AddForceItems } from '../inspector/AddForceItems';
import {
  bodiesSubject,
  emittersSubject,
  jointsSubject,
  partOf,
  sharedValue,
  someOf,
  type Subject,
} from '../inspector/subject';
import { type Driven, switchMotor } from '../inspector/switch-motor';
import { useLiveView } from '../inspector/use-live-view';
import { MenuItem, MenuSeparator } from '../kit/Menu';
import { follow } from '../overlays/follow';
import { useEditor, useLive } from '../page-context';
import { keysText } from '../shell/keys';
import styles from './ThingMenu.module.css';

function MaterialItems({ of }: { readonly of: Subject<BodyTemplate> }): ReactNode {
  const material = sharedValue(of, materialOf);
  return (
    <>
      <MenuSeparator />
      <div role="group" aria-label="Material" className={styles.materials}>
        {MATERIAL_NAMES.map((name) => (
          <MenuItem
            key={name}
            radio
            checked={name === material}
            onSelect={() => attempt(of.update('material', () => MATERIALS[name]))}
          >
            {name}
          </MenuItem>
        ))}
      </div>
    </>
  );
}

function StaticItem({ of }: { readonly of: Subject<BodyTemplate> }): ReactNode {
  const on = of.items.every((body) => body.static);
  return (
    <MenuItem
      icon={Anchor}
      closes
      checked={on}
      onSelect={() => attempt(of.update('static', () => ({ static: !on })))}
    >
      Static
    </MenuItem>
  );
}

function isDriven(joint: Joint): joint is Driven {
  return joint.type === 'pin' || joint.type === 'slider';
}

function MotorItem({ of }: { readonly of: Subject<Driven> }): ReactNode {
  const editor = useEditor();
  const on = of.items.every(({ motor }) => motor);
  return (
    <MenuItem icon={Cog} closes checked={on} onSelect={() => attempt(switchMotor(editor, of, !on))}>
      Motor
    </MenuItem>
  );
}

function FollowItem({ id }: { readonly id: string }): ReactNode {
  const editor = useEditor();
  const on = useLive(({ view }) => {
    const followed = view.settings.overlays.follow;
    return followed !== undefined && followedBody(view, followed) === id;
  });
  return (
    <MenuItem icon={Video} closes checked={on} onSelect={() => follow(editor, on ? undefined : id)}>
      Follow
    </MenuItem>
  );
}

/** A body with more forces than this has them removed in the inspector. */
const MOST_REMOVALS = 3;

function ForceItems({ body, view }: { readonly body: Body; readonly view: View }): ReactNode {
  const editor = useEditor();
  const forces = view.forces.filter((force) => force.body === body.id);
  return (
    <>
      <MenuSeparator />
      <AddForceItems body={body} view={view} />
      {forces.slice(0, MOST_REMOVALS).map((force) => (
        <MenuItem key={force.id} icon={X} onSelect={() => attempt(removeForce(editor, force))}>
          Remove {force.id}
        </MenuItem>
      ))}
    </>
  );
}

interface ThingItemsProps {
  readonly selection: Selection;
  /** All that lay under the press. */
  readonly pressed: readonly Part[];
}

export function ThingItems({ selection, pressed }: ThingItemsProps): ReactNode {
  const editor = useEditor();
  const view = useLiveView();
  const bodies = bodiesSubject(editor, view, selection.bodies);
  const joints = jointsSubject(editor, view, selection.joints);
  const emitters = emittersSubject(editor, view, selection.emitters);
  const driven = joints && someOf(joints, isDriven);
  const made = bodies ?? (emitters && partOf(emitters, 'body'));
  const ids = [...selection.bodies, ...selection.joints, ...selection.emitters];
  const others = pressed.filter(({ id }) => !ids.includes(id));
  return (
    <>
      <p aria-hidden className={styles.name}>
        {ids.length > 1 ? `${countText(ids.length)} selected` : ids[0]}
      </p>
      <MenuItem icon={SlidersHorizontal} onSelect={() => showPanel('body')}>
        Inspect
      </MenuItem>
      {driven && <MotorItem of={driven} />}
      {bodies && <StaticItem of={bodies} />}
      {bodies?.items.length === 1 && <FollowItem id={bodies.items[0]!.id} />}
      {bodies?.items.length === 1 && <ForceItems body={bodies.items[0]!} view={view} />}
      {made && <MaterialItems of={made} />}
      <MenuSeparator />
      {made && (
        <MenuItem
          icon={CopyPlus}
          shortcut={keysText('Mod+D')}
          onSelect={() => attempt(duplicateSelection(editor))}
        >
          Duplicate
        </MenuItem>
      )}
      <MenuItem icon={Trash2} danger onSelect={() => attempt(deleteSelection(editor))}>
        Delete
      </MenuItem>
      {others.length > 0 && <MenuSeparator />}
      {others.map((part) => (
        <MenuItem
          key={part.id}
          icon={Layers2}
          closes={false}
          onSelect={() => select({ [part.kind]: [part.id] })}
        >
          Also here: {part.id}
        </MenuItem>
      ))}
    </>
  );
}
