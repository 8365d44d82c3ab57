import { shapeProperties } from '../../geometry/shape';
import { ancestorIn } from '../../scene/cutting/pieces';
import type { View } from '../../scene/view/view';

/** The piece of `whole`, one cut down, that a body is or was cut from. */
function pieceOf(whole: string, id: string): string | undefined {
  const number = id.startsWith(whole) && /^(\.\d+)(\.\d+)*$/.exec(id.slice(whole.length))?.[1];
  return number ? whole + number : undefined;
}

/**
 * The body that stands for `id` now, if any. Cut by cut, that is the piece with the most motors and
 * then the largest, so that cutting it again never sends the camera back to a piece left behind.
 */
export function followedBody(view: View, id: string): string | undefined {
  // Before the cut, a piece is its whole.
  const whole = ancestorIn(view.indexOf, id);
  if (whole !== undefined) return whole;
  const pieces = new Map<string | undefined, { motors: number; area: number }>();
  for (const body of view.bodies) {
    const piece = pieceOf(id, body.id);
    if (!piece) continue;
    const area = (pieces.get(piece)?.area ?? 0) + shapeProperties(body.shape).area;
    pieces.set(piece, { motors: 0, area });
  }
  for (const joint of view.joints) {
    for (const end of 'motor' in joint ? [joint.a, joint.b ?? ''] : []) {
      const piece = pieces.get(pieceOf(id, end));
      if (piece) piece.motors++;
    }
  }
  const [best] = [...pieces].sort(([, a], [, b]) => b.motors - a.motors || b.area - a.area);
  return best && followedBody(view, best[0]!);
}
