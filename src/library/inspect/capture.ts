import { LIMITS } from '../../scene/model/limits';
import type { Joint, Scene } from '../../scene/model/types';
import { checkGame, type NamingOptions } from './arguments';
import { withFilters, withinLimits } from './capture/bodies';
import { warnOfBody, warnOfEngine } from './capture/losses';
import { isMidUpdate, withPendingForce } from './capture/pending-forces';
import { readWarmStart } from './capture/warm-start';
import { gatherWarnings } from './capture/warnings';
import { readCategories } from './read/bits';
import { readBody, USUAL_DELTA, type ReadBody } from './read/body';
import { readConstraint } from './read/constraint';
import type {
  GameBody,
  GameConstraint,
  GameEngine,
  GameMatter,
  ReadOptions,
  Warn,
} from './read/game';
import { readContents, readDelta, readWorld } from './read/world';

/** The parts of a scene that a game has. A scene file may leave out the rest. */
export type CapturedScene = Pick<
  Scene,
  'version' | 'world' | 'categories' | 'filters' | 'bodies' | 'joints' | 'warmStart'
>;

export interface Capture {
  /** As a scene file holds it. */
  scene: CapturedScene;
  /** A sentence for each kind of thing that the scene lacks, or has differently. */
  warnings: string[];
}

function readJoints(
  constraints: readonly GameConstraint[],
  has: (body: GameBody) => boolean,
  warn: Warn,
): Joint[] {
  const joints = new Map<string, Joint>();
  for (const live of constraints) {
    const isPointer = /^(Mouse|Pointer) Constraint$/.test(`${live.label}`);
    if (isPointer) warn("The mouse constraint is left out. Drag bodies with Bitslice's Move tool");
    const joint = !isPointer && readConstraint(live, has, warn);
    if (!joint) continue;
    if (joints.has(joint.id)) warn('A constraint with the id of another is left out', joint.id);
    else if (joints.size < LIMITS.joints) joints.set(joint.id, joint);
    else warn("Constraints past a scene's limit of 20,000 are left out", joint.id);
  }
  return [...joints.values()];
}

/** Of two parts that touch, Matter takes the one with the lower id first. */
function byFirstPart(a: GameBody, b: GameBody): number {
  return (a.parts[1] ?? a).id - (b.parts[1] ?? b).id;
}

function captureGame(Matter: GameMatter, engine: GameEngine, options: ReadOptions): Capture {
  const { warn, sentences } = gatherWarnings();
  const world = readWorld(Matter, engine, warn);
  warnOfEngine(Matter, engine, world, warn);
  const contents = readContents(engine);
  const midUpdate = isMidUpdate(contents.bodies, world.gravity);
  if (midUpdate) warn('The capture was made during an update, so the rest of that is left out');

  const all = new Map<GameBody, ReadBody>();
  for (const live of [...contents.bodies].sort(byFirstPart)) {
    if (all.has(live)) warn('A body that is in the world twice is taken once', `${live.id}`);
    const read = readBody(live, options, warn, readDelta(engine));
    if (!read) continue;
    const { id, label } = read.body;
    warnOfBody(live, world.gravity[0], (what) =>
      warn(what, label === id ? id : `${label} (${id})`),
    );
    const body = midUpdate
      ? read.body
      : withPendingForce(read.body, live, USUAL_DELTA / world.substeps);
    all.set(live, { ...read, body });
  }
  const kept = withinLimits(all, warn);
  const { bodies, filters } = withFilters([...kept.values()], warn);
  const scene: CapturedScene = {
    version: 1,
    world,
    categories: readCategories(options, warn),
    filters,
    bodies,
    joints: readJoints(contents.constraints, (body) => kept.has(body), warn),
    warmStart: readWarmStart(engine, new Set(contents.bodies.filter((body) => kept.has(body)))),
  };
  // A copy, since some of it is shared with other captures.
  return { scene: JSON.parse(JSON.stringify(scene)) as CapturedScene, warnings: sentences() };
}

/**
 * The game as it stands, as a scene that goes on as the game would. It changes nothing in the game.
 * `Matter` is the caller's own copy, and the bodies come with its type.
 */
// As for `slice`, nothing can be inferred from Phaser's types.
// oxlint-disable-next-line typescript/no-explicit-any
export function capture<Body extends object = any>(
  Matter: { readonly Body: { create(options: never): Body } },
  engine: { readonly world: object },
  options: NamingOptions<Body> = {},
): Capture {
  checkGame(Matter, engine, options as ReadOptions);
  return captureGame(Matter as GameMatter, engine as GameEngine, options as ReadOptions);
}
