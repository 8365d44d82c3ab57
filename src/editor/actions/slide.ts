import { swingEdits, swingOf, swingTurned } from '../../scene/arranging/swing';
import { mergeUpdates } from '../../scene/controls/merge-updates';
import { numberEdit } from '../../scene/controls/number-edit';
import { findTarget, type Numbered, readNumber } from '../../scene/model/numbers';
import type { Control } from '../../scene/model/player';
import { isSame } from '../../scene/model/same';
import type { NumberName } from '../../scene/model/trials';
import type { Scene } from '../../scene/model/types';
import type { Edit, Stamped } from '../../scene/run/commands';
import { isEdit } from '../../scene/run/run';
import { type View, viewScene } from '../../scene/view/view';
import { edit, type EditLists, type Gesture } from '../commands/edit';
import type { Editor, Transaction } from '../editor';
import { restartNow } from './restart';
import { setPlaying } from './time';

/** While time runs, a slider makes an edit at most this many steps apart. */
const LEAST_GAP = 6;

/** The run itself changes these or uses them up, so a slider sets what they start from. */
function isStartValue({ field }: NumberName): boolean {
  return /^(position\.|velocity\.|angle$|angularVelocity$|delay$)/.test(field);
}

/** Undefined for a value of the start, and where the running world lacks the target, as after a cut. */
function runningValue(view: View, name: NumberName): number | undefined {
  return isStartValue(name) ? undefined : readNumber({ ...view, world: view.settings.world }, name);
}

/** What its slider shows: the number at the cursor, or else in the start. */
export function shownValue(scene: Scene, view: View, name: NumberName): number | undefined {
  return runningValue(view, name) ?? readNumber(scene, name);
}

/** A body that hangs from a pin turns about it. Null for any other. */
function turnAboutPin(view: View, id: string, angle: number): EditLists | null {
  const swing = swingOf(view, id);
  if (!swing?.pivot || swing.joints.some(({ type }) => type !== 'pin' && type !== 'weld'))
    return null;
  const bodies = swingTurned(view, swing, swing.pivot, angle - swing.bodies[0]!.angle);
  return bodies && swingEdits(view, bodies);
}

function valueEdits(scene: Scene, view: View, name: NumberName, value: number): EditLists {
  const editsIn = (parts: Numbered): Edit[] =>
    readNumber(parts, name) === undefined
      ? []
      : [numberEdit(findTarget(parts, name)!, name.field, value)];
  const turned = name.field === 'angle' && turnAboutPin(view, name.target, value);
  return turned || { edits: editsIn(viewScene(view)), start: editsIn(scene) };
}

/** Makes one command of those that a gesture has left at the cursor, at the end of the run. */
async function mergeLast(
  { stores, worker, history }: Transaction,
  gesture: Gesture,
  own: ReadonlySet<Stamped>,
): Promise<void> {
  const { run, end } = stores.recording;
  const { step } = stores.live.getState().view;
  const kept = run.findLastIndex((command) => !own.has(command) || command.step !== step) + 1;
  const series = run.slice(kept).filter(isEdit);
  const entry = history.top('undo');
  if (series.length < 2 || entry?.gesture !== gesture) return;
  const edits = mergeUpdates(series.flatMap((one) => one.edits));
  const start = mergeUpdates(series.flatMap((one) => one.start ?? one.edits));
  const merged: Stamped = { type: 'edit', step, edits, ...(!isSame(start, edits) && { start }) };
  const shorter = [...run.slice(0, kept), merged];
  await worker.call('rewrite', [shorter, end, step]);
  stores.changeWork({ run: shorter });
  if (entry.reversal.kind !== 'edit') return;
  const { inverse } = entry.reversal;
  const undoes = inverse.undoes! - series.length + 1;
  entry.reversal = {
    ...entry.reversal,
    inverse: { ...inverse, undoes, start: mergeUpdates(inverse.start!) },
  };
}

/** One drag of a slider, which is one undo step. */
export interface Slide {
  /** In the scene's units. A value that is still waiting its turn gives way to the next. */
  move(value: number): void;
  /** Settles once the last value is in. It rejects if that was refused. */
  end(): Promise<void>;
}

/**
 * Most numbers change in the running world. A value of the start, or one of a body that has been
 * cut, restarts the run, which waits at step 0 until the drag ends.
 */
export function beginSlide(editor: Editor, control: Control): Slide {
  const gesture: Gesture = {};
  const label = `change of “${control.label}”`;
  const { workId } = editor.work.getState();
  // The worker runs ahead of the picture, so a bob that was placed from that would be set back.
  const holdsTime = control.field === 'length';
  const own = new Set<Stamped>();
  let waiting: number | undefined;
  let sending: Promise<void> | undefined;
  let sentAt = -Infinity;
  let resumes = false;
  let refusal: unknown;

  const isSameWork = (): boolean => editor.work.getState().workId === workId;

  async function restartIfNeeded(transaction: Transaction, signal: AbortSignal): Promise<void> {
    const { playing, run } = editor.work.getState();
    const { view, end } = editor.live.getState();
    if (!isSameWork() || runningValue(view, control) !== undefined) return;
    if (!playing && end === 0 && run.every(isEdit)) return;
    resumes ||= playing;
    await restartNow(editor, transaction, signal, { label, gesture });
  }

  /** Its jobs take their places together, so that nothing comes between them. */
  async function send(value: number): Promise<void> {
    const build = (scene: Scene, view: View): EditLists =>
      isSameWork() ? valueEdits(scene, view, control, value) : { edits: [] };
    let before: Stamped | undefined;
    if (isStartValue(control)) editor.interrupt();
    try {
      await Promise.all([
        editor.schedule(async (transaction, signal) => {
          await restartIfNeeded(transaction, signal);
          if (holdsTime) await transaction.worker.call('play', [0]);
          before = editor.work.getState().run.at(-1);
        }),
        edit(editor, label, build, { gesture, fitJoints: true }),
        editor.schedule(async (transaction) => {
          const last = editor.work.getState().run.at(-1);
          if (last && last !== before) own.add(last);
          sentAt = editor.live.getState().view.step;
          if (holdsTime) await setPlaying(transaction, editor.work.getState().playing);
        }),
      ]);
      refusal = undefined;
    } catch (error) {
      refusal = error;
    }
  }

  function sendIfDue(): void {
    const early =
      editor.work.getState().playing &&
      Math.abs(editor.live.getState().view.step - sentAt) < LEAST_GAP;
    if (waiting === undefined || sending || early) return;
    const value = waiting;
    waiting = undefined;
    sending = send(value).then(() => {
      sending = undefined;
      sendIfDue();
    });
  }

  const stops = [editor.live.subscribe(sendIfDue), editor.work.subscribe(sendIfDue)];
  return {
    move(value) {
      waiting = Math.min(control.max, Math.max(control.min, value));
      sendIfDue();
    },
    async end() {
      for (const stop of stops) stop();
      const last = waiting === undefined ? undefined : send(waiting);
      waiting = undefined;
      const finished = editor.schedule(async (transaction) => {
        await mergeLast(transaction, gesture, own);
        if (resumes && isSameWork()) await setPlaying(transaction, true);
      });
      await Promise.all([sending, last, finished]);
      if (refusal) throw refusal;
    },
  };
}
