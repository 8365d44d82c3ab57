import type { Expression, Span } from '../parse/syntax';
import { derivedFrom } from './changes';
import { retraced, type Value } from './values';

type SpanOnLine = Span & { readonly line: number };

/** A call's arguments may start some lines below its name. */
const FURTHEST_ARGUMENT = 3;

/** A list of bits is known by their union, which is all that a filter keeps of it. */
function keyOf(value: Value): Value | bigint | undefined {
  if (value.kind !== 'list') return value.kind === 'integer' ? value : undefined;
  let union = 0n;
  for (const item of value.items.slice(0, 64)) {
    if (item.kind !== 'integer') return undefined;
    union |= item.value;
  }
  return union;
}

/** Remembers which stretch of each line gave which number. */
export class Spans {
  private readonly byLine = new Map<number, Map<Value | bigint, Span>>();
  private readonly byNumber = new WeakMap<Value, SpanOnLine>();

  /**
   * Gives the value to go on with. A number becomes one of its own where it is first written, so
   * it is still known after a function or another filter has passed it on.
   */
  note({ span, line }: Expression, value: Value): Value {
    const key = span && keyOf(value);
    if (!span || key === undefined) return value;
    const spans = this.byLine.get(line) ?? new Map<Value | bigint, Span>();
    this.byLine.set(line, spans.set(key, span));
    if (value.kind !== 'integer' || this.byNumber.has(value)) return value;
    const own = retraced(value, value);
    this.byNumber.set(own, { ...span, line });
    return derivedFrom(value, own);
  }

  /** Where this very number is written. */
  of(value: Value): SpanOnLine | undefined {
    return this.byNumber.get(value);
  }

  /** The expression that gave a value to the assignment or call that starts on `line`. */
  find(value: Value, line: number): SpanOnLine | undefined {
    if (this.byNumber.has(value)) return this.of(value);
    const keys = [keyOf(value), value.kind === 'integer' ? value.value : undefined];
    for (let at = line; at <= line + FURTHEST_ARGUMENT; at++) {
      for (const key of keys) {
        const span = key === undefined ? undefined : this.byLine.get(at)?.get(key);
        if (span) return { ...span, line: at };
      }
    }
    return undefined;
  }
}
