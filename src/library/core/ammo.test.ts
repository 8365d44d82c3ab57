import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { trackManifolds } from '../testing/ammo-adapter';
import { createAmmoWorld } from '../../contacts/testing/ammo-world';
import type { EndEvent, Identified, StartEvent } from '../core';

const GRAVITY = 10;
const DROP = 5;
const SUBSTEPS = 4;

/** A box falls flat on a floor. In metres, with y up. */
async function createWorld() {
  const { Ammo, world, dispatcher } = await createAmmoWorld();
  world.setGravity(new Ammo.btVector3(0, -GRAVITY, 0));

  const bodies = [
    { shape: new Ammo.btBoxShape(new Ammo.btVector3(10, 1, 10)), mass: 0, y: -1, restitution: 1 },
    {
      shape: new Ammo.btBoxShape(new Ammo.btVector3(1, 1, 1)),
      mass: 1,
      y: DROP + 1,
      restitution: 0.5,
    },
  ];
  const [, box] = bodies.map(({ shape, mass, y, restitution }, slot) => {
    const pose = new Ammo.btTransform(
      new Ammo.btQuaternion(0, 0, 0, 1),
      new Ammo.btVector3(0, y, 0),
    );
    const motion = new Ammo.btDefaultMotionState(pose);
    const body = new Ammo.btRigidBody(
      new Ammo.btRigidBodyConstructionInfo(mass, motion, shape, new Ammo.btVector3(0, 0, 0)),
    );
    body.setRestitution(restitution);
    body.setUserIndex(slot);
    world.addRigidBody(body);
    return body;
  });
  return { world, dispatcher, box: box! };
}

test("the tracker sees a drop, a bounce and a rest in an ammo.js world's manifolds", async () => {
  const { world, dispatcher, box } = await createWorld();
  const { tracker, afterSubstep } = trackManifolds(dispatcher);
  const events: (StartEvent<Identified, unknown> | EndEvent<Identified, unknown>)[] = [];
  let rebound = 0;
  for (let step = 1; step <= 600; step++) {
    for (let substep = 0; substep < SUBSTEPS; substep++) {
      world.stepSimulation(1 / 60 / SUBSTEPS, 0);
      events.push(...afterSubstep(step));
      rebound = Math.max(rebound, box.getLinearVelocity().y());
    }
  }

  const [landing, bounce, secondLanding] = events;
  const fallSteps = 60 * Math.sqrt((2 * DROP) / GRAVITY);
  expect(landing).toMatchObject({ phase: 'start', a: { id: 0 }, b: { id: 1 } });
  expect(Math.abs(landing!.step - fallSteps)).toBeLessThanOrEqual(1);
  expect(bounce!.step - landing!.step).toBeLessThanOrEqual(1);
  expect(
    Math.abs(secondLanding!.step - bounce!.step - (60 * 2 * rebound) / GRAVITY),
  ).toBeLessThanOrEqual(2);
  expect(events.map(({ phase }) => phase).join(' ')).toMatch(/^(start end )+start$/);
  expect(events.at(-1)!.step).toBeLessThan(300);
  expect(tracker.size).toBe(1);
});

test('the manual shows the adapter that is tested here', () => {
  const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
  const adapter = read('../testing/ammo-adapter.ts');
  expect(read('../../../docs/library.md')).toContain(adapter.replace('../core', 'bitslice/core'));
});
