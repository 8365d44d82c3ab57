import { EVERY_BIT, bitValue, bitsHave, bitsUnion } from '../../../filters/bits';
import { bitsHex } from '../../../filters/notation';
import type { Category } from '../../../filters/types';
import { categoryBitsInUse } from '../../../filters/usage';
import { isGodot3 } from '../dialects/godot-nodes';
import type { Machine } from '../evaluate/machine';
import type { Warn } from '../warnings';
import type { FoundFilter } from './filters';
import { convertBits, type ConvertedBits } from './godot-bits';
import { namesOf, reportGuessedHalves, reportOneWayPairs } from './godot-findings';
import { godotNodes, lists, meetInGodot3, meetInGodot4, type GodotNode } from './godot-pairs';

/** `oneWay` are the nodes that it meets although one of the two masks does not ask for it. */
function reportChange(
  node: GodotNode,
  after: ConvertedBits,
  oneWay: GodotNode[],
  warn: Warn,
): void {
  const changes = [
    ['layer', node.category, after.category] as const,
    ['mask', node.mask, after.mask] as const,
  ]
    .filter(([, from, to]) => from !== to)
    .map(([word, from, to]) => `its ${word} changed from ${bitsHex(from)} to ${bitsHex(to)}`);
  const reason =
    oneWay.length > 0 ? `, where one mask is enough to pair it with ${namesOf(oneWay)}` : '';
  for (const { line, name } of node.filters) {
    if (changes.length > 0) {
      const text = `had ${changes.join(' and ')}, so that it meets the same nodes as in Godot${reason}.`;
      warn('converted-filter', line, name, text);
    }
    if (after.lacksPairs) {
      const text =
        'meets fewer nodes here than in Godot: it needs a spare layer, and all 32 are taken.';
      warn('beyond-32-bits', line, name, text);
    }
  }
}

/** Gives Godot's nodes the bits with which they meet here as they do there, and reports on them. */
export function convertGodotFilters(
  machine: Machine,
  filters: readonly FoundFilter[],
  categories: readonly Category[],
): FoundFilter[] {
  const nodes = godotNodes(filters);
  reportGuessedHalves(machine, nodes);
  const meet = isGodot3(machine) ? meetInGodot3 : meetInGodot4;
  if (meet === meetInGodot4) reportOneWayPairs(nodes, machine.godot.mayLackScenery, machine.warn);

  const taken = categoryBitsInUse(filters) | bitsUnion(categories.map(({ bit }) => bitValue(bit)));
  // From the top, since the game's other scripts are least likely to use those layers.
  const spare = EVERY_BIT.filter((bit) => !bitsHave(taken, bit)).reverse();
  const converted = new Map<FoundFilter, FoundFilter>();
  convertBits(nodes, meet, spare).forEach((after, i) => {
    const node = nodes[i]!;
    const oneWay = nodes.filter((b) => meet(node, b) && !(lists(node, b) && lists(b, node)));
    reportChange(node, after, oneWay, machine.warn);
    const { category, mask } = after;
    for (const filter of node.filters) converted.set(filter, { ...filter, category, mask });
  });
  return filters.map((filter) => converted.get(filter) ?? filter);
}
