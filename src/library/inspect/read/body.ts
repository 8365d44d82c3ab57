import type { FilterBits } from '../../../filters/types';
import type { Vec } from '../../../geometry/types';
import { vecDot } from '../../../geometry/vec';
import { INERTIA_SCALE, MATTER_BODY_DEFAULTS } from '../../../scene/model/matter-values';
import type { AttachedSensor, Body } from '../../../scene/model/types';
import { STEPS_PER_SECOND } from '../../../scene/model/units';
import { readBits } from './bits';
import type { GameBody, ReadOptions, Warn } from './game';
import { categoryName, readName } from './names';
import { held, isWithinExtent, MOST_AMOUNT, unusual, unworn, unwornVec } from './numbers';
import type { Sums } from './rings';
import { joinParts, readPart, type ReadPart } from './shape';

export interface ReadBody {
  /** Its `filter`, and its sensors', is the game's name for it. `TapeFilters` gives the filter. */
  readonly body: Body;
  readonly bits: FilterBits;
}

/** ms */
export const USUAL_DELTA = 1000 / STEPS_PER_SECOND;

const USUAL_DENSITY = 0.001;

/** Turns a body's move in its last update into a speed. Before 0.19 that took `delta` ms. */
export function updatesPerSecond(body: GameBody, delta: number): number {
  return 1000 / (body.deltaTime || delta || USUAL_DELTA);
}

interface Parts {
  readonly solid: ReadPart[];
  readonly sensors: Omit<AttachedSensor, 'filter'>[];
  readonly sensor: boolean;
}

/** Matter asks each part whether it is a sensor, and never a compound itself. */
function readParts(live: GameBody, warn: (what: string) => void): Parts {
  const all = live.parts.length > 1 ? live.parts.slice(1) : [live];
  const parts: Parts = { solid: [], sensors: [], sensor: all.every(({ isSensor }) => isSensor) };
  for (const one of all) {
    const part = readPart(one, live, warn);
    const shape = part && one.isSensor && !parts.sensor && joinParts([part]);
    if (shape) parts.sensors.push({ id: `${one.id}`, shape, offset: [0, 0] });
    else if (part) parts.solid.push(part);
    else if (one !== live) warn('A part with no area is left out');
  }
  return parts;
}

/**
 * The body as it stands, with Matter's position as its origin. Null, with a warning, if no scene
 * can hold it. `delta` is the length of the game's last update, ms.
 */
export function readBody(
  live: GameBody,
  options: ReadOptions,
  warnOf: Warn,
  delta = USUAL_DELTA,
): ReadBody | null {
  const id = `${live.id}`;
  const name = readName(live, options, () => warnOf('The name option threw an error', id));
  const warn = (what: string): void => warnOf(what, name ? `${name} (${id})` : id);
  const amount = (field: string, value: unknown, usual: number, least?: number): number =>
    held(value, usual, () => warn(`The nearest ${field} that a scene can hold is taken`), least);

  const { position, positionPrev, angle, anglePrev, isStatic } = live;
  if (!isWithinExtent([position.x, position.y]) || !Number.isFinite(angle)) {
    warn('A body that is at NaN, or over 100,000 px away, is left out');
    return null;
  }
  const { solid, sensors, sensor } = readParts(live, warn);
  const shape = solid.length > 0 && joinParts(solid);
  if (!shape) {
    warn('A body with no area, or past the limits on size, parts or points, is left out');
    return null;
  }

  const bits = readBits(live);
  if (bits.group !== live.collisionFilter.group)
    warn('A group is missing or is no integer. Matter keeps bodies apart that share such a one');
  const filter = name || categoryName(bits.category, options) || 'default';

  const [area, x, y, second] = solid
    .map(({ sums }) => sums)
    .reduce((total, sums) => total.map((sum, at) => sum + sums[at]!) as Sums);
  const centroid: Vec = [x / area, y / area];
  const moment = second - area * vecDot(centroid, centroid);
  // The solver reads the inverses, and some games set only those.
  const keepsMass = isStatic && live.inverseMass > 0;
  const { mass, inertia } =
    isStatic && !keepsMass
      ? (live._original ?? { mass: Infinity, inertia: NaN })
      : { mass: 1 / live.inverseMass, inertia: 1 / live.inverseInertia };
  const isWeightless = isStatic && !(mass < Infinity);
  const density = isWeightless ? USUAL_DENSITY : amount('mass', mass, 1, 1 / MOST_AMOUNT) / area;

  const rate = isStatic ? 0 : updatesPerSecond(live, delta);
  const speed = (move: number): number => amount('speed', move * rate, 0, -MOST_AMOUNT);
  const angularVelocity = speed(angle - anglePrev);
  // With infinite inertia, Matter lets a body keep the spin that it has.
  const fixedRotation = !isWeightless && inertia === Infinity && !angularVelocity;
  const scale = Math.min(inertia / (density * moment), MOST_AMOUNT);
  const values = {
    inertiaScale:
      isWeightless || fixedRotation
        ? INERTIA_SCALE
        : amount('inertia', unworn(scale) || scale, INERTIA_SCALE, 1 / MOST_AMOUNT),
    frictionStatic: amount('frictionStatic', live.frictionStatic, 0),
    slop: amount('slop', live.slop, 0, -MOST_AMOUNT),
    gravityScale: live.ignoreGravity
      ? 0
      : amount('gravityScale', live.gravityScale?.y ?? 1, 1, -MOST_AMOUNT),
  };

  const body: Body = {
    id,
    label: name || id,
    shape,
    position: [position.x + 0, position.y + 0],
    angle: angle + 0,
    velocity: [speed(position.x - positionPrev.x), speed(position.y - positionPrev.y)],
    angularVelocity,
    static: !!isStatic,
    sensor,
    density: Math.abs(density / USUAL_DENSITY - 1) < 1e-12 ? USUAL_DENSITY : density,
    friction: amount('friction', live.friction, 0),
    restitution: amount('restitution', live.restitution, 0),
    airDrag: unworn(amount('frictionAir', live.frictionAir * STEPS_PER_SECOND, 0)),
    ...(fixedRotation && { fixedRotation }),
    matter: {
      ...unusual(values, MATTER_BODY_DEFAULTS),
      ...(unwornVec(centroid).some(Boolean) && { centre: [0, 0] }),
      ...(keepsMass && { keepsMass }),
    },
    filter,
    sensors: sensors.map((one) => ({ ...one, filter })),
  };
  return { body, bits };
}
