import { printParseErrorCode, visit } from 'jsonc-parser';
import { quote } from '../../scene/schema/wording';

/** Far deeper than any scene, and far shallower than the call stack. */
const MOST_DEPTH = 64;

const CAUSES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: 'expected a decimal number, true, false, or text in plain double quotes',
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'expected the name of a field, in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected }',
  CloseBracketExpected: 'expected ]',
  EndOfFileExpected: 'there is more after the end of the scene',
  InvalidCommentToken: 'this is not a comment',
  UnexpectedEndOfComment: 'a comment is not closed',
  UnexpectedEndOfString: 'a quote is not closed on its line',
  UnexpectedEndOfNumber: 'a number is not finished',
  InvalidUnicode: 'a \\u needs four hex digits',
  InvalidEscapeCharacter: 'a backslash in text must be doubled',
  InvalidCharacter: 'a tab or control character in text must be escaped',
  '<unknown ParseErrorCode>': 'this cannot be read',
};

function refuse(line: number, column: number, cause: string): never {
  throw new Error(`line ${line + 1}, column ${column + 1}: ${cause}`);
}

/** A failed download may be padded with zeros to the length that it was to have. */
function isBlank(text: string): boolean {
  return !/[^\s\0]/.test(text);
}

/** Sees each item as it joins a list, with the fields that lead to it, in lower case. */
export type JsonWatcher = (fields: readonly string[], index: number, value: unknown) => void;

/** JSON with comments and trailing commas. Unlike JSON.parse, it refuses a repeated field. */
export function readJson(text: string, watch: JsonWatcher): unknown {
  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [root];
  const fields: string[] = [];
  let key = '';

  const add = (value: unknown): void => {
    const parent = open[open.length - 1]!;
    if (Array.isArray(parent)) watch(fields, parent.push(value) - 1, value);
    else parent[key] = value;
  };
  const begin = (container: (typeof open)[number], line: number, column: number): void => {
    if (open.length > MOST_DEPTH) refuse(line, column, `nested more than ${MOST_DEPTH} deep`);
    add(container);
    open.push(container);
  };

  visit(
    text,
    {
      // With no prototype, `__proto__` is a field like any other.
      onObjectBegin: (_at, _length, line, column) => {
        begin(Object.create(null), line, column);
        fields.push('');
      },
      onArrayBegin: (_at, _length, line, column) => begin([], line, column),
      onObjectEnd: () => {
        open.pop();
        fields.pop();
      },
      onArrayEnd: () => open.pop(),
      onLiteralValue: add,
      onObjectProperty: (name, _at, _length, line, column) => {
        if (name in open.at(-1)!) refuse(line, column, `the field ${quote(name)} is given twice`);
        key = name;
        fields[fields.length - 1] = name.toLowerCase();
      },
      onError: (code, at, length, line, column) => {
        const found = text.slice(at, at + length);
        // A cut inside a word, a number, a quote or a comment makes that look like the mistake.
        const last = isBlank(text.slice(at + length)) && found !== '}' && found !== ']';
        const unfinished = open.length > 1 || (root.length === 0 && found.startsWith('/'));
        if (found === '' || (last && unfinished)) {
          refuse(line, column, 'the JSON ends too early; the file may have been cut short');
        }
        if (open.length === 1 && typeof root[0] !== 'object') {
          // Such as a server's "404: Not Found".
          throw new Error(`This is no scene, and not valid JSON: it reads ${quote(text.trim())}.`);
        }
        refuse(
          line,
          column,
          `not valid JSON at ${quote(found)}: ${CAUSES[printParseErrorCode(code)]}`,
        );
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}
