import { languageIsIndented } from '../../language';
import { MOST_ITEMS } from '../dialects/collections';
import type { Clause, Statement, StatementOf } from '../parse/syntax';
import { inAlternatives } from './alternatives';
import { declare } from './assignments';
import { inBranch } from './branches';
import { equality, evaluateCondition, newDecision, type Condition } from './conditions';
import type { Jump, Machine } from './machine';
import type { Value } from './values';

function inBlock(machine: Machine, work: () => void): void {
  if (languageIsIndented(machine.language)) work();
  else machine.within(machine.newScope(machine.scope, { isBlock: true }), work);
}

export function executeBlock(machine: Machine, body: readonly Statement[]): void {
  if (body.length > 0) inBlock(machine, () => machine.execute(body));
}

/** Gives the `break` or `continue` that surely ended the work, if one did. */
function catchingJumps(machine: Machine, work: () => void): Jump | undefined {
  const outer = machine.loop;
  machine.loop = { branch: machine.branch };
  work();
  const { jump } = machine.loop;
  machine.loop = outer;
  return jump;
}

/** One that only may happen is passed over, so that what follows it is still read. */
export function executeJump({ loop, branch }: Machine, jump: Jump): void {
  if (loop && loop.branch === branch) loop.jump = jump;
}

/** A case that another falls into is read more than once, so that costs fuel. */
function executeCase(machine: Machine, { body, fallsInto }: Clause): void {
  const jump = catchingJumps(machine, () => {
    executeBlock(machine, body);
    machine.repeating++;
    for (let next = fallsInto; next && machine.hasFuel; next = next.fallsInto) {
      machine.spend(1);
      executeBlock(machine, next.body);
    }
    machine.repeating--;
  });
  if (jump === 'continue') executeJump(machine, jump);
}

function conditionOf(machine: Machine, { tests }: Clause, subject?: Value): Condition | undefined {
  const conditions = tests.map((test) =>
    subject
      ? equality(machine, subject, machine.evaluate(test), test.line)
      : evaluateCondition(machine, test),
  );
  const open = conditions.filter(({ holds }) => holds === undefined);
  const key = open.map((condition) => condition.key).join(' or ');
  return conditions.find(({ holds }) => holds) ?? (open[0] && { ...open[0], key }) ?? conditions[0];
}

export function executeBranches(machine: Machine, statement: StatementOf<'branches'>): void {
  const subject = statement.subject && machine.evaluate(statement.subject);
  const run = (clause: Clause): void => {
    if (subject && !languageIsIndented(machine.language)) executeCase(machine, clause);
    else executeBlock(machine, clause.body);
  };
  const doubts: Condition[] = [];
  const sides: (() => void)[] = [];
  let otherwise: (() => void) | undefined;
  for (const clause of statement.clauses) {
    const condition = conditionOf(machine, clause, subject);
    if (condition?.holds === false) continue;
    if (!condition || condition.holds) {
      otherwise = () => run(clause);
      break;
    }
    doubts.push(condition);
    sides.push(() => run(clause));
  }
  const [first] = doubts;
  if (!first) return otherwise?.();
  if (!machine.hasFuel) {
    for (const side of [...sides, otherwise]) if (side) inBranch(machine, 'condition', side);
    return;
  }
  if (doubts.length === 1) {
    const pair = first.isNegated ? [otherwise, sides[0]] : [sides[0], otherwise];
    return inAlternatives(machine, first, pair);
  }
  const key = doubts.map((doubt) => (doubt.isNegated ? '!' : '') + doubt.key).join();
  inAlternatives(machine, newDecision(machine, first.cause, first.line, key), [
    ...sides,
    otherwise,
  ]);
}

/** Over a short, known list it is followed item by item. Otherwise, or for the rest, its body is read once. */
export function executeLoop(machine: Machine, { target, over, body }: StatementOf<'loop'>): void {
  const list = over && machine.evaluate(over);
  const runWith = (item?: Value): Jump | undefined =>
    catchingJumps(machine, () =>
      inBlock(machine, () => {
        if (target) {
          const name = target.kind === 'name' ? target.name : 'item';
          const value = item ?? { ...machine.newThing('open', name, target.line), name };
          declare(machine, target, value, true);
        }
        machine.execute(body);
      }),
    );
  const items = list?.kind === 'list' ? list.items : [];
  if (items.length > 0 && items.length <= MOST_ITEMS && machine.hasFuel) {
    machine.repeating++;
    const left = items.slice();
    while (left.length > 0 && machine.hasFuel) {
      machine.spend(1);
      if (runWith(left.shift()) === 'break') left.length = 0;
    }
    machine.repeating--;
    if (left.length === 0) return;
  }
  machine.uncountedLoops++;
  inBranch(machine, 'condition', runWith);
  machine.uncountedLoops--;
}
