import { cos, sin } from '../../geometry/trig';
import type { Vec } from '../../geometry/types';
import { vecRotate, vecScale, vecSub, vecUnit } from '../../geometry/vec';
import { isSoft } from '../../scene/model/matter-values';
import type { EngineJoint } from '../engine';
import { clamp, motorEffort, restCentre, type JointOf } from '../joint-geometry';
import { PIXELS_PER_UNIT, type BodyId, type Box2D, type JointId, type WorldId } from './module';
import { softness } from './softness';

type JointDef = InstanceType<Box2D['b2JointDef']>;
type Transform = InstanceType<Box2D['b2Transform']>;

/** A body that a joint holds. */
export interface JointEnd {
  readonly id: BodyId;
  /** 0 if it cannot turn. */
  readonly inverseInertia: number;
}

/** A point of a body, and the direction in it that the joint counts from. */
type Frame = readonly [body: JointEnd, point: Vec, direction?: Vec];

/** At Box2D's own 60 Hz, five welded bars sag 12 px. Plain pins and rods keep that, for old replays. */
const STIFF_HERTZ = 240;
/** Where b2JointDef holds it, in floats. The package has no binding for it. */
const HERTZ_FLOAT = 15;
/** rad. Box2D's angles wrap at π, so its limits must be nearer than that. */
const WIDEST_LIMIT = 3;

function directionOf(angle: number): Vec {
  return [cos(angle), sin(angle)];
}

/** A struct's fields are views of it, so only the struct itself is ever deleted. */
function writeFrame({ p, q }: Transform, [x, y]: Vec, [c, s]: Vec = [1, 0]): void {
  p.x = x / PIXELS_PER_UNIT;
  p.y = y / PIXELS_PER_UNIT;
  q.c = c;
  q.s = s;
}

/** Box2D measures the second from the first. */
function writeEnds(base: JointDef, first: Frame, second: Frame): void {
  base.bodyIdA = first[0].id;
  base.bodyIdB = second[0].id;
  base.collideConnected = true;
  writeFrame(base.localFrameA, first[1], first[2]);
  writeFrame(base.localFrameB, second[1], second[2]);
}

function stiffen(box2d: Box2D, base: JointDef): void {
  const { ptr } = Reflect.get(base, '$$') as { ptr: number };
  new Float32Array((box2d.HEAPU8 as Uint8Array).buffer, ptr)[HERTZ_FLOAT] = STIFF_HERTZ;
}

/** Frees the definition that a joint has been made from. */
function madeFrom(definition: { delete(): void }, id: JointId): JointId {
  definition.delete();
  return id;
}

/** Makes and changes joints in one world. */
export class JointBuilder {
  readonly #box2d: Box2D;
  readonly #world: WorldId;

  constructor(box2d: Box2D, world: WorldId) {
    this.#box2d = box2d;
    this.#world = world;
  }

