import type { Vec } from '../../../geometry/types';
import { vecLerp } from '../../../geometry/vec';
import type { NumberName } from '../../../scene/model/trials';
import type { Scene } from '../../../scene/model/types';

function scaledAt<T>(value: T, [key, ...rest]: readonly string[], factor: number): T {
  if (key === undefined) return ((value as number) * factor) as T;
  const inner = scaledAt((value as Record<string, unknown>)[key], rest, factor);
  return Object.assign(structuredClone(value) as object, { [key]: inner }) as T;
}

/** The next run of a series. As in the inspector, a rod's new length slides the bob along it. */
export function withScaled(scene: Scene, { target, field }: NumberName, factor: number): Scene {
  const path = field === 'mass' ? ['density'] : field.split('.');
  const scale = <T extends { readonly id: string }>(things: readonly T[]): T[] =>
    things.map((thing) => (thing.id === target ? scaledAt(thing, path, factor) : thing));
  const rod = scene.joints.find(({ id, type }) => id === target && type === 'rod');
  const slid = (id: string, position: Vec): Vec =>
    rod?.a === id ? vecLerp(rod.anchorB, position, factor) : position;
  return {
    ...scene,
    bodies: scale(scene.bodies).map((body) => ({
      ...body,
      position: slid(body.id, body.position),
    })),
    joints: scale(scene.joints),
    forces: scale(scene.forces),
  };
}
