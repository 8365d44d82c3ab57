import { FILTER_FIELDS } from '../../filters/rule';
import type { FilterBits } from '../../filters/types';
import type { Origin, Place } from '../types';

// A field that the game leaves at its default is written after one that it does give, in its manner.

/** Each engine's words for the three fields. */
const WORDS = [
  'category mask group',
  'categoryBits maskBits groupIndex',
  'category_bits mask_bits group_index',
  'filterCategoryBits filterMaskBits filterGroupIndex',
  'collisionFilterGroup collisionFilterMask',
  'collisionCategory collisionMask',
  'collision_layer collision_mask',
  'setCollisionCategory setCollidesWith setCollisionGroup',
  'setFilterCategoryBits setFilterMaskBits setFilterGroupIndex',
].map((words) => words.split(' '));

export interface NewField extends Place {
  /** Where on that line it goes in. */
  readonly column: number;
  readonly text: (expression: string) => string;
}

/** Whether a later filter may be made from the same object, as from a `shapeDef` that is used again. */
function mayInherit(other: Origin, { file, line }: Place, receiver: string): boolean {
  const sites = FILTER_FIELDS.flatMap((field) => other[field] ?? []);
  const isSame = (code: string): boolean => receiver.endsWith('.') && code.startsWith(receiver);
  return sites.some(
    ({ code, ...at }) =>
      code.includes('...') || (at.file === file && at.line > line && isSame(code)),
  );
}

/**
 * Undefined unless some other field is plainly an entry of a literal, or a statement of its own, and
 * none of the filters that are also `lacking` it could get it by the way.
 */
export function placeNewField(
  origin: Origin,
  field: keyof FilterBits,
  lacking: readonly Origin[],
): NewField | undefined {
  for (const [index, other] of FILTER_FIELDS.entries()) {
    const site = origin[other];
    if (site?.lead === undefined || !site.expression || site.expression.includes('\n')) continue;
    const { file, line, lead, expression, code } = site;
    const [, start = '', key, joiner = ''] = /^(.*?)(\w+)(\s*[:=(]\s*)$/.exec(lead) ?? [];
    const word = WORDS.find((words) => words[index] === key)?.[FILTER_FIELDS.indexOf(field)];
    if (!word) continue;
    const place = { file, line, column: lead.length + expression.length };
    if (lacking.some((one) => mayInherit(one, place, start.trim()))) return undefined;
    const rest = code.slice(lead.trimStart().length + expression.length);
    const isArgument = joiner.includes('=') && /[(,]\s*$/.test(start);
    if (joiner.includes(':') || isArgument)
      return { ...place, text: (value) => `, ${word}${joiner}${value}` };
    const [end] = /^\)?;?(?=\s*($|\/\/|#))/.exec(rest) ?? [];
    if (end === undefined || !/^\s*([\w$]+(\.|->))*$/.test(start)) continue;
    const column = place.column + rest.length;
    return { ...place, column, text: (value) => `\n${start}${word}${joiner}${value}${end}` };
  }
  return undefined;
}
