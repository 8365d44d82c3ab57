import { stringLiteral } from '../../code/identifier';
import type { Vec } from '../../geometry/types';

// Values as an exported module spells them.

export type Fields<Key extends string = string> = { [key in Key]?: string | number | boolean };

export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}

export function point([x, y]: Vec): string {
  return `[${x}, ${y}]`;
}

export function listOf(items: readonly string[]): string {
  return `[${items.join(', ')}]`;
}

/** Leaves out the fields that are false or undefined. */
export function object(fields: Fields): string {
  const present = Object.entries(fields).filter(
    ([, value]) => value !== false && value !== undefined,
  );
  return `{ ${present.map(([key, value]) => `${key}: ${value}`).join(', ')} }`;
}

export function bodyReference(id: string): string {
  return /^[A-Za-z_]\w*$/.test(id) ? `bodies.${id}` : `bodies[${stringLiteral(id)}]`;
}
