import type { Impact } from '../../contacts/types';
import { shapeProperties } from '../../geometry/shape';
import type { Shape } from '../../geometry/types';
import { DEFAULT_FILTER, EMPTY_SCENE } from '../../scene/model/defaults';
import type { EngineName, WorldSettings } from '../../scene/model/types';
import { ENGINES } from '../catalogue';
import type { Engine, EngineBody, EngineFactory, Motion } from '../engine';

export const ENGINE_NAMES = Object.keys(ENGINES) as EngineName[];

export const BALL: Shape = { type: 'circle', radius: 10 };
export const CRATE: Shape = { type: 'box', width: 20, height: 20 };
/** Stands on two legs. Its origin is not its centre of mass. */
export const ARCH: Shape = {
  type: 'polygon',
  outline: [
    [-20, -10],
    [20, -10],
    [20, 10],
    [10, 10],
    [10, 0],
    [-10, 0],
    [-10, 10],
    [-20, 10],
  ],
  holes: [],
};

const AT_REST: Motion = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };

/** Drives a bare engine. */
export class Rig {
  engine: Engine;
  readonly #substeps: number;

  constructor(factory: EngineFactory, world: Partial<WorldSettings> = {}) {
    const settings = { ...EMPTY_SCENE.world, ...world };
    this.engine = factory(settings);
    this.#substeps = settings.substeps;
  }

  add(slot: number, shape: Shape, motion: Partial<Motion>, rest: Partial<EngineBody> = {}): void {
    const { area, centroid, moment } = shapeProperties(shape);
    const material = { friction: 0.1, restitution: 0, airDrag: 0, filter: DEFAULT_FILTER };
    const mass = { centroid, mass: area / 1000, inertia: moment / 1000 };
    const body = { shape, static: false, ...mass, ...material, ...rest };
    this.engine.addBody(slot, body, { ...AT_REST, ...motion });
  }

  /** In slot 0, with its top at y = 0. */
  addFloor(rest: Partial<EngineBody> = {}): void {
    this.add(0, { type: 'box', width: 2000, height: 200 }, { y: 100 }, { static: true, ...rest });
  }

  /** A floor, and in slots 1 to `count` a tumbling heap of every kind of shape, some jointed. */
  addHeap(count: number): void {
    this.addFloor();
    for (let slot = 1; slot <= count; slot++) {
      const motion = { x: (slot % 4) * 45, y: -12 * slot - 20, angle: slot, spin: (slot % 3) - 1 };
      this.add(slot, [BALL, CRATE, ARCH][slot % 3]!, motion, { restitution: 0.3 });
    }
    const ends = { anchorA: [5, 0], anchorB: [0, 5] } as const;
    this.engine.addJoint('rod', { type: 'rod', a: 1, b: 2, length: 45, ...ends });
    this.engine.addJoint('pin', { type: 'pin', a: 5, ...ends, anchorB: [46, -85] });
  }

  run(steps: number): void {
    for (let left = steps * this.#substeps; left > 0; left--) this.engine.substep();
  }

  motion(slot: number): Motion {
    const motion = { ...AT_REST };
    this.engine.readMotion(slot, motion);
    return motion;
  }

  /** Of slots 1 to `count`. */
  motions(count: number): Motion[] {
    return Array.from({ length: count }, (_, index) => this.motion(index + 1));
  }

  /** The first touch of each pair, by "low-high" slots. */
  touches(): Map<string, Impact> {
    const touches = new Map<string, Impact>();
    this.engine.forEachTouch((a, b, describe) => {
      const pair = `${Math.min(a, b)}-${Math.max(a, b)}`;
      if (!touches.has(pair)) touches.set(pair, describe());
    });
    return touches;
  }
}
