import { bitsList } from '../../../filters/bits';
import { categoryAt } from '../../../filters/registry';
import type { Category } from '../../../filters/types';
import { nameStem, nameStemWords, namesOneFilter } from '../../name-stem';
import { SPELLINGS } from '../dialects/spellings';
import { findField, labelField } from '../evaluate/fields';
import { isTruthy, type Thing } from '../evaluate/values';
import { subjectOf, tellingWords } from './name-hints';

const LONGEST_ANCESTRY = 12;
const LONGEST_NAME = 60;

/** The thing, what holds it, what holds that, and so on. */
function ancestry(thing: Thing): Thing[] {
  const things = [thing];
  for (let next = thing.parent; next && things.length < LONGEST_ANCESTRY; next = next.parent)
    things.push(next);
  return things;
}

function isTelling(name: string | undefined): name is string {
  return !!name && (tellingWords(name).length > 0 || namesOneFilter(name));
}

/** HYTOPIA gives one entity a filter for each kind of collider. */
function colliderKind({ key, parent }: Thing): string | undefined {
  if (key?.endsWith(' colliders')) return key.split(' ')[0];
  const isSensor = key === 'collisionGroups' && parent && findField(parent, 'isSensor');
  return isSensor && isTruthy(isSensor) ? 'sensor' : undefined;
}

/** The name that the text gives a filter, or the body that has it. Undefined if that is `body` or such. */
export function ownName(thing: Thing): string | undefined {
  for (const holder of ancestry(thing)) {
    const name = [holder.name, notDefault(labelField(holder) ?? holder.hint)].find(isTelling);
    if (name) return name;
  }
  return undefined;
}

/** A filter called `default` replaces the scene's own, so only the text itself may give that name. */
function notDefault(name: string | undefined): string | undefined {
  return name !== undefined && nameStem(name) === 'default' ? undefined : name;
}

export function categoryWords(
  bits: number | undefined,
  categories: readonly Category[],
): string | undefined {
  const [bit, ...more] = bitsList(bits ?? 0);
  const category = bit === undefined || more.length > 0 ? undefined : categoryAt(categories, bit);
  return notDefault(category && (nameStemWords(category.name).join(' ') || category.name));
}

/** Failing a name of its own, it is called after its definition, its function or its category. */
export function filterName(thing: Thing, categoryName: string | undefined): string {
  const { source } = thing.filter!;
  const holders = [...ancestry(thing), ...(source ? ancestry(source) : [])];
  const generic = holders.find(
    ({ name }) => name && name !== 'world' && !SPELLINGS.has(name),
  )?.name;
  const name =
    ownName(thing) ??
    (source && ownName(source)) ??
    notDefault(subjectOf(thing.context)) ??
    ([...new Set([categoryName, generic])].filter(Boolean).join(' ') ||
      (thing.nodeType ?? 'filter'));
  const kind = colliderKind(thing);
  const short = name.slice(0, LONGEST_NAME);
  return kind && !short.toLowerCase().includes(kind) ? `${short} ${kind}` : short;
}

/** `carDef` and `carBody` are about one thing. */
export function namesAgree(a: string, b: string): boolean {
  const words = tellingWords(a);
  const others = tellingWords(b);
  return (
    words.every((word) => others.includes(word)) || others.every((word) => words.includes(word))
  );
}
