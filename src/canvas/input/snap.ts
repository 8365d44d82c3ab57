import type { Vec } from '../../geometry/types';
import { optionsStore } from '../state/options';
import type { Pointer, Stage } from '../types';

/** px. The finest is a tenth of a metre. */
const GRID_STEPS = [10, 50, 100, 500, 1000, 5000];
/** CSS px. Lines closer than this are neither seen nor felt. */
const CLOSEST_LINES = 6;
const ANGLE_STEP = Math.PI / 12;

export function gridStep({ pixel }: Pick<Stage, 'pixel'>): number {
  return GRID_STEPS.find((step) => step / pixel >= CLOSEST_LINES) ?? 10_000;
}

/** To the grid if snapping is on. Otherwise to what the zoom can show, so that files stay tidy. */
export function snapLength(length: number, stage: Pick<Stage, 'pixel'>): number {
  const parts = stage.pixel > 0.4 ? 1 : 10;
  const step = optionsStore.getState().snap ? gridStep(stage) : 1 / parts;
  // Adding 0 turns -0 into 0.
  return Math.round(Math.round(length / step) * step * parts) / parts + 0;
}

export function snapPoint([x, y]: Vec, stage: Pick<Stage, 'pixel'>): Vec {
  return [snapLength(x, stage), snapLength(y, stage)];
}

/** To 15° with Shift or snapping, else to a tenth of a degree. */
export function snapAngle(angle: number, { shift }: Pointer): number {
  const step = shift || optionsStore.getState().snap ? ANGLE_STEP : Math.PI / 1800;
  return Math.round(angle / step) * step + 0;
}

/** With Shift, the nearest multiple of 15° from `from`. */
export function snapDirection(from: Vec, pointer: Pointer): Vec {
  if (!pointer.shift) return snapPoint(pointer.point, pointer);
  const [dx, dy] = [pointer.point[0] - from[0], pointer.point[1] - from[1]];
  const angle = snapAngle(Math.atan2(dy, dx), pointer);
  const length = snapLength(Math.hypot(dx, dy), pointer);
  const along = (share: number): number => Math.round(length * share * 1000) / 1000;
  return [from[0] + along(Math.cos(angle)), from[1] + along(Math.sin(angle))];
}
