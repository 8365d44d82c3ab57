import { capture, inspect } from '../../src/library/inspect';
import type { Sandbox } from '../../src/library/node';
import type { RunningExample } from './load';

// Each function gives, in px, the furthest that any body is from its twin at any step.

const SECOND = 60;

/** px. About what a coordinate's last digit is worth. */
const NUDGE = 1e-13;

type Places = Map<string, readonly [x: number, y: number]>;

function placesIn({ Matter, engine }: RunningExample): Places {
  const bodies = Matter.Composite.allBodies(engine.world);
  return new Map(bodies.map(({ id, position }) => [`${id}`, [position.x, position.y]]));
}

async function placesShown(sandbox: Sandbox): Promise<Places> {
  const { bodies } = await sandbox.state();
  return new Map(bodies.map(({ id, position }) => [id, position]));
}

/** A body with no twin is infinitely far from it. */
function gapBetween(places: Places, twins: Places): number {
  let most = places.size === twins.size ? 0 : Infinity;
  for (const [id, [x, y]] of places) {
    const [twinX, twinY] = twins.get(id) ?? [Infinity, Infinity];
    most = Math.max(most, Math.hypot(x - twinX, y - twinY));
  }
  return most;
}

/** Over a second of the game and of its capture. */
export async function captureGap(game: RunningExample, sandbox: Sandbox): Promise<number> {
  await sandbox.open(JSON.stringify(capture(game.Matter, game.engine).scene));
  let most = 0;
  for (let frame = 0; frame < SECOND; frame++) {
    game.frame();
    await sandbox.step(1);
    most = Math.max(most, gapBetween(placesIn(game), await placesShown(sandbox)));
  }
  return most;
}

/** Over a second of the game and of a copy whose moving bodies have been nudged. */
export function nudgeGap(game: RunningExample, twin: RunningExample): number {
  const { Body, Composite } = twin.Matter;
  Composite.allBodies(twin.engine.world).forEach((body, at) => {
    if (!body.isStatic) Body.translate(body, { x: NUDGE * Math.cos(at), y: NUDGE * Math.sin(at) });
  });
  let most = 0;
  for (let frame = 0; frame < SECOND; frame++) {
    game.frame();
    twin.frame();
    most = Math.max(most, gapBetween(placesIn(game), placesIn(twin)));
  }
  return most;
}

/** Over three seconds of the game, and of its recording once that has been through a file. */
export async function recordingGap(game: RunningExample, sandbox: Sandbox): Promise<number> {
  const inspector = inspect(game.Matter, game.engine);
  const updates: Places[] = [];
  game.Matter.Events.on(game.engine, 'afterUpdate', () => updates.push(placesIn(game)));
  for (let frame = 0; frame < 3 * SECOND; frame++) game.frame();
  await sandbox.open(inspector.recording());
  let most = 0;
  for (const [at, places] of updates.entries()) {
    await sandbox.seek(at + 1);
    most = Math.max(most, gapBetween(places, await placesShown(sandbox)));
  }
  return most;
}
