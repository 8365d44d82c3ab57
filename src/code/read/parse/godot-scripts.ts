import { appendTo } from '../../../geometry/grouping';
import type { Token } from '../../tokens';
import { godotClassRole } from '../dialects/godot-kinds';
import type { Statement, StatementOf } from './syntax';

// One paste may hold several scripts, with nothing between them but their first lines.

interface Script {
  header: StatementOf<'script'>;
  readonly body: Statement[];
}

function repeats(a: StatementOf<'script'>, b: StatementOf<'script'>): boolean {
  return (!!a.name && !!b.name) || (!!a.type && !!b.type);
}

function constantNames({ body }: Script): string[] {
  return body.flatMap((statement) => {
    if (statement.kind === 'enum')
      return statement.name ?? statement.members.map(({ name }) => name);
    const isNamed = statement.kind === 'declare' && statement.target.kind === 'name';
    return isNamed ? statement.target.name : [];
  });
}

/**
 * Only project.godot says what an autoload is called. In a paste, `Globals.WALL` is taken to mean
 * the one script that has a `WALL` and is no physics node.
 */
function autoloadNames(
  scripts: readonly Script[],
  tokens: readonly Token[],
): Map<string, Script | null> {
  const holders = new Map<string, Script | null>();
  const defined = new Set(scripts.flatMap((one) => [one.header.name, ...constantNames(one)]));
  for (const script of scripts) {
    if (godotClassRole(script.header.type) !== 'unknown') continue;
    for (const name of new Set(constantNames(script)))
      holders.set(name, holders.has(name) ? null : script);
  }
  const autoloads = new Map<string, Script | null>();
  tokens.forEach(({ text }, i) => {
    const isOwner = tokens[i + 1]?.text === '.' && tokens[i - 1]?.text !== '.';
    if (!isOwner || !/^[A-Z]/.test(text) || defined.has(text)) return;
    const holder = holders.get(tokens[i + 2]?.text ?? '');
    if (!holder) return;
    const isAgreed = !autoloads.has(text) || autoloads.get(text) === holder;
    autoloads.set(text, isAgreed ? holder : null);
  });
  return autoloads;
}

/** Joins each script's `extends` and `class_name`. Where there are several, each gets a body. */
export function splitGodotScripts(
  statements: readonly Statement[],
  tokens: readonly Token[],
): Statement[] {
  const outside: Statement[] = [];
  const scripts: Script[] = [];
  for (const statement of statements) {
    const last = scripts.at(-1);
    if (statement.kind === 'scene') outside.push(statement);
    else if (statement.kind !== 'script') (last?.body ?? outside).push(statement);
    else if (last?.body.length === 0 && !repeats(last.header, statement))
      last.header = { ...statement, ...last.header };
    else scripts.push({ header: statement, body: [] });
  }
  const [only] = scripts;
  if (scripts.length <= 1) return only ? [only.header, ...outside, ...only.body] : outside;
  const aliases = new Map<Script | null, string[]>();
  for (const [name, script] of autoloadNames(scripts, tokens)) appendTo(aliases, script, name);
  return [
    ...outside,
    ...scripts.map((one) => ({ ...one.header, body: one.body, aliases: aliases.get(one) })),
  ];
}
