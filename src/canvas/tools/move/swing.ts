import { shapeBounds } from '../../../geometry/shape';
import type { Vec } from '../../../geometry/types';
import { vecDistance, vecSub } from '../../../geometry/vec';
import {
  swingEdits,
  swingOf,
  swingPulled,
  swingTurned,
  type Swing,
} from '../../../scene/arranging/swing';
import { looseBodiesTied } from '../../../scene/joints/tied';
import type { Body } from '../../../scene/model/types';
import { bodyCentre } from '../../../scene/view/placement';
import { pointerReach } from '../../input/pick';
import { snapAngle } from '../../input/snap';
import { drawGhost } from '../../layers/ghost';
import { drawTagOver } from '../../painting/marks';
import type { Selection } from '../../state/canvas-state';
import type { Pointer } from '../../types';
import { angleText } from '../readouts';
import { beginMove, type Arranging } from './transforms';

/** Clockwise from straight down. */
function bearing(pivot: Vec, point: Vec): number {
  const [x, y] = vecSub(point, pivot);
  return Math.atan2(-x, y);
}

function swungTo(swing: Swing, start: Pointer, pointer: Pointer): Body[] | null {
  const { pivot, bodies } = swing;
  if (!pivot) return swingPulled(start.view, swing, start.point, pointer.point);
  const swept = bearing(pivot, pointer.point) - bearing(pivot, start.point);
  const shortest = Math.atan2(Math.sin(swept), Math.cos(swept));
  const hanging = bearing(pivot, bodyCentre(bodies[0]!));
  return swingTurned(start.view, swing, pivot, snapAngle(hanging + shortest, pointer) - hanging);
}

function readout({ pivot, joints }: Swing, body: Body, { coarse }: Pointer): string {
  const own = joints.filter(({ a, b }) => a === body.id || b === body.id);
  const hasLength = own.some((joint) => 'length' in joint);
  const effect = hasLength ? 'changes the length' : `moves the ${own[0]!.type}`;
  const hint = `${coarse ? '⇧' : 'Shift'} ${effect}`;
  return pivot ? `${angleText(Math.abs(bearing(pivot, bodyCentre(body))))} · ${hint}` : hint;
}

/** What is welded to a body moves with it, unless Shift is held. */
function beginWeldedMove(ids: Selection, start: Pointer): Arranging {
  const welds = start.view.joints.filter(({ type }) => type === 'weld');
  const welded = looseBodiesTied(start.view, welds, ids.bodies).map(({ id }) => id);
  const bodies = [...new Set([...ids.bodies, ...welded])];
  if (bodies.length === 1) return beginMove(ids, start);
  const [alone, together] = [
    beginMove(ids, start, 'anywhere'),
    beginMove({ ...ids, bodies }, start),
  ];
  let drag = together;
  return {
    move(pointer) {
      drag = pointer.shift ? alone : together;
      drag.move(pointer);
    },
    edits: (scene, view) => drag.edits(scene, view),
    draw: (paint) => drag.draw?.(paint),
  };
}

/** Swings a lone body if it hangs by joints. Otherwise, or with Shift, it moves and they follow. */
export function beginSwing(ids: Selection, start: Pointer): Arranging {
  const { view } = start;
  const swing = swingOf(view, ids.bodies[0]!);
  // Held by its pivot, it has no way to turn.
  const byPivot = swing?.pivot && vecDistance(swing.pivot, start.point) < pointerReach(start);
  if (!swing || byPivot) return beginWeldedMove(ids, start);

  const free = beginMove(ids, start, 'anywhere');
  const moving = new Set<string | undefined>(swing.bodies.map((body) => body.id));
  const joints = view.joints.filter(({ a, b }) => moving.has(a) || moving.has(b));
  let bodies = swing.bodies;
  let freed = false;
  return {
    move(pointer) {
      freed = pointer.shift;
      if (freed) free.move(pointer);
      else bodies = swungTo(swing, start, pointer) ?? bodies;
    },
    edits(scene, now) {
      if (freed) return free.edits(scene, now);
      return swingEdits(now, bodies === swing.bodies ? [] : bodies);
    },
    draw(paint) {
      if (freed) return free.draw?.(paint);
      const body = bodies[0]!;
      drawGhost(paint, { bodies, joints });
      drawTagOver(paint, readout(swing, body, start), shapeBounds(body.shape, body));
    },
  };
}
