import { appendTo } from '../../../geometry/grouping';
import type { Link } from '../parse/syntax';
import type { Machine } from './machine';
import type { Module } from './module';
import type { Thing, Value } from './values';

// What a name means that its own file does not define.

/** Each search remembers where it has been, since files may pass a name round in a circle. */
type Visited = Set<Link>;

function fieldOf(owner: Value | undefined, key: string): Value | undefined {
  return owner?.kind === 'thing' ? owner.fields.get(key) : undefined;
}

function allFields(value: Value | undefined): [string, Value][] {
  return value?.kind === 'thing' ? [...(value.inherits?.fields ?? []), ...value.fields] : [];
}

function loadFrom(machine: Machine, path: string, user: Module): Module | undefined {
  return machine.modules.load(machine.modules.find(path, user.source));
}

/** What CommonJS's `module.exports` or `exports` holds. */
function commonExports({ scope }: Module): Value | undefined {
  const { variables } = scope!;
  return fieldOf(fieldOf(variables, 'module'), 'exports') ?? fieldOf(variables, 'exports');
}

/** A file as one object. */
function namespaceOf(machine: Machine, module: Module): Thing {
  if (module.namespace) return module.namespace;
  const { variables } = module.scope!;
  const namespace = { ...variables, fields: new Map(), inherits: variables };
  module.namespace = { ...namespace, label: module.source.path };
  for (const { from = '' } of module.wildcards) {
    const other = loadFrom(machine, from, module);
    for (const [name, value] of allFields(other && namespaceOf(machine, other)))
      if (!module.definition(name)) namespace.fields.set(name, value);
  }
  const passedOn = machine.language === 'python' ? module.imports : module.exports;
  for (const name of [...passedOn.keys(), 'default']) {
    const value = exported(machine, module, name, new Set());
    if (value) namespace.fields.set(name, value);
  }
  return module.namespace;
}

function exported(
  machine: Machine,
  module: Module,
  name: string,
  visited: Visited,
): Value | undefined {
  const link = module.exports.get(name);
  if (link) return follow(machine, module, link, visited);
  if (name === 'default') return module.defaultExport ?? commonExports(module);
  return fieldOf(commonExports(module), name) ?? inFile(machine, module, name, visited);
}

function inFile(
  machine: Machine,
  module: Module,
  name: string,
  visited: Visited,
): Value | undefined {
  machine.hoist(module.scope!, name);
  return module.definition(name) ?? imported(machine, module, name, visited);
}

function follow(
  machine: Machine,
  user: Module,
  link: Link,
  visited: Visited,
  name = link.name,
): Value | undefined {
  if (visited.has(link)) return undefined;
  visited.add(link);
  if (link.from === undefined) return inFile(machine, user, name, visited);
  const module = loadFrom(machine, link.from, user);
  if (name === '*') return module && (commonExports(module) ?? namespaceOf(machine, module));
  if (link.within) return fieldOf(module?.definition(link.within), name);
  const value = module && exported(machine, module, name, visited);
  if (value || machine.language !== 'python') return value;
  // `from game import bits` may name a file.
  const inner = loadFrom(machine, `${link.from}/${name}`, user);
  return inner && namespaceOf(machine, inner);
}

/** Python's `import game.bits` defines `game`. */
function packageOf(machine: Machine, user: Module, name: string): Thing | undefined {
  let top: Thing | undefined;
  for (const [dotted, link] of user.imports) {
    const value = dotted.startsWith(`${name}.`) && follow(machine, user, link, new Set());
    if (!value) continue;
    const keys = dotted.split('.').slice(1);
    let holder = (top ??= machine.newThing('open', name, user.source.firstLine));
    for (const key of keys.slice(0, -1)) {
      const known = holder.fields.get(key);
      const inner = known?.kind === 'thing' ? known : machine.newThing('open', key, holder.line);
      holder.fields.set(key, inner);
      holder = inner;
    }
    holder.fields.set(keys.at(-1)!, value);
  }
  return top;
}

function imported(
  machine: Machine,
  user: Module,
  name: string,
  visited: Visited,
): Value | undefined {
  const link = user.imports.get(name);
  if (link) return follow(machine, user, link, visited);
  if (machine.language === 'c') return included(machine, user, name);
  for (const wildcard of wildcardsFor(machine, user, name)) {
    const value = follow(machine, user, wildcard, visited, name);
    if (value) return value;
  }
  return undefined;
}

/** A file may pass on thousands of others, of which few so much as mention the name. */
function wildcardsFor({ modules }: Machine, user: Module, name: string): Link[] {
  if (!user.wildcardsByName) {
    const byName = (user.wildcardsByName = new Map<string, Link[]>());
    for (const link of user.wildcards) {
      const source = modules.find(link.from ?? '', user.source);
      const other = source && modules.parse(source);
      for (const word of other?.wildcards.size ? ['*'] : (other?.program.words ?? []))
        appendTo(byName, word, link);
    }
  }
  return [name, '*'].flatMap((key) => user.wildcardsByName!.get(key) ?? []);
}

/** Several headers may each add to one C++ namespace. */
function included(machine: Machine, user: Module, name: string): Value | undefined {
  if (user.included.has(name)) return user.included.get(name);
  user.included.set(name, undefined);
  const all = [...user.wildcards].map((link) => follow(machine, user, link, new Set(), name));
  const [first, ...others] = new Set(all.filter((value) => value !== undefined));
  const isReopened = first?.kind === 'thing' && others.length > 0;
  const value = isReopened
    ? { ...first, fields: new Map([first, ...others].flatMap(allFields)) }
    : first;
  user.included.set(name, value);
  return value;
}

/** What the file's imports and includes give it under a name. */
export function importedValue(machine: Machine, name: string): Value | undefined {
  const { module } = machine.scope;
  const value = imported(machine, module, name, new Set());
  if (value?.kind === 'thing' && value.shape === 'literal') value.name ??= name;
  return value ?? (machine.language === 'python' ? packageOf(machine, module, name) : undefined);
}

/** What any other file gives for a name. */
export function outsideValue(machine: Machine, name: string, line: number): Value | undefined {
  const { language, modules, scope } = machine;
  const value = importedValue(machine, name);
  if (!value)
    return scope.module.imports.has(name)
      ? undefined
      : modules.globals.find(name, scope.module, line);
  // A header's prototype is read as a variable, and the function itself is in another file.
  const mayBePrototype = language === 'c' && (value.kind === 'list' || value.kind === 'unknown');
  return (mayBePrototype && modules.globals.findFunction(name)) || value;
}

/** What `require(path)` or Godot's `preload(path)` gives, if that file is among those being read. */
export function requiredValue(machine: Machine, path: Value | undefined): Value | undefined {
  const module = path?.kind === 'text' && loadFrom(machine, path.text, machine.scope.module);
  if (!module || /\.(tscn|tres|godot)$/.test(module.source.path)) return undefined;
  return commonExports(module) ?? namespaceOf(machine, module);
}
