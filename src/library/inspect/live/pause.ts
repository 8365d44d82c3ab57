import type { PauseState } from '../../../formats/tape/live';
import type { GameEngine } from '../read/game';
import { readContents } from '../read/world';

type Call = (...given: unknown[]) => unknown;
type Module = Record<string, Call>;

export interface Loops {
  readonly Engine?: Module;
  /** Phaser's Matter has none. */
  readonly Runner?: Module;
}

/** The `sys` of a Phaser scene. */
interface Systems {
  isActive?(): boolean;
  isPaused(): boolean;
  pause(): void;
  resume(): void;
}

/** Holds a game still. Matter has no pause, so its update is stood in for, and only while paused. */
export class Pause {
  state: PauseState = 'running';
  #releases: (() => void)[] = [];
  readonly #Matter: Loops;
  readonly #engine: GameEngine;

  constructor(Matter: Loops, engine: GameEngine) {
    this.#Matter = Matter;
    this.#engine = engine;
  }

  set(isPaused: boolean): void {
    for (const release of this.#releases.splice(0)) release();
    this.state = 'running';
    if (!isPaused) return;
    const { bodies } = readContents(this.#engine);
    this.#skip(this.#Matter.Engine, 'update', 0);
    this.#skip(this.#Matter.Runner, 'tick', 1);
    // A loop that goes on would pile up forces, which only an update clears.
    const forces = bodies.map((body) => [body, { ...body.force }, body.torque] as const);
    this.#releases.push(() => {
      for (const [body, force, torque] of forces) {
        Object.assign(body.force, force);
        body.torque = torque;
      }
    });
    const scenes = new Set(
      bodies.map(({ gameObject }) => (gameObject as { scene?: { sys?: Systems } })?.scene?.sys),
    );
    this.state = 'physics';
    for (const scene of scenes) {
      if (!scene?.isActive?.()) continue;
      scene.pause();
      this.#releases.push(() => scene.isPaused() && scene.resume());
      this.state = 'paused';
    }
  }

  /** The engine was updated, so any pause has failed: the game keeps `Engine.update` for itself. */
  noteUpdate(): void {
    if (this.state === 'running' || this.state === 'unstoppable') return;
    this.set(false);
    this.state = 'unstoppable';
  }

  /** Makes a function do nothing when its argument at `place` is our engine. */
  #skip(module: Module | undefined, name: string, place: number): void {
    const original = module?.[name];
    if (!original) return;
    let isHeld = true;
    const standIn: Call = (...given) =>
      isHeld && given[place] === this.#engine ? given[0] : original.apply(module, given);
    // If the module is frozen this fails quietly, and the next update shows that.
    Reflect.set(module, name, standIn);
    this.#releases.push(() => {
      isHeld = false;
      if (module[name] === standIn) module[name] = original;
    });
  }
}
