import { memoize } from '../../geometry/memo';
import { basicNumbers, sceneTargets } from '../model/numbers';
import { significant } from '../model/rounding';
import { type KeptRun, type NamedNumber, TRIAL_LIMITS } from '../model/trials';
import type { Scene } from '../model/types';
import type { Run } from '../run/commands';
import { isEdit, runCountBefore, runFold } from '../run/run';

/** What decides a run: the numbers of its start, and a hash of all else. */
export type Setup = Pick<KeptRun, 'values' | 'rest'>;

/** They change no result, or only follow from where bodies are put. */
const IDLE_FIELDS = new Set(['label', 'color', 'restAngle', 'restOffset']);
/** Significant digits. A mass is a product, whose last bits are noise. */
const DIGITS = 12;

/** A line for each value in it. Defaults give none, since a file may leave them out. */
function leaves(value: unknown, skipped?: ReadonlyMap<string, number>, path = ''): string[] {
  if (typeof value === 'object' && value !== null) {
    return Object.keys(value)
      .filter((key) => !IDLE_FIELDS.has(key))
      .sort()
      .flatMap((key) => leaves(value[key as never], skipped, path ? `${path}.${key}` : key));
  }
  const usual = path === 'collide' ? value !== false : !value;
  return usual || skipped?.has(path) ? [] : [`${path}=${String(value)}`];
}

/** FNV-1a */
function textHash(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

export function isEditedUnderway(run: Run): boolean {
  return lastTrialStep(run) < TRIAL_LIMITS.steps;
}

/** An edit after step 0 ends a trial: what follows it belongs to no one start. */
export function lastTrialStep(run: Run): number {
  const edit = run.find((command) => isEdit(command) && command.step > 0);
  return Math.min(TRIAL_LIMITS.steps, (edit?.step ?? Infinity) - 1);
}

/** Numbers past the limit go into the hash. */
const sceneSetup = memoize((scene: Scene): Setup => {
  const { emitters, filters, rules } = scene;
  const values: NamedNumber[] = [];
  const rest = sceneTargets(scene).flatMap((target) => {
    // These are hashed whole, below or with their bodies.
    if (target.kind === 'emitter' || target.kind === 'sensor') return [];
    const numbers = basicNumbers(target);
    if (values.length + numbers.size > TRIAL_LIMITS.numbers) return leaves(target.item);
    for (const [field, value] of numbers)
      values.push({ target: target.id, field, value: significant(value, DIGITS) });
    return leaves(target.item, numbers);
  });
  return { values, rest: textHash(rest.concat(leaves({ emitters, filters, rules })).join()) };
});

/** Edits at step 0 count as part of the start, and play goes into the hash. */
export function runSetup(start: Scene, run: Run): Setup {
  const first = run.slice(0, runCountBefore(run, 1)).filter(isEdit);
  const setup = sceneSetup(first.length > 0 ? runFold(start, first) : start);
  const play = run.slice(0, runCountBefore(run, lastTrialStep(run) + 1)).filter((c) => !isEdit(c));
  if (play.length === 0) return setup;
  return { ...setup, rest: textHash(`${setup.rest} ${JSON.stringify(play)}`) };
}
