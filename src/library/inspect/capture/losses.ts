import type { WorldSettings } from '../../../scene/model/types';
import { readComposites } from '../../matter/read-world';
import { USUAL_DELTA } from '../read/body';
import type { GameBody, GameEngine, GameMatter, Warn } from '../read/game';
import { readDelta } from '../read/world';
import { HOOKED } from '../record/hook';

// What a game does that no scene can.

const STEP_EVENT = /Update|Solve|collision/;

export function warnOfEngine(
  Matter: GameMatter,
  engine: GameEngine,
  { substeps }: WorldSettings,
  warn: Warn,
): void {
  for (const [name, listeners] of Object.entries(engine.events ?? {})) {
    if (STEP_EVENT.test(name) && listeners?.some((one) => !HOOKED.has(one as object)))
      warn("The game's own code is left out, such as its listeners", name);
  }
  for (const name of Matter.used ?? []) warn('Plugins are left out', name);
  if (engine.enableSleeping) warn('Sleeping is left out, so no body falls asleep');
  if (/^0\.1\d\./.test(`${Matter.version}`))
    warn(`The scene runs on Matter 0.20, which solves a little differently from ${Matter.version}`);
  const { timeScale } = engine.timing;
  if (timeScale !== 1) warn(`The scene runs at full speed, and not at a timeScale of ${timeScale}`);
  const [delta, ours] = [readDelta(engine), USUAL_DELTA / substeps];
  if (Math.abs(delta / ours - 1) > 0.001)
    warn(
      `The game's last update took ${delta.toFixed(2)} ms, and the scene's take ${ours.toFixed(2)} ms`,
    );
  for (const composite of readComposites(engine.world) as Partial<GameBody>[]) {
    if (composite.wrapBounds || composite.plugin?.wrap)
      warn('Wrapping is left out', composite.label);
  }
}

export function warnOfBody(body: GameBody, gravityX: number, warn: (what: string) => void): void {
  const { plugin, position, positionPrev, gravityScale } = body;
  if (body.wrapBounds || plugin?.wrap) warn('Wrapping is left out');
  if (body.attractors?.length || plugin?.attractors?.length) warn('Attractors are left out');
  if (body.isStatic) {
    if (
      position.x !== positionPrev.x ||
      position.y !== positionPrev.y ||
      body.angle !== body.anglePrev
    )
      warn("A static body's velocity is left out");
    return;
  }
  if (body.isSleeping) warn('A sleeping body is woken');
  if (body.timeScale !== 1) warn("A body's own timeScale is left out");
  if (gravityX && gravityScale && gravityScale.x !== gravityScale.y)
    warn("A gravityScale's y is taken for its x too");
}
