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

function shiftHint({ bodies, joints }: Swing, { coarse }: Pointer): string {
  const own = joints.filter(({ a, b }) => a === bodies[0]!.id || b === bodies[0]!.id);
  const hasLength = own.some((joint) => 'length' in joint);
  const effect = hasLength ? 'changes the length' : `moves the ${own[0]!.type}`;
  return `${coarse ? '⇧' : 'Shift'} ${effect}`;
}

/** Moves the bodies as far as their joints allow, and changes no joint. */
export function beginSwingOnly(swing: Swing, start: Pointer, hint?: string): Arranging {
  const { pivot } = swing;
  const moving = new Set<string | undefined>(swing.bodies.map((body) => body.id));
  const joints = start.view.joints.filter(({ a, b }) => moving.has(a) || moving.has(b));
  let bodies = swing.bodies;
  return {
    move(pointer) {
      bodies = swungTo(swing, start, pointer) ?? bodies;
    },
    edits: (_scene, now) => swingEdits(now, bodies === swing.bodies ? [] : bodies),
    draw(paint) {
      const body = bodies[0]!;
      const angle = pivot && angleText(Math.abs(bearing(pivot, bodyCentre(body))));
      const readout = [angle, hint].filter(Boolean).join(' · ');
      drawGhost(paint, { bodies, joints });
      if (readout) drawTagOver(paint, readout, shapeBounds(body.shape, body));
    },
  };
}

/** One drag, or the other while Shift is held. */
function switchedByShift(plain: Arranging, shifted: Arranging): Arranging {
  let drag = plain;
  return {
    move(pointer) {
      drag = pointer.shift ? shifted : plain;
      drag.move(pointer);
    },
    edits: (scene, view) => drag.edits(scene, view),
    draw: (paint) => drag.draw?.(paint),
  };
}

/** What is welded to a body moves with it, unless Shift is held. */
function beginWeldedMove(ids: Selection, start: Pointer): Arranging {
  const welds = start.view.joints.filter(({ type }) => type === 'weld');
  const welded = looseBodiesTied(start.view, welds, ids.bodies).map(({ id }) => id);
  const bodies = [...new Set([...ids.bodies, ...welded])];
  if (bodies.length === 1) return beginMove(ids, start);
  return switchedByShift(beginMove({ ...ids, bodies }, start), beginMove(ids, start, 'anywhere'));
}

/** Swings a lone body if it hangs by joints. Otherwise, or with Shift, it moves and they follow. */
export function beginSwing(ids: Selection, start: Pointer): Arranging {
  const { view } = start;
  const swing = swingOf(view, ids.bodies[0]!);
  // Held by its pivot, it has no way to turn.
  const byPivot = swing?.pivot && vecDistance(swing.pivot, start.point) < pointerReach(start);
  if (!swing || byPivot) return beginWeldedMove(ids, start);
  const held = beginSwingOnly(swing, start, shiftHint(swing, start));
  return switchedByShift(held, beginMove(ids, start, 'anywhere'));
}
