import { isNumber, type Constant } from '../evaluate/values';
import type { Call } from './call';

const helpers = new WeakMap<Constant, string>();

/** Call for a function that the text lacks. It may turn the constants that it is given into bits. */
export function noteArguments({ label, values }: Call): void {
  for (const value of values)
    if (isNumber(value) && value.constant) helpers.set(value.constant, `${label}()`);
}

/** The last such function that was given this constant, as an unknown number's `cause` names it. */
export function helperGiven(constant: Constant): string | undefined {
  return helpers.get(constant);
}
