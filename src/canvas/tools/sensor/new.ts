import { edit } from '../../../editor/commands/edit';
import { shapesOverlap } from '../../../geometry/overlap';
import { poseUnapply } from '../../../geometry/pose';
import type { Vec } from '../../../geometry/types';
import { freeId, takenIds } from '../../../scene/model/ids';
import type { Body } from '../../../scene/model/types';
import { pickPart, pointerReach, collidersAt } from '../../input/pick';
import { snapPoint } from '../../input/snap';
import { drawGhost } from '../../layers/ghost';
import { optionsStore } from '../../state/options';
import { addParts, currentSelection, select } from '../../state/selection';
import type { Pointer } from '../../types';
import type { Drag } from '../drag-tool';
import { newBody } from '../new-body';
import { drawSize } from '../readouts';
import { sketchAt, sketchBox, sketchCircle } from '../sketch';
import { drawSensorGhost, type Mounted } from './mounted';
import { findOwner, sensorsEdit, type Owner } from './owner';

/** On the body or emitter where the drag began, or a selected one that it overlaps. Else a zone of its own. */
export function beginNew(start: Pointer, activate: (id: string) => void): Drag {
  const sketch = optionsStore.getState().sensorShape === 'box' ? sketchBox : sketchCircle;
  const { editor, view, point, pixel } = start;
  const owners = (ids: readonly string[]): Owner[] =>
    ids.flatMap((id) => findOwner(view, id) ?? []);
  const { bodies, emitters } = currentSelection();
  const selected = owners([...bodies, ...emitters]);
  const part = pickPart(start);
  const under = owners(
    part?.kind === 'emitters'
      ? [part.id]
      : collidersAt(view, point, pointerReach(start)).map(({ owner }) => owner),
  );
  const pressed = under.find((body) => !body.sensor);
  const { shape, position } = sketchAt(sketch, snapPoint(point, start), pixel);
  let zone: Body = { ...newBody(view, 'zone', shape, position), static: true, sensor: true };
  let end: Pointer | null = null;

  function mounted(): Mounted | undefined {
    const touches = (body: Owner): boolean =>
      !body.sensor && !!shapesOverlap(body.shape, body, zone.shape, zone);
    const owner = pressed && !pressed.static ? pressed : (selected.find(touches) ?? pressed);
    if (!owner) return undefined;
    const local = (at: Vec): Vec => snapPoint(poseUnapply(owner, at), start);
    const drawn = end
      ? sketch(local(point), local(end.point), end)
      : sketchAt(sketch, local(point), pixel);
    const sensor = {
      id: `${owner.id} sensor`,
      shape: drawn.shape,
      offset: drawn.position,
      filter: zone.filter,
    };
    return { owner, sensor };
  }

  function add(): Promise<void> {
    const target = mounted();
    if (!target) return addParts(editor, 'new sensor', () => ({ bodies: [zone] }));
    const { owner, sensor } = target;
    select({ [owner.kind]: [owner.id] });
    return edit(editor, 'new sensor', (scene, now) => {
      const id = freeId(sensor.id, takenIds(scene, now));
      activate(id);
      const sensors = [...(findOwner(now, owner.id) ?? owner).sensors, { ...sensor, id }];
      return [sensorsEdit(now, owner.id, sensors)];
    });
  }

  return {
    move(pointer) {
      end = pointer;
      zone = { ...zone, ...sketch(position, snapPoint(pointer.point, pointer), pointer) };
    },
    drop: add,
    click: add,
    draw(paint) {
      const target = mounted();
      if (target) return drawSensorGhost(paint, target);
      drawGhost(paint, { bodies: [zone] });
      drawSize(paint, zone.shape, zone);
    },
  };
}
