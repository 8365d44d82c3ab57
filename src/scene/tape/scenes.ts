import { bitsKey } from '../../filters/rule';
import type { Filter } from '../../filters/types';
import { counted } from '../../filters/wording';
import { boundsGrow, boundsOfPoints, boundsOverlap, boundsSize } from '../../geometry/bounds';
import type { Bounds } from '../../geometry/types';
import { partsBounds } from '../arranging/parts';
import { templatePointCount } from '../edits/draft';
import { DEFAULT_FILTER, EMPTY_SCENE } from '../model/defaults';
import { LIMITS } from '../model/limits';
import type { Body, Scene, Settings } from '../model/types';
import { castFilters, type Reel } from './reel';
import { TAPE_MOTION, type TapeBody } from './types';
import { TapeWorld } from './world';

/** The body under the name that its filter has in the app. Its sensors share that. */
export function filteredBody({ body }: Pick<TapeBody, 'body'>, { name: filter }: Filter): Body {
  return { ...body, filter, sensors: body.sensors.map((sensor) => ({ ...sensor, filter })) };
}

/** The first with each set of bits, by `bitsKey`. */
function firstByBits(filters: readonly Filter[]): Map<string, Filter> {
  const firsts = new Map<string, Filter>();
  for (const filter of filters)
    if (!firsts.has(bitsKey(filter))) firsts.set(bitsKey(filter), filter);
  return firsts;
}

/** As many as a scene can hold, in their order. Room goes to each set of bits before any second name for one. */
function fittingFilters(filters: readonly Filter[], byNeed = filters): Filter[] {
  const ranked = new Set([...firstByBits(byNeed).values(), ...byNeed]);
  const kept = new Set([...ranked].slice(0, LIMITS.filters + 1));
  return filters.filter((filter) => kept.has(filter));
}

export function listedFilters({ cast }: Reel): Filter[] {
  return fittingFilters(castFilters(cast).all);
}

/** A body whose filter is not among these takes one with the same bits, if there is one. */
function refilteredBodies({ bodies, filters: old }: Scene, filters: readonly Filter[]): Body[] {
  const firsts = firstByBits(filters);
  const heirs = new Map(old.map((filter) => [filter.name, firsts.get(bitsKey(filter))]));
  for (const { name } of filters) heirs.delete(name);
  return bodies.map((body) => {
    const heir = heirs.get(body.filter);
    return heir ? filteredBody({ body }, heir) : body;
  });
}

/** Less the bodies and pins of any other filter, and whatever else is past a scene's limits. */
export function withFilters(scene: Scene, filters: readonly Filter[]): Scene {
  const names = new Set(filters.map(({ name }) => name));
  const expectations = scene.expectations.filter(({ a, b }) => names.has(a) && names.has(b));
  let [count, points] = [0, 0];
  const bodies = refilteredBodies(scene, filters).filter(
    (body) =>
      names.has(body.filter) &&
      body.position.every((value) => Math.abs(value) <= LIMITS.extent) &&
      ++count <= LIMITS.bodies &&
      (points += templatePointCount(body)) <= LIMITS.scenePoints,
  );
  const ids = new Set([undefined, ...bodies.map(({ id }) => id)]);
  const joints = scene.joints.filter(({ a, b }) => ids.has(a) && ids.has(b));
  return { ...scene, filters, expectations, bodies, joints: joints.slice(0, LIMITS.joints) };
}

/** A moment of a game, less what no scene may hold. The filters that are in use come first for room. */
export function withinLimits(moment: Scene): Scene {
  const used = new Set([DEFAULT_FILTER.name, ...moment.bodies.map(({ filter }) => filter)]);
  const byUse = moment.filters.toSorted(
    (a, b) => Number(used.has(b.name)) - Number(used.has(a.name)),
  );
  return withFilters(moment, fittingFilters(moment.filters, byUse));
}

/** Null if the scene has all of the moment. */
export function leftOutText(moment: Scene, scene: Scene): string | null {
  const lost = moment.bodies.length - scene.bodies.length;
  if (lost === 0) return null;
  return `${counted(lost, 'body is', 'bodies are')} left out: a scene reaches ${LIMITS.extent} px from its origin, and holds ${LIMITS.bodies} bodies, ${LIMITS.scenePoints} points and ${LIMITS.filters} filters.`;
}

/** For a tape that does not say what its world was. */
const PLAIN_GAME = { engine: 'matter', substeps: 1 } as const;

/** px. A body may be at least this far from all that is static, and still be in play. */
const LEAST_RANGE = 2000;

/** Games leave bodies to fall for ever. If some have, this is what to show without them. */
function viewWithoutStrays(scene: Scene): Bounds | undefined {
  const boundsOf = (bodies: Body[]): Bounds | null => partsBounds({ ...scene, bodies, joints: [] });
  const level = boundsOf(scene.bodies.filter((body) => body.static));
  if (!level) return undefined;
  const range = boundsGrow(level, Math.max(LEAST_RANGE, ...boundsSize(level)));
  const near = scene.bodies.filter(({ position }) =>
    boundsOverlap(range, boundsOfPoints([position])),
  );
  return (near.length < scene.bodies.length && boundsOf(near)) || undefined;
}

/** The reel's first step, with the filters of all its steps. `settings` give what is in no step. */
export function reelScene(reel: Reel, settings: Partial<Settings>): Scene {
  const world = new TapeWorld();
  world.apply(reel.steps[0]!);
  const filters = castFilters(reel.cast);
  const bodies = Array.from(world.bodies.values(), (one): Body => {
    const at = (field: keyof typeof TAPE_MOTION): number =>
      world.motions[one.slot * TAPE_MOTION.stride + TAPE_MOTION[field]] ?? 0;
    return {
      ...filteredBody(one, filters.of(one)),
      position: [at('x'), at('y')],
      angle: at('angle'),
      velocity: [at('vx'), at('vy')],
      angularVelocity: at('spin'),
    };
  });
  const scene: Scene = {
    ...EMPTY_SCENE,
    ...settings,
    world: { ...(settings.world ?? PLAIN_GAME), gravity: world.gravity },
    filters: filters.all,
    bodies,
    joints: [...world.joints.values()],
  };
  const start = withFilters(scene, listedFilters(reel));
  const view = start.view ?? viewWithoutStrays(start);
  return view ? { ...start, view } : start;
}
