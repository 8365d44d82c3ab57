import type { HytopiaNumbering } from '../../hytopia-groups';
import type { Program } from '../parse/parse';
import type { Warn } from '../warnings';
import { declare } from './assignments';
import { evaluate } from './expressions';
import { readRemainingFunctions } from './functions';
import { Machine } from './machine';
import { execute } from './statements';

/** Works out every constant and filter field that can be known from the text alone. */
export function evaluateProgram(
  program: Program,
  numbering: HytopiaNumbering,
  warn: Warn,
): Machine {
  const machine = new Machine(program, numbering, warn, { evaluate, execute, declare });
  machine.execute(program.statements);
  readRemainingFunctions(machine);
  return machine;
}
