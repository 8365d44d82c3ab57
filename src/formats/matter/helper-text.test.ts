import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';

const SOURCES = ['helpers.ts', '../../geometry/trig.ts'];
const GENERATED = `${import.meta.dirname}/helper-text.json`;

/** Type syntax that this does not know is left in, and the JavaScript formatter then refuses it. */
function withoutTypes(source: string): string {
  const characters = source.split('');
  const erase = ({ start, end }: { start: number; end: number }) => characters.fill('', start, end);
  new Visitor({
    TSTypeAnnotation: erase,
    TSTypeParameterDeclaration: erase,
    TSNonNullExpression: ({ end }) => erase({ start: end - '!'.length, end }),
    TSAsExpression: ({ typeAnnotation: { start, end } }) =>
      erase({ start: start - ' as '.length, end }),
  }).visit(parseSync('source.ts', source).program);
  return characters.join('');
}

/** Each exported function by name, with the comment that stands directly above it. */
function functionsOf(file: string): [name: string, text: string][] {
  const source = readFileSync(`${import.meta.dirname}/${file}`, 'utf8').replaceAll('\r', '');
  return parseSync(file, source).program.body.flatMap((node) => {
    if (node.type !== 'ExportNamedDeclaration') return [];
    if (node.declaration?.type !== 'FunctionDeclaration') return [];
    const { id, start, end } = node.declaration;
    const comment = source.slice(source.lastIndexOf('\n\n', node.start), node.start);
    return [[id!.name, comment + source.slice(start, end)]];
  });
}

// After a change to a source, `npx vitest run helper-text --update` writes the file again.
test('the text that an export is made of is that of the checked sources', async () => {
  const style = await resolveConfig(GENERATED);
  const texts: Record<string, string> = {};
  for (const [name, text] of SOURCES.flatMap(functionsOf)) {
    texts[name] = (await format(withoutTypes(text), { ...style, parser: 'acorn' })).trim();
  }
  const json = await format(JSON.stringify(texts), { ...style, parser: 'json' });
  await expect(json).toMatchFileSnapshot(GENERATED);
});
