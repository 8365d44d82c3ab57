import { bitsHave, bitsList } from '../../../filters/bits';
import { categoryBitsInUse, maskIsOpen } from '../../../filters/usage';
import { wordList } from '../../../filters/wording';
import type { Machine } from '../evaluate/machine';
import type { Thing } from '../evaluate/values';
import type { RuleName } from '../rules';
import type { Warn } from '../warnings';
import { lists, meetInGodot4, notices, type GodotNode } from './godot-pairs';
import { restsOnDefault } from './guesses';

/** Every node starts on it, and with it as its mask. */
const DEFAULT_BIT = 0;

export function namesOf(nodes: readonly GodotNode[]): string {
  return wordList(nodes.map(({ filters }) => filters[0]!.name));
}

/** The nodes that `a` lists, although neither notices the other. */
function listedInVain(a: GodotNode, nodes: readonly GodotNode[]): GodotNode[] {
  if (a.role !== 'static') return nodes.filter((b) => lists(a, b) && !meetInGodot4(a, b));
  // Its mask does nothing, so most are left with the default in it.
  const chosen = { ...a, mask: a.mask & ~(1 << DEFAULT_BIT) };
  return nodes.filter((b) => b.role !== 'static' && lists(chosen, b) && !meetInGodot4(a, b));
}

/** The bits of a mask that get it no pair at all, so that they can be meant for nothing else. */
function idleBits(a: GodotNode, nodes: readonly GodotNode[], mayLackScenery: boolean): number[] {
  const working = categoryBitsInUse(nodes.filter((b) => lists(a, b) && meetInGodot4(a, b)));
  const isChosen = a.filters.some(({ drafts }) =>
    drafts[0]!.thing.filter!.lines.has('collision_mask'),
  );
  const trustsDefault = isChosen && !mayLackScenery && a.role !== 'static';
  return bitsList(a.mask & ~working).filter((bit) => bit !== DEFAULT_BIT || trustsDefault);
}

function whyInVain({ role }: GodotNode): string {
  if (role === 'query') return 'its collide_with_areas or collide_with_bodies is off';
  if (role === 'static')
    return "a static body's mask does nothing, and the other mask leaves it out";
  return "only an Area's own mask decides what it sees, and that mask leaves it out";
}

/** Whether the outcome of a pair that only `a` asks for would change with the kind of `unknown`. */
function restsOnKind(unknown: GodotNode, other: GodotNode): boolean {
  if (lists(unknown, other)) return !notices(other, unknown);
  return lists(other, unknown) && other.scansAreas !== other.scansBodies;
}

/** The pairs of Godot 4 that only one mask asks for. An Area that watches a body is not one. */
export function reportOneWayPairs(
  nodes: readonly GodotNode[],
  mayLackScenery: boolean,
  warn: Warn,
): void {
  const inUse = categoryBitsInUse(nodes);
  for (const a of nodes) {
    const report = (rule: RuleName, others: GodotNode[], text: (names: string) => string): void => {
      if (others.length === 0) return;
      const sentence = text(namesOf(others));
      for (const { name, drafts } of a.filters) warn(rule, drafts[0]!.mask.line, name, sentence);
    };
    if (a.role === 'unknown') {
      report(
        'unknown-node-kind',
        nodes.filter((b) => restsOnKind(a, b) && !(lists(a, b) && lists(b, a))),
        (names) =>
          `is shown as meeting ${names}, which is a guess: only one mask of the pair asks for it, and the text does not say what kind of node this is.`,
      );
      continue;
    }
    // A mask of "everything" asks for nothing in particular.
    if (maskIsOpen(a.mask, inUse)) continue;
    const inVain = listedInVain(a, nodes).filter((b) => b.role !== 'unknown');
    const idle = idleBits(a, nodes, mayLackScenery);
    const isFault = (b: GodotNode): boolean => idle.some((bit) => bitsHave(b.category, bit));
    const why = (names: string): string =>
      `scans for ${names}, but they never meet: ${whyInVain(a)}.`;
    report(a.role === 'query' ? 'blind-query' : 'scans-in-vain', inVain.filter(isFault), why);
    report(
      'one-way-pair',
      inVain.filter((b) => !isFault(b)),
      why,
    );
    if (a.role !== 'body') continue;
    report(
      'one-way-pair',
      nodes.filter((b) => b.role === 'body' && lists(a, b) && !lists(b, a)),
      (names) => `is stopped by ${names}, whose mask leaves it out, so the collision is one-way.`,
    );
  }
}

/** Whether a field that the text leaves out may be set in a scene that was not read. */
function mayBeSetElsewhere({ godot }: Machine, thing: Thing): boolean {
  const node = godot.nodes.get(thing) ?? godot.standsFor.get(thing)?.[0];
  if (node) return node.lacksBase;
  return thing.shape === 'open' && !/\.(new|create)\(\)$/.test(thing.label);
}

export function reportGuessedHalves(machine: Machine, nodes: readonly GodotNode[]): void {
  for (const { role, filters } of nodes) {
    for (const { name, line, drafts } of role === 'query' ? [] : filters) {
      const { thing, category, mask } = drafts[0]!;
      const guessed = Object.entries({ layer: category, mask })
        .filter(([, { value }]) => restsOnDefault(value))
        .map(([word]) => word);
      if (guessed.length === 0 || !mayBeSetElsewhere(machine, thing)) continue;
      const instance = machine.godot.nodes.get(thing)?.syntax.instance;
      const text = `starts from the default ${wordList(guessed)}, 1, which is a guess: ${instance || 'its scene'} may set another.`;
      machine.warn('guessed-half', line, name, text);
    }
  }
}
