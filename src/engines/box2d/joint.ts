import type { EngineJoint } from '../engine';
import { PIXELS_PER_UNIT, type BodyId, type Box2D, type JointId, type WorldId } from './module';

type JointDef = InstanceType<Box2D['b2JointDef']>;

function writeEnds(base: JointDef, { anchorA, anchorB }: EngineJoint, a: BodyId, b: BodyId): void {
  base.bodyIdA = a;
  base.bodyIdB = b;
  base.collideConnected = true;
  // A struct's fields are views of it, so only the struct itself is ever deleted.
  for (const [{ p }, [x, y]] of [
    [base.localFrameA, anchorA],
    [base.localFrameB, anchorB],
  ] as const) {
    p.x = x / PIXELS_PER_UNIT;
    p.y = y / PIXELS_PER_UNIT;
  }
}

export function createJoint(
  box2d: Box2D,
  world: WorldId,
  joint: EngineJoint,
  [a, b]: readonly [BodyId, BodyId],
): JointId {
  switch (joint.type) {
    case 'pin': {
      const pin = box2d.b2DefaultRevoluteJointDef();
      writeEnds(pin.base, joint, a, b);
      const id = box2d.b2CreateRevoluteJoint(world, pin);
      pin.delete();
      return id;
    }
    case 'rod': {
      // At no length, a distance joint has no direction to push along.
      if (joint.length === 0) return createJoint(box2d, world, { ...joint, type: 'pin' }, [a, b]);
      const rod = box2d.b2DefaultDistanceJointDef();
      writeEnds(rod.base, joint, a, b);
      rod.length = joint.length / PIXELS_PER_UNIT;
      const id = box2d.b2CreateDistanceJoint(world, rod);
      rod.delete();
      return id;
    }
  }
}
