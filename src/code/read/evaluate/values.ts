import type { FunctionSyntax, NumberLiteral, Statement } from '../parse/syntax';
import type { Module } from './module';

/**
 * How a number came about. `bits` is hex, binary or a shift, and `union` is `a | b` or the like.
 * `allocated` is a category that the engine gave out, and `group` a group that it did.
 */
export type Form = 'decimal' | 'bits' | 'union' | 'boolean' | 'allocated' | 'group';

/** A number remembers where it came from, so a filter can be traced back to its categories. */
export interface Traced {
  readonly form: Form;
  readonly parts?: readonly Value[];
  /** The name that it was read from. */
  readonly constant?: Constant;
  /** Whether it, or any of its parts, was read from a name. */
  readonly named?: boolean;
  /** It is `1 << index`, give or take a fixed amount. */
  readonly index?: Constant;
  /** It is `high << 16`. */
  readonly high?: Value;
  /** It is `high << 16 | low`. */
  readonly halves?: readonly [Value, Value];
}

export interface Integer extends Traced {
  readonly kind: 'integer';
  readonly value: bigint;
  readonly width?: NumberLiteral['width'];
}

/** A number that could not be worked out. */
export interface Unknown extends Traced {
  readonly kind: 'unknown';
  /** What stood in the way, as the text spells it. */
  readonly cause: string;
  /** It goes on from the cause: "is not defined in this text". */
  readonly why: string;
  readonly line: number;
  readonly choice?: Choice;
}

/** A condition that cannot be worked out. */
export interface Decision {
  /** Equal for two that always go the same way. */
  readonly key: string;
  readonly cause: string;
  readonly line: number;
  /** It is in a function or a loop, so one game may see it go every way. */
  readonly recurs: boolean;
  /** How many outcomes have been worked out for it so far. */
  work: number;
}

/** What a value is for each way that a decision can go. */
export interface Choice {
  readonly decision: Decision;
  readonly outcomes: readonly (Value | undefined)[];
  /** How many outcomes there are, with those of the choices inside them. */
  readonly size: number;
}

/** A number that was given a name. */
export interface Constant {
  readonly name: string;
  readonly line: number;
  readonly origin: Integer | Unknown;
  /** The enum, object or scope that holds it. */
  readonly owner?: Thing;
  /** Only a variable that the number went through, so not the name of anything. */
  passing?: boolean;
  /** It counts bits, as in `1 << it`. */
  counts?: boolean;
  /** The engine's name for a spare bit, which a game's own name for it replaces. */
  readonly placeholder?: boolean;
}

/**
 * Anything with fields. An `open` one is not defined by the text, as a body or an import is not:
 * whatever field is asked of it is there, and open too. A `missing` one is known to be undefined.
 */
export interface Thing {
  readonly kind: 'thing';
  shape: 'open' | 'missing' | 'literal' | 'enum' | 'class' | 'scope';
  /** How the text reached it, for warnings. */
  readonly label: string;
  readonly line: number;
  /** Things made later have higher numbers. A field that was always there has its owner's. */
  readonly born: number;
  readonly fields: Map<string, Value>;
  /** The function or class that it was made in. */
  readonly context?: string;
  /** The variable or field that it was first put in. */
  name?: string;
  /** It was made in a function, whose caller may have a better name for it. */
  renamable?: boolean;
  /** A name that the text gives it in a string. */
  hint?: string;
  /** What holds it, or was made from it. */
  parent?: Thing;
  /** The field of `parent`, or the undefined name, that it was found under. */
  key?: string;
  inherits?: Thing;
  /** For a class, the latest object made from it. */
  instance?: Thing;
  /** It stands for an argument of a function that the text never calls. */
  isParameter?: boolean;
  /** The class of a Godot node. */
  nodeType?: string;
  filter?: FilterState;
}

/** What is known of a thing that has fields with the names of a filter's. */
export interface FilterState {
  /** The lines that set those fields, by key, the latest last. */
  readonly lines: Map<string, number>;
  /** Lines whose changes may never happen, and so were undone. */
  readonly undone: number[];
  /** The line that first set it, if that may never run, and whether more was built on that. */
  doubtfulStart?: { readonly line: number; isBuiltOn?: boolean };
  /** The filter that an engine call or an assignment took this one from. */
  source?: Thing;
  /** Something has taken a copy since it last changed. */
  taken?: boolean;
  /** It was used as a filter, whatever its fields look like. */
  certain?: boolean;
  /** A C initialiser, which sets the fields that it leaves out to 0. */
  zeroFilled?: boolean;
  /** Something open that was spread into it. */
  spread?: Thing;
  /** A body's own filter was spread into it, so it lacks no field. */
  isComplete?: boolean;
  /** The line on which it took the place of a Matter body's whole filter. */
  replacesAt?: number;
  /** For box2d-python. */
  registry?: Thing;
}

