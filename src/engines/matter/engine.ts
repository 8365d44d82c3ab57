import Matter from 'matter-js';
import type { Impact } from '../../contacts/types';
import { INERTIA_SCALE } from '../../scene/model/matter-values';
import type { WorldSettings } from '../../scene/model/types';
import type { Engine, EngineSnapshot } from '../engine';
import { readBodyMotion, setBodyVelocity } from './body';
import { closingSpeed, collisionImpact } from './impact';
import { restoreWorld, savedBytes, saveWorld, type SavedWorld } from './snapshot';
import { warmWorld } from './warm-start';
import { MatterWorld, NO_SLOT, slotOf } from './world';

const NO_PATH = [] as const;

/** Apart from `engineOf`, so that a snapshot does not keep the world that it came from alive. */
function snapshotOf(saved: SavedWorld): EngineSnapshot {
  return { bytes: savedBytes(saved), restore: () => engineOf(restoreWorld(saved)) };
}

function engineOf(world: MatterWorld): Engine {
  // This event is the one moment at which a new pair is known and has not yet been pushed apart.
  const closingSpeeds = new Map<Matter.Collision, number>();
  Matter.Events.on(world.engine, 'collisionStart', ({ pairs }) => {
    for (const { collision } of pairs) closingSpeeds.set(collision, closingSpeed(collision));
  });

  let visited: Matter.Collision;
  const describe = (): Impact => collisionImpact(visited, closingSpeeds.get(visited) ?? 0);

  return {
    passes: 1,
    inertiaScale(slot) {
      const { body, definition } = world.bodies.get(slot)!;
      if (body.inverseInertia === 0) return Infinity;
      return definition.matter?.inertiaScale ?? INERTIA_SCALE;
    },
    addBody: (slot, body, motion) => world.addBody(slot, body, motion),
    removeBody: (slot) => world.removeBody(slot),
    setFilter: (slot, filter) => world.setFilter(slot, filter),
    addJoint: (id, joint) => world.addJoint(id, joint),
    removeJoint: (id) => world.removeJoint(id),
    setDrive(id, drive) {
      world.links.get(id)!.drive = drive;
    },
    setApart: (pairs) => world.setApart(pairs),
    setGravity: (gravity) => world.setGravity(gravity),
    warmStart: (start, slots) => warmWorld(world, start, slots),
    setVelocity: (slot, vx, vy, spin) => setBodyVelocity(world.body(slot), vx, vy, spin),
    moveBody: (slot, to) => void world.moves.set(slot, to),
    readMotion: (slot, into) => readBodyMotion(world.body(slot), into),
    substep() {
      if (closingSpeeds.size > 0) closingSpeeds.clear();
      world.update();
    },
    // Its bodies jump from pose to pose, so they can miss a thin sensor, as they would in a game.
    pathOf: () => NO_PATH,
    forEachTouch(visit) {
      let place = 0;
      for (const { collision, isSensor } of world.pairs) {
        const a = slotOf(collision.parentA);
        const b = slotOf(collision.parentB);
        visited = collision;
        if (!isSensor && a !== NO_SLOT && b !== NO_SLOT) visit(a, b, describe, place++);
      }
    },
    save: () => snapshotOf(saveWorld(world)),
  };
}

export function createMatterEngine({ gravity, substeps, matter }: WorldSettings): Engine {
  const world = new MatterWorld(substeps, matter);
  world.setGravity(gravity);
  return engineOf(world);
}
