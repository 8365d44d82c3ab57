import type { Run } from '../../scene/run/commands';
import { runDrives } from '../../scene/run/keys';

export interface Mark {
  readonly type: 'cut' | 'edit' | 'drive';
  readonly step: number;
  /** The number of cuts, edits or drives that it stands for. */
  count: number;
  /** Where its last drive ends. */
  until?: number;
}

/** Of each type. More could not be told apart on the scrubber. */
const MOST_MARKS = 200;

/** The run's cuts, edits and drives, in order. Those too close to tell apart share one mark. */
export function runMarks(run: Run): Mark[] {
  const deeds: Omit<Mark, 'count'>[] = [
    ...run.flatMap(({ type, step }) => (type === 'cut' || type === 'edit' ? { type, step } : [])),
    ...runDrives(run).map((drive) => ({ type: 'drive' as const, ...drive })),
  ].sort((a, b) => a.step - b.step);
  const gap = (deeds.at(-1)?.step ?? 0) / (MOST_MARKS - 1);
  const marks: Mark[] = [];
  const latest = new Map<Mark['type'], Mark>();
  for (const { type, step, until } of deeds) {
    const before = latest.get(type);
    if (before && step - before.step <= gap) {
      before.count++;
      before.until = until;
    } else {
      const mark = { type, step, until, count: 1 };
      latest.set(type, mark);
      marks.push(mark);
    }
  }
  return marks;
}