export interface Scope {
  readonly module: Module;
  readonly variables: Thing;
  readonly outer?: Scope;
  /** Declarations further down that may be needed early. */
  readonly pending: Map<string, Statement>;
  readonly done: Set<Statement>;
  /** A block's variables end with it, and so it is not where `var` puts them. */
  readonly isBlock: boolean;
  self: Thing;
  readonly context?: string;
  /** The class whose body it is in. */
  readonly owner?: Thing;
  /** Those that Python's `global` or `nonlocal` has named. */
  outerNames?: ReadonlySet<string>;
}

export interface Closure {
  readonly kind: 'function';
  readonly syntax: FunctionSyntax;
  readonly scope: Scope;
  readonly self: Thing;
  name?: string;
}

export interface List {
  readonly kind: 'list';
  readonly items: Value[];
  named?: boolean;
}

export interface Text {
  readonly kind: 'text';
  readonly text: string;
}

export type Value = Integer | Unknown | Text | List | Closure | Thing;

// Numbers are made field by field. Spreading one into another takes several times as long, which
// shows in a large text.

export function tracedInteger(value: bigint, width: Integer['width'], trace: Traced): Integer {
  const { form, parts, constant, named, index, high, halves } = trace;
  return { kind: 'integer', value, width, form, parts, constant, named, index, high, halves };
}

/** The same number, with another account of where it came from. */
export function retraced(number: Integer | Unknown, trace: Traced): Integer | Unknown {
  if (number.kind === 'integer') return tracedInteger(number.value, number.width, trace);
  const { cause, why, line, choice } = number;
  const { form, parts, constant, named, high, halves } = trace;
  return { kind: 'unknown', cause, why, line, choice, form, parts, constant, named, high, halves };
}

export function integer(value: bigint | number, form: Form = 'decimal'): Integer {
  return tracedInteger(BigInt(value), undefined, { form });
}

export function boolean(value: boolean): Integer {
  return integer(Number(value), 'boolean');
}

export function unknown(cause: string, line: number, why = 'cannot be worked out'): Unknown {
  return { kind: 'unknown', cause, line, why, form: 'decimal' };
}

export function isNumber(value: Value | undefined): value is Integer | Unknown {
  return value?.kind === 'integer' || value?.kind === 'unknown';
}

/** A number as it is. Anything else as an unknown number that says what it was. */
export function asNumber(value: Value, line: number): Integer | Unknown {
  if (isNumber(value)) return value;
  if (value.kind === 'text') return unknown(JSON.stringify(value.text), line, 'is not a number');
  if (value.kind !== 'thing') return unknown(`A ${value.kind}`, line, 'is not a number');
  const { label, name, key } = value;
  // `const BOSS = load()` is known to its author as BOSS.
  const cause = name === undefined || name === key || name === label ? label : `${name} = ${label}`;
  return unknown(cause, value.line, 'has no value that this text gives');
}

/** The same number, as read from a name. */
export function namedBy(constant: Constant): Integer | Unknown {
  const { origin } = constant;
  const { form, high, halves } = origin;
  // `1 << index` has a name of its own now, so the index is not what names the bit.
  const parts = origin.index ? [] : [origin];
  return retraced(origin, { form, parts, constant, named: true, high, halves });
}

/** Undefined if it cannot be told. */
export function isTruthy(value: Value): boolean | undefined {
  if (value.kind === 'integer') return value.value !== 0n;
  if (value.kind === 'text') return value.text !== '';
  if (value.kind === 'thing' && value.shape !== 'open') return value.shape !== 'missing';
  return undefined;
}

export function isMissing(value: Value | undefined): boolean {
  return value === undefined || (value.kind === 'thing' && value.shape === 'missing');
}

export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  if (a?.kind === 'text' && b?.kind === 'text') return a.text === b.text;
  return a === b || (a?.kind === 'integer' && b?.kind === 'integer' && a.value === b.value);
}
