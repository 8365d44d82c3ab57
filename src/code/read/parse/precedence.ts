import { languageIsIndented, type Language } from '../../language';

function table(levels: readonly string[]): ReadonlyMap<string, number> {
  return new Map(levels.flatMap((level, i) => level.split(' ').map((word) => [word, i + 1])));
}

// Loosest first. The two differ in where comparisons stand: `a & b == c` is `a & (b == c)` in C and
// JavaScript, and `(a & b) == c` in Python and GDScript.
const BRACES = table([
  '??',
  '||',
  '&&',
  '|',
  '^',
  '&',
  '== != === !==',
  '< > <= >= in instanceof as satisfies',
  '<< >> >>>',
  '+ -',
  '* / %',
  '(unary)',
  '**',
]);

const INDENTED = table([
  'as',
  'or ||',
  'and &&',
  '(not)',
  '== != < > <= >= in is not',
  '|',
  '^',
  '&',
  '<< >>',
  '+ -',
  '* / // %',
  '(unary)',
  '**',
]);

/** Higher binds tighter. 0 for anything that is not a binary operator. */
export function binaryPrecedence(operator: string, language: Language): number {
  if (operator === 'as' && language === 'python') return 0;
  return (languageIsIndented(language) ? INDENTED : BRACES).get(operator) ?? 0;
}

export function unaryPrecedence(operator: string, language: Language): number {
  const isLoose = languageIsIndented(language) && (operator === 'not' || operator === '!');
  return binaryPrecedence(isLoose ? '(not)' : '(unary)', language);
}

export function isRightAssociative(operator: string, language: Language): boolean {
  return operator === '**' && language !== 'gdscript';
}
