import type { Example } from '../../scene/examples/catalogue';

/** Without case, accents, apostrophes or a number's separators, which may be spelt either way. */
function plainWords(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\p{M}'’]|(?<=\d)[,. ](?=\d{3})/gu, '');
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function wordsOf({ scene, summary, topic, section, keywords, name }: Example): string[] {
  return plainWords([scene.title, summary, topic, section, keywords, name].join(' '));
}

function beginWords(starts: readonly string[], words: readonly string[]): boolean {
  return starts.every((start) => words.some((word) => word.startsWith(start)));
}

/** Those in which every word of the search begins a word. The titles nearest to it come first. */
export function searchExamples(examples: readonly Example[], search: string): Example[] {
  const wanted = plainWords(search);
  if (wanted.length === 0) return [...examples];
  const distance = ({ scene }: Example): number => {
    const title = plainWords(scene.title);
    return beginWords(wanted, title) ? title.length : Number.MAX_SAFE_INTEGER;
  };
  return examples
    .filter((example) => beginWords(wanted, wordsOf(example)))
    .toSorted((a, b) => distance(a) - distance(b));
}
