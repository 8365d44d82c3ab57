import type { Language } from '../../language';
import { parseProgram } from '../parse/parse';
import { Paths } from '../sources/paths';
import type { Source } from '../sources/source';
import { Globals } from './globals';
import type { Machine } from './machine';
import { Module } from './module';

/** Imports and includes are followed only this deep, to keep well inside the stack. */
const DEEPEST_INCLUDE = 100;
const DEEPEST_RUN = 300;

/** More than the things that any one file makes. */
const AGE_OF_A_FILE = 2 ** 32;

/** Leaves room below it for the files that are run on demand. */
const FIRST_BORN = 2 ** 50;

const MOST_FUEL = 300_000;

export interface Project {
  readonly language: Language;
  readonly sources: readonly Source[];
  /** Those that are read in full. The others are only asked for their values. */
  readonly entries: readonly Source[];
  /** The entries that may hold filters. The others only call them. */
  readonly holders: ReadonlySet<Source>;
  readonly onBroken: (source: Source, error: Error) => void;
  /** Called before each entry is parsed, and before it is run. */
  readonly onStage?: () => void;
}

/** Parses and runs each file once, when it is first needed. */
export class Modules {
  readonly globals: Globals;
  private readonly machine: Machine;
  private readonly project: Project;
  private readonly entries: ReadonlySet<Source>;
  private readonly paths: Paths;
  /** Undefined while it is being parsed, and if it is broken. */
  private readonly parsed = new Map<Source, Module | undefined>();
  private including = 0;
  private runs = 0;

  constructor(machine: Machine, project: Project) {
    this.machine = machine;
    this.project = project;
    machine.born = FIRST_BORN;
    this.entries = new Set(project.entries);
    this.paths = new Paths(project.sources);
    this.globals = new Globals(machine, project.sources);
  }

  find(specifier: string, user: Source): Source | undefined {
    return this.paths.find(specifier, user);
  }

  isHolder(source: Source): boolean {
    return this.project.holders.has(source);
  }

  isEntry(source: Source): boolean {
    return this.entries.has(source);
  }

  parse(source: Source): Module | undefined {
    if (this.parsed.has(source) || this.including > DEEPEST_INCLUDE) return this.parsed.get(source);
    const { language, warn } = this.machine;
    this.parsed.set(source, undefined);
    this.including++;
    this.guarded(source, () => {
      const program = parseProgram(source, language, warn, (path) => {
        const header = this.find(path, source);
        return header && this.parse(header)?.program;
      });
      this.parsed.set(source, new Module(source, program, this.fuelFor(source)));
    });
    this.including--;
    return this.parsed.get(source);
  }

  /** The file, with its top level run or, in a circle of imports, under way. */
  load(source: Source | undefined): Module | undefined {
    const module = source && this.parse(source);
    if (module && !module.scope && this.machine.depth < DEEPEST_RUN) this.run(module);
    return module?.scope && module;
  }

  /** Runs as a program of its own. If that throws, the other files can still be read. */
  guarded(source: Source, work: () => void): void {
    const { machine } = this;
    const { scope, payer, branch, frame, loop, assigning, depth, repeating, uncountedLoops } =
      machine;
    machine.branch = machine.frame = machine.loop = machine.assigning = undefined;
    machine.repeating = machine.uncountedLoops = 0;
    const calls = machine.calling.size;
    try {
      work();
    } catch (error) {
      for (const syntax of [...machine.calling].slice(calls)) machine.calling.delete(syntax);
      this.project.onBroken(source, error as Error);
    }
    Object.assign(machine, { scope, payer, branch, frame, loop, assigning });
    Object.assign(machine, { depth, repeating, uncountedLoops });
  }

  /** By its length, since any file of a large project could spend its time in all the others. */
  private fuelFor(source: Source): number {
    const { sources, holders } = this.project;
    if (sources.length === 1) return MOST_FUEL;
    const { length } = source.text;
    return Math.min(holders.has(source) ? 20_000 + 2 * length : 1000 + length / 2, MOST_FUEL);
  }

  private run(module: Module): void {
    const { machine } = this;
    const { born, depth } = machine;
    // The game loads it first, so what it makes is older than the code that is asking for it.
    if (depth > 0) machine.born = FIRST_BORN - ++this.runs * AGE_OF_A_FILE;
    const scope = (module.scope = machine.newFileScope(module));
    const waiting = machine.unread.length;
    this.guarded(module.source, () =>
      machine.within(scope, () => machine.execute(module.program.statements)),
    );
    for (const closure of machine.unread.splice(waiting))
      if (this.entries.has(closure.scope.module.source)) machine.unread.push(closure);
    if (depth > 0) machine.born = born;
  }
}
