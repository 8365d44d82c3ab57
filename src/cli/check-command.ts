import { parseArgs } from 'node:util';
import type { Note } from '../code/types';
import { counted } from '../filters/wording';
import { quote } from '../scene/schema/wording';
import { checkSources } from './check';
import { readExpectations } from './expectations-file';
import { gatherFiles } from './files';
import { byPlace, findingLine, jsonReport, printable, summaryLine } from './report';

const HELP = `Usage: bitslice check <paths…> [--expect FILE] [--format text|json]

Reads the collision filters in a game's files and folders, and reports mistakes.
It never runs the code, and skips node_modules and what git ignores.

Options:
      --expect <file>    JSON with "expectations", such as a saved scene.
      --format <name>    text or json. Default: text.
  -h, --help             Show this help.

Exits with 0 if all is well, 1 for an error in the filters or a broken
expectation, and 2 if it could not check.`;

const OPTIONS = {
  expect: { type: 'string', multiple: true },
  format: { type: 'string', default: 'text' },
  help: { type: 'boolean', short: 'h' },
} as const;

interface Outcome {
  readonly findings: readonly Note[];
  readonly summary?: string;
  /** Why it could not check. */
  readonly failure?: string;
}

export interface Printout {
  readonly exitCode: 0 | 1 | 2;
  readonly stdout: string;
  readonly stderr: string;
}

function hasError(findings: readonly Note[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}

function check(args: string[]): Outcome {
  const { values, positionals: paths } = parseArgs({
    args,
    options: OPTIONS,
    allowPositionals: true,
  });
  const [expect, another] = values.expect ?? [];
  if (values.format !== 'text' && values.format !== 'json')
    throw new Error(`--format needs text or json, not ${quote(values.format)}.`);
  if (another !== undefined) throw new Error('--expect takes one file.');
  if (paths.length === 0 || paths.includes(''))
    throw new Error('Name the files or folders to check, as in "bitslice check src".');

  const expected = expect === undefined ? undefined : readExpectations(expect);
  const { files, notes } = gatherFiles(paths);
  const checked = checkSources(files, expected);
  const findings = [...notes, ...checked.findings].sort(byPlace);
  if (checked.filters > 0 || hasError(findings))
    return { findings, summary: summaryLine(findings, checked.filters, files.length) };
  const failure = `There is nothing to check: no collision filter was read from the ${counted(files.length, 'source file', 'source files')} in ${paths.join(', ')}.`;
  return { findings, failure };
}

function outcomeOf(args: string[]): Outcome {
  try {
    return check(args);
  } catch (error) {
    return { findings: [], failure: (error as Error).message };
  }
}

/** `args` are those after `check`. */
export function checkCommand(args: string[]): Printout {
  // Leniently at first, so that a wrong option is reported in the format that was asked for.
  const { values } = parseArgs({ args, options: OPTIONS, strict: false });
  if (values.help) return { exitCode: 0, stdout: HELP, stderr: '' };
  const { findings, summary, failure } = outcomeOf(args);
  const exitCode = failure === undefined ? (hasError(findings) ? 1 : 0) : 2;
  const stderr = failure === undefined ? '' : printable(`bitslice: ${failure}`);
  if (values.format !== 'json')
    return {
      exitCode,
      stdout: findings
        .map(findingLine)
        .concat(summary ?? [])
        .join('\n'),
      stderr,
    };
  const failed: Note[] =
    failure === undefined
      ? []
      : [{ rule: 'cannot-check', severity: 'error', file: '', line: 0, text: failure }];
  return { exitCode, stdout: jsonReport([...findings, ...failed]), stderr };
}
