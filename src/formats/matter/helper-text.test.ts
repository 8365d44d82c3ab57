import { readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import { formatted } from '../testing/formatted';

const HELPERS = [
  'helpers.ts',
  'machine-helpers.ts',
  'force-helpers.ts',
  'rule-helpers.ts',
  'game-helpers.ts',
  'page-helpers.ts',
];
/** Only what the helpers reach is taken from these. */
const SHARED = [
  'sim/world/platform.ts',
  'sim/forces/push.ts',
  'sim/forces/scatter.ts',
  'engines/matter/body.ts',
  'engines/matter/impact.ts',
  'engines/matter/machines.ts',
  'engines/matter/joint-rows.ts',
  'engines/matter/rows.ts',
  'engines/matter/steadying.ts',
  'engines/joint-geometry.ts',
  'scene/model/units.ts',
  'scene/run/keys.ts',
  'geometry/pose.ts',
  'geometry/vec.ts',
  'geometry/trig.ts',
].map((path) => `../../${path}`);
/** What module.ts declares around them. */
const GIVEN = 'Matter Bodies Body Composite Vector SUBSTEPS COLORS engine bodies'.split(' ');
const GENERATED = `${import.meta.dirname}/helper-text.json`;

/**
 * The source without its types, and the variables that it names. Type syntax that this does not
 * know is left in, and the JavaScript formatter then refuses it.
 */
function asJavaScript(source: string) {
  const characters = source.split('');
  const erase = ({ start, end }) => characters.fill('', start, end);
  const eraseAfter = ({ expression, end }) => {
    const start = expression.end + source.slice(expression.end).search(/[^)\s]/);
    erase({ start, end });
  };
  const identifiers: { name: string; start: number }[] = [];
  const fields = new Set();
  new Visitor({
    TSTypeAnnotation: erase,
    TSTypeParameterDeclaration: erase,
    TSTypeParameterInstantiation: erase,
    TSNonNullExpression: eraseAfter,
    TSAsExpression: eraseAfter,
    TSSatisfiesExpression: eraseAfter,
    MemberExpression: ({ computed, property }) => computed || fields.add(property.start),
    Property: ({ computed, shorthand, key }) => computed || shorthand || fields.add(key.start),
    Identifier({ name, start, optional }) {
      identifiers.push({ name, start });
      if (optional) characters[start + name.length] = '';
    },
  }).visit(parseSync('source.ts', source).program);
  const variables = identifiers.filter(({ start }) => characters[start] && !fields.has(start));
  return { code: characters.join(''), names: new Set(variables.map(({ name }) => name)) };
}

function namesOf(node): string[] {
  if (node.type === 'ImportDeclaration') return node.specifiers.map(({ local }) => local.name);
  if (/^(FunctionDeclaration|TSDeclareFunction)$/.test(node.type)) return [node.id.name];
  if (node.type !== 'VariableDeclaration') return [];
  return node.declarations.flatMap(({ id }) => id.name ?? id.properties.map(({ key }) => key.name));
}

/** Each function and variable, with the comment directly above it and the others that it uses. */
function declarationsOf(file: string) {
  const source = readFileSync(`${import.meta.dirname}/${file}`, 'utf8').replaceAll('\r', '');
  const statements = parseSync(file, source).program.body;
  const nodes = statements.map((one) => ('declaration' in one && one.declaration) || one);
  const inScope = nodes.flatMap(namesOf).filter((name) => !GIVEN.includes(name));
  return nodes.flatMap((node, at) => {
    const [name] = namesOf(node);
    if (!name || node.type === 'ImportDeclaration' || ('declare' in node && node.declare))
      return [];
    const above = source.slice(statements[at - 1]?.end, statements[at]!.start).split('\n\n');
    const { code, names } = asJavaScript(above.at(-1) + source.slice(node.start, node.end));
    const uses = inScope.filter((other) => other !== name && names.has(other));
    return [{ file, name, code, uses, variable: node.type === 'VariableDeclaration' }];
  });
}

// After a change to a source, `npx vitest run helper-text --update` writes the file again.
test('the text that an export is made of is that of the checked sources', async () => {
  const all = [...HELPERS, ...SHARED].flatMap(declarationsOf);
  const reached = new Set(all.filter(({ file }) => HELPERS.includes(file)));
  for (const { file, uses } of reached) {
    for (const used of uses) {
      const found = all.filter(({ name }) => name === used);
      expect(
        found,
        `"${used}", used in ${file}, must be declared once in HELPERS and SHARED`,
      ).toHaveLength(1);
      reached.add(found[0]!);
    }
  }

  const helpers = {};
  for (const { name, code, uses, variable } of all.filter((one) => reached.has(one))) {
    const text = (await formatted(`${name}.js`, code)).trim();
    helpers[name] = { variable, uses, text };
  }
  const json = await formatted(GENERATED, JSON.stringify(helpers));
  await expect(json).toMatchFileSnapshot(GENERATED);
});
