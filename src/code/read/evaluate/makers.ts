import type { Machine } from './machine';
import type { Closure } from './values';

const makers = new WeakMap<Machine, Map<Closure['syntax'], Closure>>();

/** Call for a function that made a filter when it was called. */
export function noteMaker(machine: Machine, closure: Closure): void {
  if (closure.syntax.parameters.length === 0) return;
  if (!makers.has(machine)) makers.set(machine, new Map());
  makers.get(machine)!.set(closure.syntax, closure);
}

export function makersIn(machine: Machine): Closure[] {
  return [...(makers.get(machine)?.values() ?? [])];
}
