import type { Program } from '../parse/parse';
import type { Link } from '../parse/syntax';
import type { Source } from '../sources/source';
import type { Scope, Thing, Value } from './values';

/** One file, as far as it has been read. */
export class Module {
  readonly source: Source;
  readonly program: Program;
  /** By the name that this file knows each by. */
  readonly imports = new Map<string, Link>();
  /** Only what goes out under another name, or is passed on from another file. */
  readonly exports = new Map<string, Link>();
  /** `export * from`, and the imports that take in every name. */
  readonly wildcards = new Set<Link>();
  defaultExport?: Value;
  /** What `import * as` gives. */
  namespace?: Thing;
  /** Absent until it is run. */
  scope?: Scope;
  /** The open things that stand for the names that nothing defines. */
  readonly standIns = new Set<Value>();
  /** What its headers give for each name that was looked for. */
  readonly included = new Map<string, Value | undefined>();
  /** The wildcards that can give a name, by that name. Those under `*` can give any. */
  wildcardsByName?: Map<string, Link[]>;
  /** Work on calls and loops that it has left, in expressions. Past it, the rest is read once. */
  fuel: number;

  constructor(source: Source, program: Program, fuel: number) {
    this.fuel = fuel;
    this.source = source;
    this.program = program;
    for (const statement of program.statements)
      if (statement.kind === 'import' || statement.kind === 'export') this.link(statement);
  }

  /** A variable at the top of the file. C's `extern` only promises one. */
  definition(name: string): Value | undefined {
    const value = this.scope?.variables.fields.get(name);
    const isOpen = value?.kind === 'thing' && value.shape === 'open';
    return isOpen && (this.program.language === 'c' || this.standIns.has(value))
      ? undefined
      : value;
  }

  link(link: Link): void {
    if (link.as !== '*') (link.kind === 'import' ? this.imports : this.exports).set(link.as, link);
    else this.wildcards.add(link);
  }
}
