import { bitValue } from '../../filters/bits';
import type { Definition, Origin, Place, Written } from '../types';
import { lastName, spellingsIn } from './expression';
import type { GameCode } from './game-code';

/** The same for each copy of one constant's definition. */
export function constantKey({ file, line, owner, name }: Definition): string {
  return `${file}:${line}:${owner}.${name}`;
}

/** The constant that a name in the expression stands for. */
export function constantSpelled({ constants }: Written, spelling: string): Definition | undefined {
  const named = constants.filter(({ name }) => name === lastName(spelling));
  const owner = spelling.split(/\.|::/).at(-2);
  return named.length === 1 ? named[0] : named.find((one) => one.owner === owner);
}

/** Lines this near each other are taken to be in one block. */
const NEAR = 2;

/** A local constant is known where the filter already names one of its fellows. */
function isInScope(
  { scope, ...defined }: Definition,
  { file, line }: Place,
  origin: Origin,
): boolean {
  if (defined.file === file && defined.line > line) return false;
  return (
    scope === undefined ||
    [origin.category, origin.mask, origin.word].some(
      (site) =>
        site?.file === file &&
        Math.abs(site.line - line) <= NEAR &&
        site.constants.some((one) => one.scope === scope),
    )
  );
}

export interface BitName {
  /** Such as `Bits.WALL`, or `1 << Layer.WALL` where the constant is a bit's number. */
  readonly text: string;
  readonly spelling: string;
  readonly definition: Definition;
}

/** How each file of the game spells its constants. */
export class Spellings {
  readonly #code: GameCode;
  readonly #byFile = new Map<string, Map<string, { spelling: string; constant: Definition }>>();

  constructor(code: GameCode, sites: readonly Written[]) {
    this.#code = code;
    for (const site of sites) this.#learn(site);
  }

  /** Undefined unless the name is sure to be known at that place. */
  nameBit(bit: number, place: Place, origin: Origin): BitName | undefined {
    const category = this.#code.categories.find((one) => one.bit === bit);
    if (!category) return undefined;
    const { definition, gameBit } = category;
    const spelling = isInScope(definition, place, origin)
      ? this.#spell(definition, place.file)
      : undefined;
    if (spelling === undefined) return undefined;
    if (definition.value === bitValue(gameBit)) return { text: spelling, spelling, definition };
    return definition.value === gameBit
      ? { text: `1 << ${spelling}`, spelling, definition }
      : undefined;
  }

  #spell(definition: Definition, file: string): string | undefined {
    const known = this.#byFile.get(file);
    const own = known?.get(constantKey(definition));
    if (own) return own.spelling;
    const { name, owner } = definition;
    for (const { spelling, constant } of known?.values() ?? []) {
      if (constant.file !== definition.file || constant.owner !== owner) continue;
      const prefix = spelling.slice(0, -constant.name.length);
      // A bare name from another file needs an import, but a header gives all of its names.
      const isInReach =
        prefix !== '' || definition.file === file || /\.h\w*$/.test(definition.file);
      if (isInReach) return prefix + name;
    }
    const isImportable = this.#code.imports.some(
      (list) => list.file === file && [...list.listed, ...list.addable].includes(name),
    );
    if (isImportable) return name;
    const isDeclaredHere = definition.file === file && /^\S/.test(definition.lead ?? '');
    return isDeclaredHere && !owner && !definition.lead!.includes('.') ? name : undefined;
  }

  #learn(site: Written): void {
    if (!this.#byFile.has(site.file)) this.#byFile.set(site.file, new Map());
    for (const spelling of spellingsIn(site.expression)) {
      const constant = constantSpelled(site, spelling);
      if (constant) this.#byFile.get(site.file)!.set(constantKey(constant), { spelling, constant });
    }
    for (const constant of site.constants) this.#learn(constant);
  }
}
