import type { HytopiaNumbering } from '../../hytopia-groups';
import type { Language } from '../../language';
import { GodotProject } from '../dialects/godot-nodes';
import type { Expression, FunctionSyntax, Statement } from '../parse/syntax';
import { shortened, type Warn } from '../warnings';
import type { Module } from './module';
import { Modules, type Project } from './modules';
import { Spans } from './spans';
import type { Closure, Constant, Scope, Thing, Value } from './values';

/** Code that may or may not run: one side of an `if`, or a function that nothing is seen to call. */
export interface Branch {
  /** Things at least this young were made inside it. */
  readonly born: number;
  /** What it has overwritten in older things. */
  readonly overwritten: Map<Thing, Map<string, Overwritten>>;
}

export interface Overwritten {
  readonly value?: Value;
  /** The line that had set it, if it is a filter's field. */
  readonly line?: number;
}

/** A call that is being followed. */
export interface Frame {
  readonly branch?: Branch;
  /** How many calls in a row, up to this one, are of functions in files with no filter. */
  readonly detour: number;
  readonly results: Value[];
  returned: boolean;
}

export type Jump = 'break' | 'continue';

/** One turn of a loop, or one case of a `switch`. */
export interface Loop {
  readonly branch?: Branch;
  jump?: Jump;
}

/** Expressions and statements hold each other, so each part gets the others from here. */
export interface Walkers {
  readonly evaluate: (machine: Machine, expression: Expression) => Value;
  readonly execute: (machine: Machine, statements: readonly Statement[]) => void;
  readonly declare: (
    machine: Machine,
    target: Expression,
    value: Value,
    isArgument: boolean,
  ) => void;
}

/** The state of one reading. It works out values from the syntax tree; no pasted code is run. */
export class Machine {
  /** Of the files that are read in full: every identifier, and the names of all that is called. */
  readonly program = { words: new Set<string>(), called: new Set<string>() };
  readonly modules: Modules;
  readonly spans = new Spans();
  readonly godot = new GodotProject();
  readonly language: Language;
  numbering: HytopiaNumbering = 'current';
  readonly warn: Warn;
  readonly walkers: Walkers;

  /** In the order that they were named. */
  readonly constants: Constant[] = [];
  /** Everything that has a field with the name of a filter's. */
  readonly filters = new Set<Thing>();
  /** Functions whose bodies have yet to be read. */
  readonly unread: Closure[] = [];
  readonly read = new Set<FunctionSyntax>();
  readonly calling = new Set<FunctionSyntax>();
  /** What the engines keep for themselves: counters, registries and their own constants. */
  readonly engineState = new Map<string, Value>();
  /** Numbers the values that conditions test. */
  readonly identities = new Map<Value, number>();

  /** Set once a file is run. */
  scope!: Scope;
  /** The file whose fuel is being spent: the one whose own code made the outermost call. */
  payer!: Module;
  branch?: Branch;
  frame?: Frame;
  loop?: Loop;
  /** The thing whose field is being assigned. */
  assigning?: Thing;
  depth = 0;
  /** How many calls and loops are being followed. */
  repeating = 0;
  /** How many loops are being read once, although they may run any number of times. */
  uncountedLoops = 0;
  born = 0;
  decisions = 0;

  constructor(project: Project, warn: Warn, walkers: Walkers) {
    this.language = project.language;
    this.warn = warn;
    this.walkers = walkers;
    this.modules = new Modules(this, project);
  }

  newThing(shape: Thing['shape'], label: string, line: number): Thing {
    const context = (this.scope as Scope | undefined)?.context;
    const born = this.born++;
    return {
      kind: 'thing',
      shape,
      label: shortened(label),
      line,
      born,
      fields: new Map(),
      context,
    };
  }

  newFileScope(module: Module): Scope {
    const { firstLine } = module.source;
    const variables = { ...this.newThing('scope', '', firstLine), context: undefined };
    const self = {
      ...this.newThing('open', 'this', firstLine),
      context: undefined,
      inherits: variables,
    };
    return { module, variables, self, pending: new Map(), done: new Set(), isBlock: false };
  }

  newScope(outer: Scope, own: Partial<Scope> = {}): Scope {
    const variables = own.variables ?? this.newThing('scope', '', 1);
    return {
      ...outer,
      outer,
      variables,
      pending: new Map(),
      done: new Set(),
      isBlock: false,
      ...own,
    };
  }

  within<T>(scope: Scope, work: () => T): T {
    const { scope: before, payer } = this;
    this.scope = scope;
    if (this.repeating === 0) this.payer = scope.module;
    const result = work();
    this.scope = before;
    this.payer = payer;
    return result;
  }

  /** Runs a name's declaration now, if that is further down in the scope. */
  hoist(scope: Scope, name: string): void {
    const pending = scope.pending.get(name);
    if (pending && !scope.done.has(pending)) this.within(scope, () => this.execute([pending]));
  }

  evaluate(expression: Expression): Value {
    return this.spans.note(expression, this.walkers.evaluate(this, expression));
  }

  execute(statements: readonly Statement[]): void {
    this.walkers.execute(this, statements);
  }

  mentions(...words: readonly string[]): boolean {
    return words.some((word) => this.program.words.has(word));
  }

  spend(work: number): void {
    this.payer.fuel -= work;
  }

  get hasFuel(): boolean {
    return this.payer.fuel > 0;
  }
}
