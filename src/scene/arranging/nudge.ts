import type { Vec } from '../../geometry/types';
import type { Scene } from '../model/types';
import type { Edit } from '../run/commands';
import type { View } from '../view/view';
import { type PartIds, partsCount } from './parts';
import { startTransformEdits } from './start-transform';
import { swingByEdits } from './swing';
import { STILL, transformEdits } from './transform';

/** Shifts the parts, in the running world and in the start. A lone body that hangs swings instead. */
export function nudgeEdits(
  scene: Scene,
  view: View,
  ids: PartIds,
  shift: Vec,
): { edits: Edit[]; start: Edit[] } {
  const [lone] = partsCount(ids) === 1 ? ids.bodies : [];
  const swung = lone === undefined ? null : swingByEdits(view, lone, shift);
  const transform = { ...STILL, shift };
  return (
    swung ?? {
      edits: transformEdits(view, ids, transform),
      start: startTransformEdits(scene, view, ids, transform),
    }
  );
}