  #pin({ anchorA, anchorB, motor, limits }: JointOf<'pin'>, a: JointEnd, b: JointEnd): JointId {
    const pin = this.#box2d.b2DefaultRevoluteJointDef();
    if (motor || limits) {
      writeEnds(pin.base, [b, anchorB], [a, anchorA]);
      stiffen(this.#box2d, pin.base);
    } else writeEnds(pin.base, [a, anchorA], [b, anchorB]);
    pin.enableLimit = limits !== undefined;
    if (motor) pin.maxMotorTorque = motorEffort(motor) / (PIXELS_PER_UNIT * PIXELS_PER_UNIT);
    return madeFrom(pin, this.#box2d.b2CreateRevoluteJoint(this.#world, pin));
  }

  #distance(joint: JointOf<'rod' | 'rope'>, a: JointEnd, b: JointEnd): JointId {
    const distance = this.#box2d.b2DefaultDistanceJointDef();
    writeEnds(distance.base, [a, joint.anchorA], [b, joint.anchorB]);
    distance.length = joint.length / PIXELS_PER_UNIT;
    if (joint.type === 'rope') {
      // A spring of no stiffness, with a longest length.
      distance.enableSpring = distance.enableLimit = true;
      distance.maxLength = distance.length;
      stiffen(this.#box2d, distance.base);
    } else if (isSoft(joint)) {
      Object.assign(distance, { enableSpring: true, ...softness(joint.matter!) });
    }
    return madeFrom(distance, this.#box2d.b2CreateDistanceJoint(this.#world, distance));
  }

  /**
   * Box2D solves a weld's angle and its point in turn. They are independent at one place between
   * the two centres, so the weld is made there, wherever it was drawn.
   */
  #weld(joint: JointOf<'weld'>, a: JointEnd, b: JointEnd): JointId {
    const weld = this.#box2d.b2DefaultWeldJointDef();
    const centre = restCentre(joint);
    const share =
      b.inverseInertia > 0 ? a.inverseInertia / (a.inverseInertia + b.inverseInertia) : 1;
    const onB = vecScale(centre, share);
    const onA = vecRotate(vecSub(onB, centre), -joint.restAngle);
    writeEnds(weld.base, [b, onB, directionOf(joint.restAngle)], [a, onA]);
    stiffen(this.#box2d, weld.base);
    return madeFrom(weld, this.#box2d.b2CreateWeldJoint(this.#world, weld));
  }

  #slider(joint: JointOf<'slider'>, a: JointEnd, b: JointEnd): JointId {
    const slider = this.#box2d.b2DefaultPrismaticJointDef();
    const { motor, limits, restAngle } = joint;
    const axis = vecUnit(joint.axis);
    writeEnds(slider.base, [b, restCentre(joint), axis], [a, [0, 0], vecRotate(axis, -restAngle)]);
    stiffen(this.#box2d, slider.base);
    if (motor) slider.maxMotorForce = motorEffort(motor) / PIXELS_PER_UNIT;
    if (limits) {
      slider.enableLimit = true;
      slider.lowerTranslation = limits[0] / PIXELS_PER_UNIT;
      slider.upperTranslation = limits[1] / PIXELS_PER_UNIT;
    }
    return madeFrom(slider, this.#box2d.b2CreatePrismaticJoint(this.#world, slider));
  }

  /** A motor is off until `setMotor`, and a pin's limits need `centreLimits`. Ignores pulleys. */
  create(joint: EngineJoint, a: JointEnd, b: JointEnd): JointId {
    switch (joint.type) {
      case 'pin':
        return isSoft(joint) && !joint.motor && !joint.limits
          ? this.#distance({ ...joint, type: 'rod', length: 0 }, a, b)
          : this.#pin(joint, a, b);
      case 'rod':
      case 'rope':
        // At no length, a distance joint has no direction to push along.
        return joint.length === 0
          ? this.#pin({ ...joint, type: 'pin' }, a, b)
          : this.#distance(joint, a, b);
      case 'weld':
        return this.#weld(joint, a, b);
      case 'slider':
        return this.#slider(joint, a, b);
    }
  }

  /** With no speed, it coasts. */
  setMotor(id: JointId, type: 'pin' | 'slider', speed: number | null): void {
    if (type === 'pin') {
      this.#box2d.b2RevoluteJoint_EnableMotor(id, speed !== null);
      this.#box2d.b2RevoluteJoint_SetMotorSpeed(id, speed ?? 0);
    } else {
      this.#box2d.b2PrismaticJoint_EnableMotor(id, speed !== null);
      this.#box2d.b2PrismaticJoint_SetMotorSpeed(id, (speed ?? 0) / PIXELS_PER_UNIT);
    }
  }

  /** Has Box2D count a pin's angle from `centre`, and sets what it can hold of the limits from there. */
  centreLimits(id: JointId, { anchorB, limits, restAngle }: JointOf<'pin'>, centre: number): void {
    const frame = new this.#box2d.b2Transform();
    writeFrame(frame, anchorB, directionOf(restAngle! + centre));
    this.#box2d.b2Joint_SetLocalFrameA(id, frame);
    frame.delete();
    const [lower, upper] = limits!.map((limit) =>
      clamp(limit - centre, -WIDEST_LIMIT, WIDEST_LIMIT),
    );
    this.#box2d.b2RevoluteJoint_SetLimits(id, lower!, upper!);
  }

  setRopeHolding(id: JointId, holding: boolean): void {
    this.#box2d.b2DistanceJoint_EnableLimit(id, holding);
  }

  /** A joint that does nothing but keep two bodies from touching. */
  part(a: BodyId, b: BodyId): JointId {
    const filter = this.#box2d.b2DefaultFilterJointDef();
    filter.base.bodyIdA = a;
    filter.base.bodyIdB = b;
    filter.base.collideConnected = true;
    const id = madeFrom(filter, this.#box2d.b2CreateFilterJoint(this.#world, filter));
    this.#box2d.b2Joint_SetCollideConnected(id, false);
    return id;
  }

  destroy(id: JointId): void {
    // Or Box2D would not look at a parted pair again until one of them had moved some way.
    this.#box2d.b2Joint_SetCollideConnected(id, true);
    this.#box2d.b2DestroyJoint(id, true);
  }
}
