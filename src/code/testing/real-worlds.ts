import RAPIER from '@dimforge/rapier2d-compat';
import type AmmoTypes from 'ammojs-typed';
import Box2DFactory from 'box2d3-wasm';
import Matter from 'matter-js';
import * as planck from 'planck';
import { createAmmoWorld } from '../../contacts/testing/ammo-world';
import type { FilterBits } from '../../filters/types';

// Each function puts two overlapping balls in a real world, steps it, and says whether they touch.

export function touchInMatter(a: Matter.ICollisionFilter, b: Matter.ICollisionFilter): boolean {
  const engine = Matter.Engine.create();
  const balls = [a, b].map((collisionFilter, i) =>
    Matter.Bodies.circle(i * 10, 0, 10, { collisionFilter }),
  );
  Matter.Composite.add(engine.world, balls);
  Matter.Engine.update(engine, 1000 / 60);
  return (engine.pairs as { list: unknown[] }).list.length > 0;
}

export function touchInPlanck(a: planck.FixtureOpt, b: planck.FixtureOpt): boolean {
  const world = new planck.World();
  [a, b].forEach((filter, x) => {
    world
      .createDynamicBody({ x, y: 0 })
      .createFixture(new planck.Circle(1), { density: 1, ...filter });
  });
  world.step(1 / 60);
  return world.getContactList()?.isTouching() ?? false;
}

export async function loadBox2d(): Promise<(a: FilterBits, b: FilterBits) => boolean> {
  const box2d = await Box2DFactory({ pthreadCount: 0 });
  return (a, b) => {
    const world = box2d.b2CreateWorld(box2d.b2DefaultWorldDef());
    [a, b].forEach(({ category, mask, group }, x) => {
      const body = box2d.b2DefaultBodyDef();
      body.type = box2d.b2BodyType.b2_dynamicBody;
      body.position.x = x;
      const shape = box2d.b2DefaultShapeDef();
      shape.enableContactEvents = true;
      Object.assign(shape.filter, { categoryBits: category, maskBits: mask, groupIndex: group });
      const circle = new box2d.b2Circle();
      circle.radius = 1;
      box2d.b2CreateCircleShape(box2d.b2CreateBody(world, body), shape, circle);
    });
    box2d.b2World_Step(world, 1 / 60, 4);
    const { beginCount } = box2d.b2World_GetContactEvents(world);
    box2d.b2DestroyWorld(world);
    return beginCount > 0;
  };
}

export async function loadRapier(): Promise<(a: number, b: number) => boolean> {
  await RAPIER.init();
  return (a, b) => {
    const world = new RAPIER.World({ x: 0, y: 0 });
    const [first, second] = [a, b].map((word, x) => {
      const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, 0));
      return world.createCollider(RAPIER.ColliderDesc.ball(1).setCollisionGroups(word), body);
    });
    world.step();
    let touch = false;
    world.contactPair(first!, second!, (manifold) => (touch ||= manifold.numContacts() > 0));
    world.free();
    return touch;
  };
}

type AddBody = (world: AmmoTypes.btDiscreteDynamicsWorld, body: AmmoTypes.btRigidBody) => void;

export async function loadAmmo(): Promise<(a: AddBody, b: AddBody) => boolean> {
  const { Ammo, world, dispatcher } = await createAmmoWorld();
  const ball = new Ammo.btRigidBodyConstructionInfo(
    1,
    new Ammo.btDefaultMotionState(),
    new Ammo.btSphereShape(1),
  );
  return (a, b) => {
    const bodies = [a, b].map((add, x) => {
      const body = new Ammo.btRigidBody(ball);
      body.getWorldTransform().setIdentity();
      body.getWorldTransform().getOrigin().setX(x);
      add(world, body);
      return body;
    });
    world.stepSimulation(1 / 60, 0);
    // ammo.js has no contact events. A pair touches when it has a point at no distance.
    const manifold =
      dispatcher.getNumManifolds() > 0 ? dispatcher.getManifoldByIndexInternal(0) : undefined;
    const touch =
      !!manifold && manifold.getNumContacts() > 0 && manifold.getContactPoint(0).getDistance() <= 0;
    for (const body of bodies) {
      world.removeRigidBody(body);
      Ammo.destroy(body);
    }
    return touch;
  };
}
