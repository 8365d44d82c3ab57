import { boundsCentre, boundsOfPoints, boundsOverlap, boundsSize } from '../../../geometry/bounds';
import { shapesOverlap } from '../../../geometry/overlap';
import type { Bounds, Pose, Shape } from '../../../geometry/types';
import { partsIds } from '../../../scene/arranging/parts';
import { bodiesNear, bodyRadii } from '../../../scene/view/near';
import { viewJointPath } from '../../../scene/view/placement';
import { viewCentre, viewPose, type View } from '../../../scene/view/view';
import { drawSelected } from '../../layers/selection';
import { outlineShape } from '../../painting/marks';
import { NO_SELECTION, type Selection } from '../../state/canvas-state';
import { currentSelection, select } from '../../state/selection';
import type { Pointer } from '../../types';
import type { Drag } from '../drag-tool';

function boundsBox(bounds: Bounds): [Shape, Pose] {
  const [width, height] = boundsSize(bounds);
  return [
    { type: 'box', width: Math.max(width, 0.01), height: Math.max(height, 0.01) },
    { position: boundsCentre(bounds), angle: 0 },
  ];
}

/** The bodies and emitters that the rectangle touches, and the joints that lie wholly inside it. */
function partsWithin(view: View, bounds: Bounds): Selection {
  const box = boundsBox(bounds);
  const touches = (shape: Shape, pose: Pose): boolean =>
    shapesOverlap(...box, shape, pose) !== null;
  // A body that is far inside needs no test of its shape.
  const isWellInside = (index: number): boolean => {
    const [x, y] = viewCentre(view, index);
    const room = Math.min(x - bounds.minX, y - bounds.minY, bounds.maxX - x, bounds.maxY - y);
    return room > bodyRadii(view.bodies)[index]!;
  };
  return partsIds({
    bodies: bodiesNear(view, bounds)
      .filter((at) => isWellInside(at) || touches(view.bodies[at]!.shape, viewPose(view, at)))
      .map((at) => view.bodies[at]!),
    joints: view.joints.filter((joint) =>
      viewJointPath(view, joint).every((at) => boundsOverlap(bounds, boundsOfPoints([at]))),
    ),
    emitters: view.emitters.filter(({ body }) => touches(body.shape, body)),
  });
}

/** With Shift, it adds to the selection. */
export function beginMarquee(start: Pointer): Drag {
  const before = currentSelection();
  const kept = start.shift ? before : NO_SELECTION;
  select(kept);
  let bounds = boundsOfPoints([start.point]);
  let caught = NO_SELECTION;
  const joined = (kind: keyof Selection): string[] => [
    ...new Set([...kept[kind], ...caught[kind]]),
  ];
  return {
    cursor: 'default',
    move({ view, point }) {
      bounds = boundsOfPoints([start.point, point]);
      caught = partsWithin(view, bounds);
    },
    drop: () =>
      select({ bodies: joined('bodies'), joints: joined('joints'), emitters: joined('emitters') }),
    cancel: () => select(before),
    draw(paint) {
      drawSelected(paint, caught);
      outlineShape(paint, ...boundsBox(bounds), paint.palette.accent, 1);
      paint.context.fillStyle = `${paint.palette.accent}1a`;
      paint.context.fill();
    },
  };
}
