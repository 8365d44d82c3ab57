import { widenTo } from '../../canvas/camera/camera';
import { sweptBounds } from '../../canvas/camera/sweep';
import { beginSlide, type Slide } from '../../editor/actions/slide';
import type { Editor } from '../../editor/editor';
import { shapeBounds } from '../../geometry/shape';
import type { Bounds } from '../../geometry/types';
import type { Control } from '../../scene/model/player';
import type { Scene } from '../../scene/model/types';

function rooms(scene: Scene): Bounds[] {
  return [...scene.bodies.map((body) => shapeBounds(body.shape, body)), ...sweptBounds(scene)];
}

/** Only what has changed, since the author may have left the rest out of view on purpose. */
function newRooms(before: Scene, scene: Scene): Bounds[] {
  const key = (room: Bounds): string => Object.values(room).map(Math.round).join();
  const old = new Set(rooms(before).map(key));
  return rooms(scene).filter((room) => !old.has(key(room)));
}

/** A slider's drag, during which the camera backs away from whatever it would put out of sight. */
export function slideInView(editor: Editor, control: Control): Slide {
  const slide = beginSlide(editor, control);
  const stop = editor.work.subscribe(({ workId, scene }, before) => {
    const isEdited = workId === before.workId && scene !== before.scene;
    if (isEdited && scene.overlays.follow === undefined) widenTo(newRooms(before.scene, scene));
  });
  return { move: (value) => slide.move(value), end: () => slide.end().finally(stop) };
}
