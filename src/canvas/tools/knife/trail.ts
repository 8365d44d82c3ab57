import type { Vec } from '../../../geometry/types';
import { vecAdd, vecPerp, vecScale, vecSub, vecUnit } from '../../../geometry/vec';
import { traceLine } from '../../painting/trace';
import type { Paint } from '../../types';

const TRAIL_MS = 260;
/** CSS px, at the blade. The trail thins to nothing as it ages. */
const HALF_WIDTH = 3.5;

export interface Trail {
  begin(point: Vec): void;
  extend(point: Vec): void;
  draw(paint: Paint): void;
}

export function createTrail(): Trail {
  let marks: { readonly point: Vec; readonly at: number }[] = [];
  return {
    begin(point) {
      marks = [{ point, at: performance.now() }];
    },
    extend(point) {
      marks.push({ point, at: performance.now() });
    },
    draw({ context, now, palette, pixel, animate }) {
      // One spent mark stays, as the tail's tip.
      marks = marks.filter((mark, index) => now - (marks[index + 1] ?? mark).at < TRAIL_MS);
      if (marks.length < 2) return;
      const edge = (sign: number): Vec[] =>
        marks.map(({ point, at }, index) => {
          const before = marks[index - 1]?.point ?? point;
          const after = marks[index + 1]?.point ?? point;
          const life = index === 0 ? 0 : 1 - Math.max(0, now - at) / TRAIL_MS;
          const across = vecPerp(vecUnit(vecSub(after, before)));
          return vecAdd(point, vecScale(across, sign * HALF_WIDTH * pixel * life));
        });
      context.beginPath();
      traceLine(context, [...edge(1), ...edge(-1).reverse()]);
      context.fillStyle = palette.accent;
      context.fill();
      animate();
    },
  };
}
