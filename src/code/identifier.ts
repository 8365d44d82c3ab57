import { KEYWORDS, type Language } from './language';

/** LIKE_THIS, likeThis or like_this. */
export type IdentifierStyle = 'constant' | 'camel' | 'snake';

/** Turns any text into an identifier that it has not given out before. */
export type Namer = (name: string, style: IdentifierStyle) => string;

const LONGEST_IDENTIFIER = 60;

/** Not keywords, but already taken by the language or its standard headers. */
const BUILT_IN: Record<Language, RegExp> = {
  javascript: /^(arguments|eval|undefined|globalThis|JSON|URL|CSS)$/,
  c: /^(NULL|EOF|NAN|INFINITY|NDEBUG|BUFSIZ|(B2|M|FLT|DBL|FP|HUGE)_.*|.*_(MIN|MAX|WIDTH|C))$/,
  python: /^__.*__$/,
  gdscript: /^(PI|TAU|INF|NAN|OK|FAILED|OS|IP|RID|AABB|JSON|JSONRPC|UPNP|NOTIFICATION_.*)$/,
};

/** The lower-case ASCII words of a name, split at punctuation and at camel-case humps. */
export function nameWords(name: string): string[] {
  const plain = /^\p{ASCII}*$/u.test(name) ? name : name.normalize('NFKD').replace(/\p{M}/gu, '');
  const words = plain.match(/[A-Z]+?(?=[A-Z][a-z])|[A-Z]+[a-z\d]*|[a-z\d]+/g) ?? [];
  return words.map((word) => word.toLowerCase());
}

function wordsJoin(words: readonly string[], style: IdentifierStyle): string {
  if (style === 'snake') return words.join('_');
  if (style === 'constant') return words.join('_').toUpperCase();
  return words.map((word, i) => (i === 0 ? word : word[0]!.toUpperCase() + word.slice(1))).join('');
}

/** `taken` lists the identifiers that the surrounding code uses for itself. */
export function createNamer(language: Language, taken: Iterable<string> = []): Namer {
  const used = new Set(taken);
  const lastNumber = new Map<string, number>();
  return (name, style) => {
    const words = nameWords(name);
    let stem = wordsJoin(words.length > 0 ? words : ['unnamed'], style).slice(
      0,
      LONGEST_IDENTIFIER,
    );
    if (/^\d/.test(stem)) stem = (style === 'constant' ? 'N' : 'n') + stem;
    if (KEYWORDS[language].has(stem) || BUILT_IN[language].test(stem)) {
      stem = wordsJoin(['my', ...nameWords(stem), 'value'], style);
    }
    let identifier = stem;
    while (used.has(identifier)) {
      const number = (lastNumber.get(stem) ?? 1) + 1;
      lastNumber.set(stem, number);
      identifier = style === 'camel' ? `${stem}${number}` : `${stem}_${number}`;
    }
    used.add(identifier);
    return identifier;
  };
}

/**
 * Text that cannot end its comment, of either kind, in any of the languages. In C a backslash or
 * the trigraph `??/` would join the next line to the comment.
 */
export function commentText(text: string): string {
  return text
    .replace(/[\p{C}\p{Z}]+/gu, ' ')
    .replaceAll('\\', '/')
    .replace(/(?<=[*?])(?=\/)|(?<=\/)(?=\*)|(?<=<)(?=[/!])/g, ' ')
    .trim();
}

/** A double-quoted literal for JavaScript or Python, which is also safe inside a script element. */
export function stringLiteral(text: string): string {
  return JSON.stringify(text).replace(
    /[<\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
