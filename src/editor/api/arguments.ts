import type { Vec } from '../../geometry/types';
import { LIMITS } from '../../scene/model/limits';
import { readKeyCode } from '../../scene/schema/key-codes';
import { isRecord } from '../../scene/schema/unchecked';
import { choicesText, countText, valueText } from '../../scene/schema/wording';
import { LINK_KINDS, LINK_VIEWS, type LinkKind, type LinkView } from '../actions/links';

// Scripts are not type-checked, so every argument is checked here or by the scene's schema.

function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.slice(0, 4).map(shown).join(', ')}]`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function mistake(name: string, expected: string, value: unknown): Error {
  const found = value === undefined ? 'but is missing' : `not ${shown(value)}`;
  return new Error(`${name} must be ${expected}, ${found}.`);
}

export function textArgument(name: string, value: unknown): string {
  if (typeof value !== 'string') throw mistake(name, 'text', value);
  return value;
}

export function flagArgument(name: string, value: unknown): boolean {
  if (typeof value !== 'boolean') throw mistake(name, 'true or false', value);
  return value;
}

export function keyArgument(name: string, value: unknown): string {
  return readKeyCode(textArgument(name, value), (cause) => {
    throw new Error(`${name} ${cause}`);
  });
}

export function stepsArgument(name: string, value: unknown): number {
  if (!Number.isSafeInteger(value) || (value as number) < 0) {
    throw mistake(name, 'a whole number of steps, 0 or more', value);
  }
  return value as number;
}

export function pointArgument(name: string, value: unknown): Vec {
  if (!Array.isArray(value) || value.length !== 2 || ![...value].every(Number.isFinite)) {
    throw mistake(name, 'a point [x, y] of two finite numbers', value);
  }
  return [value[0] as number, value[1] as number];
}

/** Far beyond the limit, rounding would move a stroke by whole pixels. */
export function scenePointArgument(name: string, value: unknown): Vec {
  const point = pointArgument(name, value);
  if (point.some((part) => Math.abs(part) > LIMITS.extent)) {
    throw mistake(name, `within the limit of ±${countText(LIMITS.extent)} px`, value);
  }
  return point;
}

/** A copy to check later. What cannot be copied, such as a function, is left for that check to name. */
export function heldArgument(value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch {
    return value;
  }
}

/** A patch may repeat its target's id or name, so that what `scene()` gave can be handed back. */
export function patchArgument(key: 'id' | 'name', target: string, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  const { [key]: given = target, ...rest } = patch;
  if (given !== target) {
    throw new Error(`A patch cannot change the ${key} ${shown(target)} to ${shown(given)}.`);
  }
  return rest;
}

/** The value of the only option that a call has. */
function soleOption(name: string, options: unknown): unknown {
  if (!isRecord(options)) throw mistake('options', 'an object', options);
  const { [name]: value, ...others } = options;
  const [unknownName] = Object.keys(others);
  if (unknownName !== undefined)
    throw new Error(`Unknown option "${unknownName}": there is only "${name}".`);
  return value;
}

export function switchArgument(name: string, options: unknown): boolean {
  const value = soleOption(name, options);
  return value !== undefined && flagArgument(name, value);
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') throw mistake(name, 'a function', value);
}

export function linkKindArgument(value: unknown): LinkKind {
  const kind = LINK_KINDS.find((known) => known === value);
  if (kind) return kind;
  throw new Error(`A link's kind is ${choicesText(LINK_KINDS)}, not ${valueText(value)}.`);
}

export function linkViewArgument(options: unknown): LinkView {
  const value = soleOption('view', options);
  const view = value === undefined ? 'editor' : LINK_VIEWS.find((known) => known === value);
  if (view) return view;
  throw new Error(`A link's view is ${choicesText(LINK_VIEWS)}, not ${valueText(value)}.`);
}
