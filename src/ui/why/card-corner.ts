import { toScreen } from '../../canvas/camera/camera';
import type { WhyQuestion } from '../../canvas/state/canvas-state';
import { boundsCentre } from '../../geometry/bounds';
import { shapeBounds } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { findCollider } from '../../scene/view/colliders';
import type { View } from '../../scene/view/view';

/** In order of preference. */
const CORNERS = ['top right', 'top left', 'bottom right', 'bottom left'] as const;

function pointsAskedAbout(view: View, { of, a, b }: WhyQuestion): Vec[] {
  const ids =
    of === 'colliders'
      ? [a, b]
      : view.bodies.filter(({ filter }) => filter === a || filter === b).map(({ id }) => id);
  const things = ids.flatMap((id) => findCollider(view, id) ?? []);
  return things.map(({ shape, pose }) => toScreen(boundsCentre(shapeBounds(shape, pose))));
}

/** Moves the card to the corner where it hides the fewest of the things that it is about. */
export function placeCard(card: HTMLElement, view: View, question: WhyQuestion): void {
  const points = pointsAskedAbout(view, question);
  const hidden = CORNERS.map((corner) => {
    card.dataset.corner = corner;
    const { left, right, top, bottom } = card.getBoundingClientRect();
    return points.filter(([x, y]) => x > left && x < right && y > top && y < bottom).length;
  });
  card.dataset.corner = CORNERS[hidden.indexOf(Math.min(...hidden))];
}
