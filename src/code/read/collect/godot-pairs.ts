import type { FilterBits } from '../../../filters/types';
import { canNotice, type GodotKind } from '../../godot-kind';
import { godotKind } from '../dialects/godot-kinds';
import type { FoundFilter } from './filters';

// Who meets whom in Godot. In version 4 a node notices only what its own mask lists.

/** All the nodes that are alike in kind, layer and mask. */
export interface GodotNode extends GodotKind, FilterBits {
  readonly filters: FoundFilter[];
}

export type Meet = (a: GodotNode, b: GodotNode) => boolean;

export function godotNodes(filters: readonly FoundFilter[]): GodotNode[] {
  const nodes = new Map<string, GodotNode>();
  for (const filter of filters) {
    if (filter.dialect !== 'godot') continue;
    const { category, mask, drafts } = filter;
    const traits = { ...godotKind(drafts[0]!.thing), category, mask, group: 0 };
    const key = JSON.stringify(traits);
    if (!nodes.get(key)?.filters.push(filter)) nodes.set(key, { ...traits, filters: [filter] });
  }
  return [...nodes.values()];
}

/** Whether a's mask has b's layer, in one world. */
export function lists(a: GodotNode, b: GodotNode): boolean {
  return (a.mask & b.category) !== 0 && (!a.world || !b.world || a.world === b.world);
}

export function notices(a: GodotNode, b: GodotNode): boolean {
  return lists(a, b) && canNotice(a, b);
}

export const meetInGodot4: Meet = (a, b) => notices(a, b) || notices(b, a);

/** Either mask is enough, unless one is a query. */
export const meetInGodot3: Meet = (a, b) => {
  if (a.role === 'query' || b.role === 'query') return meetInGodot4(a, b);
  return (lists(a, b) || lists(b, a)) && (canNotice(a, b) || canNotice(b, a));
};
