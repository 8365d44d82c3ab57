import type { Vec } from '../../../geometry/types';
import { TAPE_LIMITS } from '../../../scene/tape/limits';
import type { TapeBody, TapeHit, TapeStep } from '../../../scene/tape/types';
import type { LiveMatter } from '../../matter/live';
import type { GameEngine, ReadOptions, Warn } from '../read/game';
import { readContents, readGravity } from '../read/world';
import { BodyWatch, type ChangeOn } from './bodies';
import { ContactWatch } from './contacts';
import { JointWatch } from './joints';

/** Turns what changes in a world into steps. It writes to nothing of the game's. */
export class WorldWatch {
  readonly #engine: GameEngine;
  readonly #bodies: BodyWatch;
  readonly #joints: JointWatch;
  readonly #contacts: ContactWatch;
  readonly #said = new Set<string>();
  #warnings: string[] = [];
  #atHit: TapeBody[] = [];
  #hits: TapeHit[] | undefined;
  #gravity: Vec | undefined;
  /** Matter makes the detector's list afresh in the update after any change. */
  #listedFor: unknown;
  #wasListed = false;

  readonly warn: Warn = (what, subject) => {
    if (this.#said.has(what) || this.#said.size === TAPE_LIMITS.warnings) return;
    this.#said.add(what);
    this.#warnings.push(subject ? `${what}. The first is ${subject}.` : `${what}.`);
  };

  constructor(Matter: LiveMatter, engine: GameEngine, options: ReadOptions, changeOn: ChangeOn) {
    this.#engine = engine;
    this.#bodies = new BodyWatch(options, this.warn, changeOn);
    this.#joints = new JointWatch((body) => !!this.#bodies.held(body), this.warn);
    this.#contacts = new ContactWatch(Matter, engine);
  }

  /** Call it before the game hears of an update's collisions, and can act on them. */
  noteHits(): void {
    if (this.#hits) return;
    this.#list();
    const tested = this.#engine.detector.bodies;
    this.#hits = this.#contacts.hits((body) => this.#bodies.refresh(body, this.#atHit, tested));
  }

  /** All that has happened since the last step, in an update of `delta` ms. */
  step(delta: number): TapeStep {
    if (this.#hits) this.#list();
    else this.noteHits();
    const { bodies, goneBodies, motions } = this.#bodies.look(delta);
    const changes = this.#atHit.length + bodies.length + goneBodies.length;
    const partings = this.#contacts.partings(goneBodies.length > 0, changes > 0);
    const { joints, goneJoints } = this.#joints.look(this.#wasListed || changes > 0);
    const [was, gravity] = [this.#gravity, readGravity(this.#engine, this.warn)];

    const step: { -readonly [Field in keyof TapeStep]: TapeStep[Field] } = {
      delta: delta / 1000,
      motions,
    };
    if (this.#atHit.length) step.atHit = this.#atHit;
    if (this.#hits!.length) step.hits = this.#hits;
    if (bodies.length) step.bodies = bodies;
    if (partings.length) step.partings = partings;
    if (goneJoints.length) step.goneJoints = goneJoints;
    if (goneBodies.length) step.goneBodies = goneBodies;
    if (joints.length) step.joints = joints;
    if (gravity[0] !== was?.[0] || gravity[1] !== was[1]) step.gravity = this.#gravity = gravity;
    if (this.#warnings.length) step.warnings = this.#warnings;
    [this.#atHit, this.#hits, this.#warnings, this.#wasListed] = [[], undefined, [], false];
    return step;
  }

  #list(): void {
    const { world, detector } = this.#engine;
    if (!world.isModified && detector.bodies === this.#listedFor) return;
    const { bodies, constraints } = readContents(this.#engine);
    this.#bodies.list(bodies);
    this.#joints.list(constraints);
    [this.#listedFor, this.#wasListed] = [detector.bodies, true];
  }
}
