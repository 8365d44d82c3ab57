import type { Run } from '../../scene/run/commands';

export interface Mark {
  readonly type: 'cut' | 'edit';
  readonly step: number;
  /** The number of commands that it stands for. */
  readonly count: number;
}

/** Of each type. More could not be told apart on the scrubber. */
const MOST_MARKS = 200;

/** The run's cuts and edits, in order. Those too close to tell apart share the first one's mark. */
export function runMarks(run: Run): Mark[] {
  const commands = run.filter((command) => command.type === 'cut' || command.type === 'edit');
  const gap = (commands.at(-1)?.step ?? 0) / (MOST_MARKS - 1);
  const marks: Mark[] = [];
  const latest = new Map<Mark['type'], { step: number; count: number }>();
  for (const { type, step } of commands) {
    const before = latest.get(type);
    if (before && step - before.step <= gap) {
      before.count++;
    } else {
      const mark = { type, step, count: 1 };
      latest.set(type, mark);
      marks.push(mark);
    }
  }
  return marks;
}
