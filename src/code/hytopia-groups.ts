/** `current` is HYTOPIA 0.15. `older` is from before it had ENVIRONMENT_ENTITY. */
export type HytopiaNumbering = 'current' | 'older';

function customGroups(count: number): string[] {
  return Array.from({ length: count }, (_, i) => `GROUP_${i + 1}`);
}

/** The members of `CollisionGroup`, by bit. */
export const HYTOPIA_GROUPS: Record<HytopiaNumbering, readonly string[]> = {
  current: [
    'BLOCK',
    'ENTITY',
    'ENTITY_SENSOR',
    'ENVIRONMENT_ENTITY',
    'PLAYER',
    ...customGroups(11),
  ],
  older: ['BLOCK', 'ENTITY', 'ENTITY_SENSOR', 'PLAYER', ...customGroups(12)],
};

/** Those that a game is free to use. The engine puts its own colliders in the others. */
export function hytopiaGroupIsCustom(name: string): boolean {
  return name.startsWith('GROUP_');
}
