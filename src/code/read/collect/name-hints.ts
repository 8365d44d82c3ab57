import { nameWords } from '../../identifier';
import { wordSet } from '../../language';

// What a name says about the thing that has it. Use in a filter always counts for more.

const MEASURES = wordSet(`alpha angle buffer capacity cell cells chunk cols color colors colour
  colours columns count damage delay density depth duration fps frame frames friction gravity h health
  height hp hz index interval iterations len length levels limit lives margin mass max min ms num offset
  padding pi port ppm radius rate ratio restitution rows scale score seed size spacing speed step steps
  substeps timeout tint total velocity version volume w width x y z zoom`);

/** Measures that may as well be things in a game. */
const ALSO_THINGS = wordSet(`buffer cell chunk columns damage frame friction gravity health hp limit
  lives mass port scale score seed step steps`);

const SEVERAL = wordSet('mask masks all any every everything both only hits collides with');

const NOTHING = wordSet('disabled empty no none nothing null off');

const ABOUT_COLLISIONS = wordSet(`bit bits cat cats categories category col collision collisions
  filter group groups layer layers`);

/** Only say what kind of object something is, which every filter in a text has in common. */
const GENERIC =
  wordSet(`b2 b2body bd body bodies cfg collider colliders collision config constructor data def
  definition desc entity exports fd fdef filter filters fix fixture fixtures game groups  id
  m main matter my module node obj object options opts params physics props result rigid scene sd self
  settings shape sprite this world`);

const VERBS = wordSet('add build create define make new set setup spawn');

const cache = new Map<string, readonly string[]>();
const MOST_CACHED = 5000;

/** A large text repeats its names many times. */
export function wordsOf(name: string): readonly string[] {
  if (cache.size > MOST_CACHED) cache.clear();
  if (!cache.has(name)) cache.set(name, nameWords(name));
  return cache.get(name)!;
}

function hasWordOf(name: string | undefined, words: ReadonlySet<string>): boolean {
  return name !== undefined && wordsOf(name).some((word) => words.has(word.replace(/\d+$/, '')));
}

/** WIDTH, maxSpeed */
export function namesMeasure(name: string | undefined): boolean {
  return hasWordOf(name, MEASURES) && !hasWordOf(name, ABOUT_COLLISIONS);
}

/** TILE_SIZE and PLAYER_SPEED, but not STEP or HEALTH_PACK. */
export function namesOnlyMeasure(name: string): boolean {
  const words = wordsOf(name);
  const isQualified = words.length > 1 && MEASURES.has(words.at(-1)!);
  return isQualified || words.some((word) => MEASURES.has(word) && !ALSO_THINGS.has(word));
}

/** PLAYER_MASK, ALL */
export function namesSeveralBits(name: string): boolean {
  return hasWordOf(name, SEVERAL);
}

/** NONE, NO_COLLISION */
export function namesNothing(name: string): boolean {
  return hasWordOf(name, NOTHING);
}

/** CAT_WALL, CollisionLayers */
export function namesCollisions(name: string | undefined): boolean {
  return hasWordOf(name, ABOUT_COLLISIONS);
}

/** `category`, `mask` and `bit` are variables that values pass through. */
export function namesNoCategory(name: string): boolean {
  return /^(category|cat|mask|group|bits?|layer|memberships?|filters?|value|result|\d+|\[…\]|(category|mask)Bits)$/.test(
    name,
  );
}

/** The words of a name that set it apart: none for `shapeDef`, and "car" for `carBody`. */
export function tellingWords(name: string): string[] {
  const words = wordsOf(name);
  return words.length === 0 ? [name] : words.filter((word) => !GENERIC.has(word));
}

/** `body`, but `body2` as well. */
export function namesOnlyKind(name: string): boolean {
  return tellingWords(name.replace(/\d+/g, '')).length === 0;
}

/** "drone" for `addDrone`. Undefined if nothing telling is left. */
export function subjectOf(functionName: string | undefined): string | undefined {
  if (!functionName) return undefined;
  const [first = ''] = wordsOf(functionName);
  const rest = VERBS.has(first) ? functionName.replace(/^_*[A-Za-z][a-z]*_?/, '') : functionName;
  if (rest === '' || tellingWords(rest).length === 0) return undefined;
  return rest === functionName ? rest : rest[0]!.toLowerCase() + rest.slice(1);
}
