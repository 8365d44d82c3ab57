import type { HytopiaNumbering } from '../../hytopia-groups';
import { attachGodotScripts, replaceScriptedNodes } from '../dialects/godot-scripts';
import type { Warn } from '../warnings';
import { declare } from './assignments';
import { evaluate } from './expressions';
import { readRemainingFunctions } from './functions';
import { Machine } from './machine';
import type { Project } from './modules';
import { execute } from './statements';

/** Works out every constant and filter field that can be known from the text alone. Undefined if no file can be parsed. */
export function evaluateProject(
  project: Project,
  numbering: HytopiaNumbering | undefined,
  warn: Warn,
): Machine | undefined {
  const machine = new Machine(project, warn, { evaluate, execute, declare });
  const { modules, program } = machine;
  const entries = project.entries.flatMap((source) => {
    project.onStage?.();
    return modules.parse(source) ?? [];
  });
  for (const {
    program: { words, called },
  } of entries) {
    for (const word of words) program.words.add(word);
    for (const name of called) program.called.add(name);
  }
  machine.numbering = numbering ?? (machine.mentions('GROUP_12') ? 'older' : 'current');
  for (const { source } of entries) {
    project.onStage?.();
    modules.load(source);
  }
  const [first] = entries;
  if (!first) return undefined;
  [machine.scope, machine.payer] = [first.scope!, first];
  attachGodotScripts(machine);
  readRemainingFunctions(machine);
  replaceScriptedNodes(machine);
  return machine;
}
