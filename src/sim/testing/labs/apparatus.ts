import { poseApply } from '../../../geometry/pose';
import { shapeProperties } from '../../../geometry/shape';
import type { Shape, Vec } from '../../../geometry/types';
import { vecLength, vecScale } from '../../../geometry/vec';
import type { Force } from '../../../scene/model/forces';
import type { Body, Joint, Scene } from '../../../scene/model/types';
import { PIXELS_PER_METRE } from '../../../scene/model/units';

export function metres(pixels: number): number {
  return pixels / PIXELS_PER_METRE;
}

function named<T extends { readonly id: string }>(things: readonly T[], id: string): T {
  const thing = things.find((one) => one.id === id);
  if (!thing) throw new Error(`The lab has no "${id}".`);
  return thing;
}

function ofType<T extends { readonly type: string }, K extends T['type']>(
  thing: T,
  type: K,
): Extract<T, { type: K }> {
  if (thing.type !== type) throw new Error(`The lab has a ${thing.type} in place of a ${type}.`);
  return thing as Extract<T, { type: K }>;
}

/** What theory needs to know of a lab's file. Numbers are in SI units, and things are as written. */
export class Apparatus {
  readonly scene: Scene;
  readonly g: number;

  constructor(scene: Scene) {
    this.scene = scene;
    this.g = metres(scene.world.gravity[1]);
  }

  body(id: string): Body {
    return named(this.scene.bodies, id);
  }

  shape<K extends Shape['type']>(id: string, type: K): Extract<Shape, { type: K }> {
    return ofType(this.body(id).shape, type);
  }

  joint<K extends Joint['type']>(id: string, type: K): Extract<Joint, { type: K }> {
    return ofType(named(this.scene.joints, id), type);
  }

  force<K extends Force['type']>(id: string, type: K): Extract<Force, { type: K }> {
    return ofType(named(this.scene.forces, id), type);
  }

  mass(id: string): number {
    const { shape, density } = this.body(id);
    return density * shapeProperties(shape).area;
  }

  /** Across and up, of the centre of mass. */
  centre(id: string): Vec {
    const body = this.body(id);
    const [x, y] = poseApply(body, shapeProperties(body.shape).centroid);
    return [metres(x), metres(-y)];
  }

  /** Across and up. */
  velocity(id: string): Vec {
    const [x, y] = vecScale(this.body(id).velocity, metres(1));
    return [x, -y];
  }

  speed(id: string): number {
    return vecLength(this.velocity(id));
  }

  /** μ between two bodies, as Box2D mixes it. */
  friction(a: string, b: string): number {
    return Math.sqrt(this.body(a).friction * this.body(b).friction);
  }
}
