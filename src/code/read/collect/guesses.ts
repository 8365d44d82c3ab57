import { phaserFilters, physicsOf } from '../dialects/phaser-objects';
import { SPELLINGS } from '../dialects/spellings';
import { isEngineDefault } from '../evaluate/fields';
import type { Machine } from '../evaluate/machine';
import { isNumber, type Thing, type Value } from '../evaluate/values';
import type { Draft } from './drafts';

// A field that the text leaves alone has the engine's default only if the text also makes the body.

const LONGEST_ANCESTRY = 12;

/** Calls of an engine that make something new, and the definitions that they take. */
const MAKES_NEW =
  /\b(Bodies|bodies|add|Composites|CANNON|Ammo|Phaser|planck|Box2D)\.[\w.]+\(\)|(Body|Constraint)\.create\(|create\w*(Fixture|Shape|Body|Layer)\w*\(|(\b|b2\w*)(Filter|Body)\(\)$/i;
const DEFINITION = /(def|desc|definition|opts|options|config|\b[fs]d)\d*(\(\))?$/i;

/** What the filter was first set up on, if the text does not show how that was made. */
function foreignOwner(filter: Thing): Thing | undefined {
  // Only a definition has a field called `filter`.
  if (filter.name === 'filter' && filter.key === 'filter' && !filter.isParameter) return undefined;
  let owner = filter;
  for (let i = 0; i < LONGEST_ANCESTRY; i++) {
    const isPart =
      SPELLINGS.has(owner.key ?? '') || /\.get\w*(Fixture|Body)\w*\(\)$/i.test(owner.label);
    if (owner.shape !== 'open' && !owner.filter?.source) return undefined;
    const next = owner.filter?.source ?? (isPart ? owner.parent : undefined);
    if (!next) break;
    owner = next;
  }
  const { label, isParameter, key, inherits } = owner;
  if (inherits || MAKES_NEW.test(label) || DEFINITION.test(label)) return undefined;
  return isParameter || key !== undefined || label.endsWith('()') ? owner : undefined;
}

/** Each copy of a filter that is changed bit by bit is built on the one before. */
const answers = new WeakMap<Value, boolean>();

export function restsOnDefault(value: Value): boolean {
  // A set visits what is added to it while it is gone through.
  const reached = new Set([value]);
  for (const next of reached) {
    if (!isNumber(next) || next.constant || answers.has(next)) continue;
    for (const part of next.parts ?? []) reached.add(part);
  }
  const answer = [...reached].some((part) => isEngineDefault(part) || answers.get(part));
  answers.set(value, answer);
  return answer;
}

export function reportGuesses(machine: Machine, draft: Draft, name: string): void {
  const { thing, dialect, category, mask } = draft;
  const guessed = (['category', 'mask'] as const).filter((role) =>
    restsOnDefault(draft[role].value),
  );
  if (guessed.length === 0 || dialect === 'godot' || thing.filter!.spread) return;
  const line = Math.min(category.line, mask.line);
  const isEither = phaserFilters.has(thing) && !physicsOf(machine, thing.parent!);
  if (isEither && guessed.includes('mask')) {
    const text =
      "has no mask in this text. It was given Matter's default, every bit, but in Arcade it would be 1.";
    machine.warn('guessed-half', line, name, text);
    return;
  }
  const owner = foreignOwner(thing);
  if (!owner) return;
  const text = `starts from the default ${guessed.join(' and ')}, which is a guess: this text does not show how ${owner.label} is made.`;
  machine.warn('guessed-half', line, name, text);
}

/** Arcade tests a group's filter, and then each member's own, which it does not take from the group. */
export function reportArcadeGroups({ warn }: Machine, drafts: readonly Draft[]): void {
  const arcade = drafts.filter(({ dialect }) => dialect === 'phaser-arcade');
  const isGroup = ({ thing }: Draft): boolean => /[gG]roup\(\)$/.test(thing.parent!.label);
  const bitsOf = ({ category: { value } }: Draft): unknown =>
    value.kind === 'integer' && value.value;
  const members = new Set(arcade.filter((draft) => !isGroup(draft)).map(bitsOf));
  for (const group of arcade.filter(isGroup)) {
    const text =
      'is a group. Its members keep their own filters, 1 and 1 unless set, which must match too.';
    if (!members.has(bitsOf(group)))
      warn('group-members', group.category.line, group.thing.parent!.name ?? 'This', text);
  }
}
