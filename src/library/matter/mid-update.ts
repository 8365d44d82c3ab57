// An update lists its bodies before it calls any collision listener, so it goes on without the
// pieces of a cut made there. It solves the parent's contacts, clears the parent's forces, and pulls
// the pieces by their constraints without moving their vertices. Left so, the impact would be lost,
// gravity would act twice, and the pieces' shapes would part from their poses.
import { boundsSize } from '../../geometry/bounds';
import type { Vec } from '../../geometry/types';
import {
  vecAdd,
  vecDot,
  vecEquals,
  vecLength,
  vecPerp,
  vecScale,
  vecSub,
} from '../../geometry/vec';
import type { LiveBody, LiveEngine, LiveMatter } from './live';
import { bodyBounds, toPoint, toVec } from './points';

interface State {
  readonly position: Vec;
  /** Since the update before. */
  readonly step: Vec;
  readonly spin: number;
}

/** A piece as it was made. */
interface Legacy {
  readonly force: Vec;
  readonly torque: number;
  readonly velocity: Vec;
  readonly step: Vec;
  /** What the game had added to that step, if its parent was a piece of the same update. */
  readonly push: Vec;
}

/** A body that was cut. */
interface Ghost {
  readonly body: LiveBody;
  /** At the cut. Null once what the solver did since has been passed on. */
  before: State | null;
  /** The game has moved or stopped it since, so what the solver does to it is not for the pieces. */
  isPutAway: boolean;
  readonly wasLoaded: boolean;
  /** Its pieces, or theirs if they were cut in turn. */
  readonly heirs: Map<LiveBody, Legacy>;
}

interface Backlog {
  /** The engine makes a new list when an update begins on a changed world. */
  readonly listed: readonly LiveBody[];
  /** By each heir. */
  readonly ghosts: Map<LiveBody, Ghost>;
  readonly unhook: () => void;
}

/**
 * Matter does not tell how far an update has come. But its solver resets `totalContacts` to +0,
 * so this value, which counts the same, shows a body that the solver has not been over.
 */
const UNSOLVED = -0;

const backlogs = new WeakMap<LiveEngine, Backlog>();

function stateOf({ position, positionPrev, angle, anglePrev }: LiveBody): State {
  const step = vecSub(toVec(position), toVec(positionPrev));
  return { position: toVec(position), step, spin: angle - anglePrev };
}

function isLoaded({ force, torque }: LiveBody): boolean {
  return force.x !== 0 || force.y !== 0 || torque !== 0;
}

/** What the game has added to a piece's step. Constraints change that too, but not `velocity`. */
function pushOn(heir: LiveBody, { velocity, step, push }: Legacy): Vec {
  if (vecEquals(toVec(heir.velocity), velocity)) return push;
  return vecAdd(push, vecSub(stateOf(heir).step, step));
}

/**
 * From 0 to 1. An impact only stops an approach, so what the game has done to that end is taken off
 * it. Pieces that it pushes apart have gone nowhere as a whole, and get all of it.
 */
function shareStillDue({ heirs }: Ghost, kick: Vec): number {
  let [mass, along] = [0, 0];
  for (const [heir, legacy] of heirs) {
    if (heir.isStatic) continue;
    mass += heir.mass;
    along += heir.mass * vecDot(pushOn(heir, legacy), kick);
  }
  if (!(along > 0)) return 1;
  return Math.max(0, 1 - along / mass / vecDot(kick, kick));
}

function passOnImpact({ Body }: LiveMatter, ghost: Ghost, before: State): void {
  const { body, heirs } = ghost;
  const now = stateOf(body);
  const shift = vecSub(now.position, before.position);
  // `notePutAway` is not called if the game's listener took itself off before it cut.
  if (body.isStatic || !(vecLength(shift) < vecLength(boundsSize(bodyBounds(body))))) return;
  const blow = vecSub(now.step, before.step);
  const share = shareStillDue(ghost, blow);
  const spin = (now.spin - before.spin) * share;
  for (const heir of heirs.keys()) {
    if (heir.isStatic) continue;
    const swing = vecPerp(vecSub(toVec(heir.position), before.position));
    const kick = vecAdd(vecScale(blow, share), vecScale(swing, spin));
    Body.setPosition(heir, toPoint(vecAdd(toVec(heir.position), shift)));
    heir.positionPrev = toPoint(vecSub(toVec(heir.positionPrev), kick));
    heir.anglePrev -= spin;
    heir.positionImpulse = { ...body.positionImpulse };
    Body.updateVelocities(heir);
  }
}

