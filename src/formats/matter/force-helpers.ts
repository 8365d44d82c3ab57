// An exported module's pushes and scatter. See helpers.ts. What is only declared here is exported
// as text from the other helper files, or from sim/forces/.
import type { Vec } from '../../geometry/types';
import type { Push } from '../../scene/model/forces';
import type { Scatter } from '../../scene/model/types';
import type { AddOptions } from './helpers';

type Body = Matter.Body;
type PushSettings = Omit<Push, 'id' | 'type' | 'body' | 'anchor'>;

declare function actingTime(push: PushSettings, time: number, seconds: number): number;
declare function noise(text: string): number;
declare function isPresent(body: Body): boolean;
declare const heldKeys: Set<string>;
declare const { keyedDrive }: typeof import('../../scene/run/keys');
declare const { PIXELS_PER_METRE }: typeof import('../../scene/model/units');
declare const { vecAdd, vecCross, vecRotate, vecScale }: typeof import('../../geometry/vec');

declare const { Body }: typeof import('matter-js');
declare const SUBSTEPS: number;

const pushes: (PushSettings & { body: Body; anchor: Vec })[] = [];
let stepsTaken = 0;

export function countStep(): void {
  stepsTaken++;
}

// In N, N·m and s. `anchor` is measured from the centre of mass, and `local` turns the force too.
export function addPush(body: Body, anchor: Vec, settings: PushSettings): void {
  pushes.push({ ...settings, body, anchor });
}

// Gives each body the impulse of its pushes over one substep.
export function applyPushes(substep: number): void {
  const rate = 60 * SUBSTEPS;
  for (const push of pushes) {
    const { body, anchor, force, torque, local, keys } = push;
    const drive = keys ? keyedDrive(keys, [...heldKeys]) : 1;
    const seconds = drive * actingTime(push, (stepsTaken * SUBSTEPS + substep) / rate, 1 / rate);
    if (seconds === 0 || body.isStatic || !isPresent(body)) continue;
    const scale = seconds * PIXELS_PER_METRE;
    const impulse = vecScale(local ? vecRotate(force, body.angle) : force, scale);
    const twist =
      vecCross(vecRotate(anchor, body.angle), impulse) + torque * scale * PIXELS_PER_METRE;
    const { x, y } = Body.getVelocity(body);
    const [gainX, gainY] = vecScale(impulse, 1 / (body.mass * 60));
    Body.setVelocity(body, { x: x + gainX, y: y + gainY });
    Body.setAngularVelocity(body, Body.getAngularVelocity(body) + twist / (body.inertia * 60));
  }
}

// The options of the copy that the emitter `name` makes in this step. One seed gives one run.
export function scatterCopy(name: string, scatter: Scatter, options: AddOptions): AddOptions {
  const { at, angle = 0, velocity = [0, 0] } = options;
  const step = stepsTaken + (scatter.elapsed ?? 0);
  const draw = (what: string) => noise([scatter.seed, step, what, name].join(' '));
  const turn = Math.min(scatter.angle, Math.PI) * draw('angle');
  return {
    ...options,
    at: vecAdd(at, vecScale([draw('x'), draw('y')], scatter.position)),
    angle: angle + turn,
    velocity: vecScale(vecRotate(velocity, turn), 1 + scatter.speed * draw('speed')),
  };
}
