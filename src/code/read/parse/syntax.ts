// One tree for all four languages, with only what can bear on the value of a constant.
// Chains are flat lists, so a long one costs no depth.

export interface NumberLiteral {
  readonly kind: 'number';
  readonly value: bigint;
  /** Hex and binary hint that the author was thinking in bits. */
  readonly decimal: boolean;
  /** From a suffix in C, or `n` in JavaScript. */
  readonly width?: 'u32' | 'u64' | 'big';
}

/** An item of a list, an object or a call's arguments. */
export interface Entry {
  readonly key?: Expression;
  /** The fields that lead to the key, as in C's `.filter.maskBits = …`. */
  readonly within?: readonly string[];
  readonly value: Expression;
  readonly spread?: boolean;
}

export type Step = { readonly line: number } & (
  | { readonly kind: 'member'; readonly name: string }
  | { readonly kind: 'index'; readonly index: Expression }
  | { readonly kind: 'call'; readonly entries: readonly Entry[] }
);

export interface Parameter {
  readonly target: Expression;
  readonly fallback?: Expression;
  readonly rest?: boolean;
  /** TypeScript's `constructor(private mask)` declares a field too. */
  readonly isField?: boolean;
  /** A `b2Filter` that C passes by value, so the caller's stays as it is. */
  readonly isCopy?: boolean;
}

export interface FunctionSyntax {
  readonly kind: 'function';
  readonly name?: string;
  /** The class of a C++ method that is defined outside it. */
  readonly owner?: string;
  readonly parameters: readonly Parameter[];
  readonly body: readonly Statement[];
}

export interface Operation {
  readonly operator: string;
  readonly operand: Expression;
}

/** Offsets in the text of its file. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A name that comes from another file, or goes to others. */
export interface Link {
  readonly kind: 'import' | 'export';
  /** `*` for the whole file. */
  readonly name: string;
  /** `*` if every name keeps its own. */
  readonly as: string;
  readonly from?: string;
  /** The Java class that holds it. */
  readonly within?: string;
}

/** Only a whole value has a span: an operand inside it has none. */
export type Expression = { readonly line: number; span?: Span } & (
  | NumberLiteral
  | FunctionSyntax
  | { readonly kind: 'string'; readonly text: string }
  | { readonly kind: 'name'; readonly name: string }
  | ({ readonly kind: 'unary' } & Operation)
  /** Applied from left to right. */
  | { readonly kind: 'binary'; readonly first: Expression; readonly rest: readonly Operation[] }
  | {
      readonly kind: 'assign';
      /** Empty for `=`, and `|` for `|=`. */
      readonly operator: string;
      readonly target: Expression;
      readonly value: Expression;
      /** As `i++` does. */
      readonly givesOld?: boolean;
    }
  | {
      readonly kind: 'choice';
      readonly test: Expression;
      readonly yes: Expression;
      readonly no: Expression;
    }
  | { readonly kind: 'chain'; readonly base: Expression; readonly steps: readonly Step[] }
  | { readonly kind: 'list' | 'object'; readonly entries: readonly Entry[] }
  | { readonly kind: 'cast'; readonly type: string; readonly operand: Expression }
  /** Not understood, so it has no value. Its parts may still hold filters. */
  | { readonly kind: 'opaque'; readonly text: string; readonly parts: readonly Expression[] }
);

export type ExpressionOf<K extends Expression['kind']> = Expression & { readonly kind: K };

export interface Clause {
  /** One condition, or the values that a case matches. None for `else` and `default`. */
  readonly tests: readonly Expression[];
  /** The next case, if this one does not end in `break`. */
  readonly fallsInto?: Clause;
  readonly body: readonly Statement[];
}

export interface EnumMember {
  readonly name: string;
  readonly value?: Expression;
  readonly line: number;
}

export type Statement =
  | Link
  | { readonly kind: 'default export'; readonly value: Expression }
  | { readonly kind: 'expression'; readonly expression: Expression }
  | { readonly kind: 'return'; readonly value?: Expression }
  | {
      readonly kind: 'declare';
      readonly target: Expression;
      readonly value?: Expression;
      /** It may be used above its own line, as a macro or a GDScript constant may. */
      readonly hoisted?: boolean;
      /** In GDScript, where it may name a kind of node. */
      readonly type?: string;
      /** JavaScript's `var`, which outlives its block. */
      readonly functionWide?: boolean;
    }
  | { readonly kind: 'enum'; readonly name?: string; readonly members: readonly EnumMember[] }
  /** A struct or a namespace too. */
  | {
      readonly kind: 'class';
      readonly name: string;
      readonly base?: string;
      readonly body: readonly Statement[];
      readonly line: number;
    }
  | { readonly kind: 'block'; readonly body: readonly Statement[] }
  /** With a `subject`, it is a `switch` or a `match`. */
  | {
      readonly kind: 'branches';
      readonly subject?: Expression;
      readonly clauses: readonly Clause[];
    }
  | { readonly kind: 'jump'; readonly keyword: 'break' | 'continue' }
  /** Python's `global` and `nonlocal`. */
  | { readonly kind: 'outer names'; readonly names: readonly string[] }
  /** A line of Godot's project file. */
  | {
      readonly kind: 'layer name';
      readonly name: string;
      readonly bit: number;
      readonly line: number;
    }
  | {
      readonly kind: 'loop';
      readonly target?: Expression;
      readonly over?: Expression;
      readonly body: readonly Statement[];
    }
  /** A Godot script's `extends` and `class_name`. */
  | {
      readonly kind: 'script';
      readonly name?: string;
      /** A class, or the path of a script with its quotes. */
      readonly type?: string;
      /** The rest of it, if it is one of several in a paste. */
      readonly body?: readonly Statement[];
      /** What the other scripts call it, as an autoload. */
      readonly aliases?: readonly string[];
      readonly line: number;
    }
  /** A Godot scene or resource. */
  | { readonly kind: 'scene'; readonly nodes: readonly SceneNode[]; readonly isGodot3: boolean };

/** A `[node]` of a Godot scene, or one physics layer of a tile set. */
export interface SceneNode {
  readonly name: string;
  readonly type?: string;
  /** From the scene's root, which is `.`. */
  readonly path?: string;
  /** The files that it refers to. */
  readonly instance?: string;
  readonly script?: string;
  readonly tileSet?: string;
  /** Only those that bear on collisions. */
  readonly settings: ReadonlyMap<string, Expression>;
  readonly line: number;
}

export type StatementOf<K extends Statement['kind']> = Extract<Statement, { kind: K }>;

export function nameExpression(name: string, line: number): Expression {
  return { kind: 'name', name, line };
}

export function opaque(text: string, line: number, ...parts: Expression[]): Expression {
  return { kind: 'opaque', text, parts, line };
}

export function declareFunction(value: ExpressionOf<'function'>): Statement {
  const target = nameExpression(value.name ?? '', value.line);
  return { kind: 'declare', target, value, hoisted: true };
}
