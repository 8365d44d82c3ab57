import type { Expression, Statement } from '../parse/syntax';
import { nearestTo } from '../sources/paths';
import type { Source } from '../sources/source';
import type { Machine } from './machine';
import type { Module } from './module';
import { sameValue, unknown, type Thing, type Value } from './values';

// Names that need no import: those of plain scripts, of C and Java, and Godot's classes and autoloads.

const GLOBAL_OBJECTS = new Set(['window', 'globalThis', 'global']);

/** Finds every name that a file may define, and a good many more, without parsing it. */
const MAY_DEFINE =
  /(?<![\w$.])([\w$]+)(?:\.[\w$]+)*\s*=(?!=)|\b(?:var|let|function|class|class_name|struct|enum|interface|namespace|define)\s+([\w$]+)|^\w[\w *&]{0,80}?\b(\w+)\(/gm;
const MODULE = /^(import\s[^(]|export\s|(module\.)?exports\b|(const|let|var) .{1,200}= require\()/m;
const ON_GLOBAL_OBJECT = /\b(?:window|globalThis|global)\.([\w$]+)[\w$.]{0,80}\s*=(?!=)/g;

/** `var Game = Game || {}`: one object that several scripts add to. */
const SHARED_OBJECT = /(?<![\w$])([\w$]+)\s*=\s*(?:\w+\.)?\1\s*(?:\|\||\?\?)\s*\{/g;

/** `Globals="*res://globals.gd"`, in project.godot. */
const AUTOLOAD = /^(\w+)="\*?(res:\/\/[^"\n]+\.gd)"/gm;

function baseName(target: Expression): string | undefined {
  if (target.kind === 'chain') return baseName(target.base);
  return target.kind === 'name' ? target.name : undefined;
}

/** The names that a statement at the top of a file defines or adds to. */
function namesSet(statement: Statement): (string | undefined)[] {
  switch (statement.kind) {
    case 'declare':
      return [baseName(statement.target)];
    case 'enum':
      return [statement.name, ...statement.members.map(({ name }) => name)];
    case 'class':
    case 'script':
      return [statement.name];
    case 'expression':
      return statement.expression.kind === 'assign' ? [baseName(statement.expression.target)] : [];
    default:
      return [];
  }
}

export class Globals {
  private readonly machine: Machine;
  private readonly candidates = new Map<string, Set<Source>>();
  private readonly autoloads = new Map<string, readonly [path: string, project: Source]>();
  private readonly sharedNames = new Set<string>();
  private readonly onWindow = new Set<string>();
  private readonly objects = new Map<string, Thing>();
  private readonly setters = new Map<string, Module[]>();
  private readonly names = new Map<Module, Set<string | undefined>>();

  constructor(machine: Machine, sources: readonly Source[]) {
    this.machine = machine;
    if (sources.length > 1 && machine.language !== 'python')
      for (const source of sources) this.index(source);
  }

  /** The variables of the one other file that has this name, for an assignment to go to. */
  home(name: string): Thing | undefined {
    const [owner, rival] = this.machine.language === 'javascript' ? this.settersOf(name) : [];
    return rival ? undefined : owner?.scope?.variables;
  }

  find(name: string, user: Module, line: number): Value | undefined {
    const { modules } = this.machine;
    const autoload = this.autoloads.get(name);
    if (autoload) return modules.load(modules.find(...autoload))?.scope!.self;
    if (GLOBAL_OBJECTS.has(name) && this.onWindow.size > 0) return this.window();
    if (this.sharedNames.has(name)) return this.sharedObject(name);
    const values = new Map<Source, Value>();
    for (const module of this.settersOf(name)) {
      const value = module !== user && module.definition(name);
      if (value) values.set(module.source, value);
    }
    const [first, ...others] = nearestTo(user.source, [...values.keys()]);
    if (!first) return this.onWindow.has(name) ? this.window().fields.get(name) : undefined;
    const rival = others.find((other) => !sameValue(values.get(other), values.get(first)));
    if (!rival) return values.get(first);
    return unknown(name, line, `is defined in both ${first.path} and ${rival.path}`);
  }

  findFunction(name: string): Value | undefined {
    const values = this.settersOf(name).map((module) => module.definition(name));
    const [only, rival] = values.filter((value) => value?.kind === 'function');
    return rival ? undefined : only;
  }

  private index(source: Source): void {
    const { text, path } = source;
    const { language } = this.machine;
    const add = (name: string): unknown =>
      this.candidates.get(name)?.add(source) ?? this.candidates.set(name, new Set([source]));
    if (path.endsWith('.godot'))
      for (const [, name, file] of text.matchAll(AUTOLOAD))
        this.autoloads.set(name!, [file!, source]);
    if (language === 'gdscript') {
      for (const [, name] of text.matchAll(/^class_name +(\w+)/gm)) add(name!);
      return;
    }
    if (language === 'javascript') {
      for (const [, name] of text.matchAll(ON_GLOBAL_OBJECT)) {
        this.onWindow.add(name!);
        add('window');
      }
      if (MODULE.test(text)) return;
      for (const [, name] of text.matchAll(SHARED_OBJECT)) this.sharedNames.add(name!);
    }
    for (const [, a, b, c] of text.matchAll(MAY_DEFINE))
      if (a !== 'module' && a !== 'exports') add((a ?? b ?? c)!);
  }

  /** Runs the files that define or add to a name. */
  private settersOf(name: string): readonly Module[] {
    const known = this.setters.get(name);
    if (known) return known;
    const { modules } = this.machine;
    const setters = [...(this.candidates.get(name) ?? [])].flatMap((source) => {
      const module = modules.parse(source);
      if (module && !this.names.has(module))
        this.names.set(module, new Set(module.program.statements.flatMap(namesSet)));
      return module && (name === 'window' || this.names.get(module)!.has(name)) ? module : [];
    });
    this.setters.set(name, setters);
    for (const { source } of setters) modules.load(source);
    return setters;
  }

  private object(name: string, shape: Thing['shape']): Thing {
    if (!this.objects.has(name))
      this.objects.set(name, { ...this.machine.newThing(shape, name, 1), name, born: -Infinity });
    return this.objects.get(name)!;
  }

  private window(): Thing {
    const isNew = !this.objects.has('window');
    const window = this.object('window', 'open');
    if (!isNew) return window;
    for (const name of this.sharedNames) window.fields.set(name, this.object(name, 'class'));
    this.settersOf('window');
    return window;
  }

  private sharedObject(name: string): Thing {
    this.window();
    this.settersOf(name);
    return this.object(name, 'class');
  }
}
