import { setFilterField } from '../evaluate/fields';
import type { Machine } from '../evaluate/machine';
import { integer, type Thing } from '../evaluate/values';
import { nameWords } from '../../identifier';
import type { StatementOf } from '../parse/syntax';

const HAS_LAYERS = /^(\w+Body|Area)([23]D)?$/;

/** A ray or a query has a mask, but is on no layer, so nothing can scan for it. */
export function isGodotQuery({ nodeType, name, label }: Thing): boolean {
  const words = nameWords(nodeType ?? `${name ?? ''} ${label}`);
  return words.some((word) => /^(ray|raycast|shapecast|cast|query)\d*$/.test(word));
}

/** A second `extends` or `class_name` means that another script has begun. */
export function startGodotNode(machine: Machine, statement: StatementOf<'script'>): void {
  const { keyword, name, type, line } = statement;
  const { scope } = machine;
  const marker = `has ${keyword}`;
  if (scope.self.fields.has(marker)) {
    scope.self = { ...machine.newThing('open', 'self', 1), inherits: scope.variables };
  }
  scope.self.fields.set(marker, integer(1));
  scope.self.nodeType ??= type;
  // A scene file leaves out layers that are at their defaults.
  if (keyword === 'node' && HAS_LAYERS.test(type ?? ''))
    setFilterField(machine, scope.self, 'collision_layer', integer(1, 'union'), line);
  if (name === undefined) return;
  scope.self.name = name;
  if (keyword === 'class_name') scope.variables.fields.set(name, scope.self);
}