/** Once the update has cleared the parent's load. What the game has applied since the cut stays. */
function unload({ body, wasLoaded, heirs }: Ghost): void {
  if (!wasLoaded || isLoaded(body)) return;
  for (const [heir, { force, torque }] of heirs) {
    heir.force = toPoint(vecSub(toVec(heir.force), force));
    heir.torque -= torque;
  }
}

/** Those of the update that is under way, or that has just ended. */
function ghostsOf(engine: LiveEngine): Set<Ghost> {
  const backlog = backlogs.get(engine);
  return new Set(backlog?.listed === engine.detector.bodies ? backlog.ghosts.values() : []);
}

/** Gives pieces what the solver has done to their parent since the cut, if it has run. */
export function catchUp(Matter: LiveMatter, engine: LiveEngine): void {
  for (const ghost of ghostsOf(engine)) {
    if (!ghost.before || Object.is(ghost.body.totalContacts, UNSOLVED)) continue;
    Matter.Constraint.postSolveAll([...ghost.heirs.keys()]);
    if (!ghost.isPutAway) passOnImpact(Matter, ghost, ghost.before);
    ghost.before = null;
  }
}

/** After the game's own `collisionStart` listeners, which is the last moment before the solver. */
function notePutAway(ghost: Ghost): void {
  if (!ghost.before) return;
  const { position, step, spin } = stateOf(ghost.body);
  const isAsCut = vecEquals(position, ghost.before.position) && vecEquals(step, ghost.before.step);
  ghost.isPutAway = !isAsCut || spin !== ghost.before.spin;
}

function openBacklog(Matter: LiveMatter, engine: LiveEngine): Backlog {
  const known = backlogs.get(engine);
  if (known?.listed === engine.detector.bodies) return known;
  known?.unhook();
  const beforeSolver = (): void => ghostsOf(engine).forEach(notePutAway);
  const unhook = (): void => {
    Matter.Events.off(engine, 'collisionStart', beforeSolver);
    Matter.Events.off(engine, 'afterUpdate', close);
  };
  const close = (): void => {
    unhook();
    if (backlogs.get(engine) !== backlog) return;
    catchUp(Matter, engine);
    ghostsOf(engine).forEach(unload);
    backlogs.delete(engine);
  };
  const backlog: Backlog = { listed: engine.detector.bodies, ghosts: new Map(), unhook };
  backlogs.set(engine, backlog);
  Matter.Events.on(engine, 'collisionStart', beforeSolver);
  Matter.Events.on(engine, 'afterUpdate', close);
  return backlog;
}

function createGhost(body: LiveBody): Ghost {
  body.totalContacts = UNSOLVED;
  // Its constraints have gone to the pieces, and must not pull on it as well.
  body.constraintImpulse = { x: 0, y: 0, angle: 0 };
  return {
    body,
    before: stateOf(body),
    isPutAway: false,
    wasLoaded: isLoaded(body),
    heirs: new Map(),
  };
}

/** Notes a cut, in case an update is under way. The note lasts until an update ends. */
export function noteCut(
  Matter: LiveMatter,
  engine: LiveEngine,
  parent: LiveBody,
  pieces: readonly LiveBody[],
): void {
  if (!engine.detector.bodies.includes(parent) && !backlogs.get(engine)?.ghosts.has(parent)) return;
  const { ghosts } = openBacklog(Matter, engine);
  const ghost = ghosts.get(parent) ?? createGhost(parent);
  const legacy = ghost.heirs.get(parent);
  const push: Vec = legacy ? pushOn(parent, legacy) : [0, 0];
  ghosts.delete(parent);
  ghost.heirs.delete(parent);
  for (const piece of pieces) {
    ghost.heirs.set(piece, {
      force: toVec(piece.force),
      torque: piece.torque,
      velocity: toVec(piece.velocity),
      step: stateOf(piece).step,
      push,
    });
    ghosts.set(piece, ghost);
  }
}
