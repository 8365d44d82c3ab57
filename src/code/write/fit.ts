import { filtersCollide } from '../../filters/rule';
import { wordList } from '../../filters/wording';
import { TARGETS, type Target, type TargetName } from '../targets';
import { withHytopiaTerrain } from './hytopia-terrain';
import {
  behaviourLayout,
  distinctBehaviours,
  freeBits,
  layoutWithExactMasks,
  ownLayout,
  packedBitCount,
  packedLayout,
  type Layout,
} from './layout';

export interface Fit {
  readonly layout: Layout;
  readonly warnings: readonly string[];
}

function withoutGroups(layout: Layout): Layout {
  return { ...layout, filters: layout.filters.map((filter) => ({ ...filter, group: 0 })) };
}

/** Whether every pair, written this way for the target, does what it does in `source`. */
function keepsBehaviour({ filters }: Layout, source: Layout, target: Target): boolean {
  return filters.every((a, i) =>
    filters.every((b, j) => {
      // Asked of both orders, so that in a directional engine either may be the one that scans.
      const collides = target.directional ? (a.mask & b.category) !== 0 : filtersCollide(a, b);
      return collides === filtersCollide(source.filters[i]!, source.filters[j]!);
    }),
  );
}

/** What the target has that stands in the way of copying the numbers. */
function obstacles(source: Layout, name: TargetName): string {
  const target: Target = TARGETS[name];
  const found: string[] = [];
  if (!ownLayout(source, name)) {
    found.push(
      name === 'hytopia'
        ? `leaves only ${freeBits(name).length} of its 16 groups free`
        : `has only ${target.bits} bits`,
    );
  }
  if (!target.groups && source.filters.some(({ group }) => group !== 0)) {
    found.push('has no group index');
  }
  if (target.directional) found.push('lets a node notice all that its own mask lists');
  return `${target.label} ${wordList(found)}`;
}

/** Each layout to try, the least surprising first, with what it does to the user's numbers. */
function* candidates(source: Layout, name: TargetName): Generator<[Layout | null, string | null]> {
  const own = ownLayout(source, name);
  const packed = packedLayout(source, name);
  yield [own, null];
  yield [packed, 'the bits in use were packed into the lowest free ones'];
  const exactMasks = 'each mask lists exactly what its filter collides with';
  yield [own && layoutWithExactMasks(own, source), exactMasks];
  yield [packed && layoutWithExactMasks(packed, source), `the bits were packed, and ${exactMasks}`];
  yield [behaviourLayout(source, name), 'each distinct behaviour has one bit'];
}

export class TooFewBitsError extends Error {}

function refusal(source: Layout, name: TargetName): Error {
  const target: Target = TARGETS[name];
  const behaviours = distinctBehaviours(source, target).length;
  const bitsAreEnough = keepsBehaviour(
    target.groups ? source : withoutGroups(source),
    source,
    target,
  );
  const needed = bitsAreEnough ? Math.min(behaviours, packedBitCount(source, name)) : behaviours;
  return new TooFewBitsError(
    `These filters need ${needed} bits to behave the same in ${target.label}, which has ${freeBits(name).length} available. Merge or delete some filters.`,
  );
}

/** Bits that make every pair behave in the target as in `source`. Throws if it has too few. */
export function fitTarget(source: Layout, name: TargetName): Fit {
  const target: Target = TARGETS[name];
  for (const [candidate, change] of candidates(source, name)) {
    if (!candidate) continue;
    const layout = target.groups ? candidate : withoutGroups(candidate);
    if (!keepsBehaviour(layout, source, target)) continue;
    const warnings = [];
    if (change) {
      warnings.push(
        `The bits were remapped, because ${obstacles(source, name)}: ${change}. The same pairs collide.`,
      );
    } else if (!target.groups && source.filters.some(({ group }) => group !== 0)) {
      warnings.push(
        `${target.label} has no group index. The groups change no pair, so were left out.`,
      );
    }
    return { layout: name === 'hytopia' ? withHytopiaTerrain(layout, source) : layout, warnings };
  }
  throw refusal(source, name);
}
