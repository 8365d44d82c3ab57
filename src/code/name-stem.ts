import { nameWords } from './identifier';
import { wordSet } from './language';

const DECORATIONS = wordSet(`bit bits cat category collision def desc filter fixture groups k layer
  m options opts`);

/** The words that tell a name from its fellows: "wall" for CATEGORY_WALL, "hero" for heroFilter. */
export function nameStemWords(name: string): string[] {
  const words = nameWords(name);
  const telling = words.filter((word) => !DECORATIONS.has(word));
  return telling.length > 0 ? telling : words;
}

/** Equal for names that differ only in style and decoration. Any other script is left as it is. */
export function nameStem(name: string): string {
  const stem = nameStemWords(name).join('');
  return stem === '' || /[^\p{ASCII}\p{Script=Latin}]/u.test(name) ? name : stem;
}

/** `heroFilter` and `bodyFilter` each name one filter. `filter` and `collisionFilter` could be any. */
export function namesOneFilter(name: string): boolean {
  const words = nameWords(name);
  return words.at(-1) === 'filter' && words.some((word) => !DECORATIONS.has(word));
}
