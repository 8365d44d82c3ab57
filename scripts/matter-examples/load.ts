import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type MatterJs from 'matter-js';

export interface RunningExample {
  readonly Matter: typeof MatterJs;
  readonly engine: MatterJs.Engine;
  /** Whether its own code or a plugin can change the world from one update to the next. */
  readonly hasLogic: boolean;
  /** As many updates as its runner takes in 1/60 s. */
  frame(): void;
  /** Takes off its listeners and the wrapping of its bodies. */
  stopLogic(): void;
}

type Started = { engine: MatterJs.Engine; runner: MatterJs.Runner };

const ownRequire = createRequire(import.meta.url);

/** Stands for the page: it has every property, can be called, and does nothing. */
const NOTHING: object = new Proxy(function nothing() {}, {
  get: (_target, key) => (key === Symbol.toPrimitive ? (): number => 800 : NOTHING),
  set: () => true,
  apply: () => NOTHING,
});

/** Runs a CommonJS file with these globals, and gives its exports. */
function run(path: string, globals: Record<string, unknown>): unknown {
  const module = { exports: {} };
  const scope = { module, exports: module.exports, ...globals };
  // oxlint-disable-next-line no-implied-eval -- Running the checkout's code is this script's job.
  new Function(...Object.keys(scope), readFileSync(path, 'utf8'))(...Object.values(scope));
  return module.exports;
}

export function exampleNames(checkout: string): string[] {
  const index = readFileSync(join(checkout, 'examples/index.js'), 'utf8');
  return Array.from(index.matchAll(/require\('\.\/(\w+)\.js'\)/g), (match) => match[1]!);
}

/** On a copy of stock Matter of its own, so that every start of an example is the same. */
export function startExample(checkout: string, name: string): RunningExample {
  const page = { window: NOTHING, document: NOTHING, console: NOTHING, fetch: undefined };
  const Matter = run(ownRequire.resolve('matter-js'), page) as typeof MatterJs;
  Matter.Render.run = (): void => {};
  Matter.Runner.run = (runner): MatterJs.Runner => runner as MatterJs.Runner;
  const path = resolve(checkout, 'examples', `${name}.js`);
  const require = (id: string): unknown => {
    if (id === 'matter-js') return Matter;
    if (id === 'poly-decomp') return ownRequire(id);
    return run(createRequire(path).resolve(id), { require });
  };
  const { engine, runner } = (run(path, { ...page, Matter, require }) as () => Started)();
  const source = readFileSync(path, 'utf8');
  if (/\bfetch\(/.test(source)) throw new Error("it needs a browser's SVG");
  return {
    Matter,
    engine,
    hasLogic: /Events\.on\(engine, '(before|after)Update'|Matter\.use\(/.test(source),
    stopLogic() {
      Object.assign(engine, { events: [] });
      for (const body of Matter.Composite.allBodies(engine.world)) body.plugin = {};
    },
    frame() {
      for (let left = Math.round(1000 / 60 / runner.delta); left > 0; left--) {
        Matter.Engine.update(engine, runner.delta);
      }
    },
  };
}
