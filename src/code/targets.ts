import type { Language } from './language';

/** What an engine's filters can express. docs/engines.md has the same table in words. */
export interface Target {
  readonly label: string;
  readonly language: Language;
  readonly bits: 16 | 32;
  /** Whether an equal, non-zero group decides before the masks do. */
  readonly groups: boolean;
  /** A node notices what its own mask lists, whatever the other's says. */
  readonly directional?: true;
  /** The knife's mask is written too, as a query filter. */
  readonly query?: true;
}

export const TARGETS = {
  matter: { label: 'Matter.js', language: 'javascript', bits: 32, groups: true },
  phaser: { label: 'Phaser', language: 'javascript', bits: 32, groups: true },
  'phaser-arcade': { label: 'Phaser Arcade', language: 'javascript', bits: 32, groups: false },
  planck: { label: 'planck', language: 'javascript', bits: 32, groups: true },
  box2d: { label: 'Box2D', language: 'c', bits: 32, groups: true, query: true },
  'box2d-python': {
    label: 'box2d-python',
    language: 'python',
    bits: 16,
    groups: true,
    query: true,
  },
  rapier: { label: 'Rapier', language: 'javascript', bits: 16, groups: false },
  hytopia: { label: 'HYTOPIA', language: 'javascript', bits: 16, groups: false },
  ammo: { label: 'ammo.js', language: 'javascript', bits: 16, groups: false },
  godot: { label: 'Godot', language: 'gdscript', bits: 32, groups: false, directional: true },
} as const satisfies Record<string, Target>;

export type TargetName = keyof typeof TARGETS;

export const TARGET_NAMES = Object.keys(TARGETS) as TargetName[];

export function parseTargetName(input: unknown): TargetName {
  const name = TARGET_NAMES.find((known) => known === input);
  if (name) return name;
  const problem =
    typeof input === 'string' ? `There is no target "${input}"` : 'A target is needed';
  throw new Error(`${problem}. The targets are ${TARGET_NAMES.join(', ')}.`);
}

/** Every bit that the target has. */
export function targetAllBits({ bits }: Target): number {
  return bits === 16 ? 0xffff : 0xffffffff;
}
