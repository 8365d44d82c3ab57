/** `javascript` takes in TypeScript, and `c` takes in C++. */
export type Language = 'javascript' | 'c' | 'python' | 'gdscript';

export const LANGUAGE_NAMES: Record<Language, string> = {
  javascript: 'JavaScript or TypeScript',
  c: 'C or C++',
  python: 'Python',
  gdscript: 'GDScript',
};

/** Whether blocks are marked by indentation, and comments by `#`. */
export function languageIsIndented(language: Language): boolean {
  return language === 'python' || language === 'gdscript';
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const KEYWORDS: Record<Language, ReadonlySet<string>> = {
  javascript: wordSet(`await break case catch class const continue debugger default delete do else
    enum export extends false finally for function if implements import in instanceof interface let
    new null package private protected public return static super switch this throw true try typeof
    var void while with yield`),
  c: wordSet(`auto bool break case catch char class const constexpr continue default delete do
    double else enum extern false float for friend goto if inline int long namespace new nullptr
    operator private protected public register restrict return short signed sizeof static struct
    switch template this throw true try typedef union unsigned using virtual void volatile while`),
  python: wordSet(`False None True and as assert async await break class continue def del elif else
    except finally for from global if import in is lambda nonlocal not or pass raise return try
    while with yield`),
  gdscript: wordSet(`and as assert await break breakpoint class class_name const continue elif else
    enum extends false for func if in is match not null or pass preload return self signal static
    super true var void when while yield`),
};
