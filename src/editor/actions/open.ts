import type { Scene } from '../../scene/model/types';
import type { Recording, ReplayCheck } from '../../scene/run/commands';
import { swapWork } from '../commands/swap';
import type { Editor, Transaction } from '../editor';
import { EXPENDABLE } from '../scheduler';
import type { Notice } from '../state';
import { setPlaying } from './time';

export interface Opening {
  readonly recording: Recording;
  readonly step?: number;
  readonly playing?: boolean;
  readonly check?: ReplayCheck;
  readonly sample?: boolean;
  /** For a caller that must know the work again. Anything else gets a new one. */
  readonly workId?: string;
  /** Shown once it is open, until the user next does something that can be undone. */
  readonly notice?: Notice;
}

/** `crypto.randomUUID` is missing on plain http, which a classroom's server may well be. */
export function randomId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(parts, (part) => part.toString(36)).join('');
}

/** Opens what `load` gives, as one undo step. If that throws, nothing changes. */
export function openWork(editor: Editor, load: () => Opening | Promise<Opening>): Promise<void> {
  const job = async (transaction: Transaction, signal: AbortSignal): Promise<void> => {
    const {
      recording,
      check,
      notice,
      playing = false,
      step = 0,
      sample = false,
      workId = randomId(),
    } = await load();
    const old = await swapWork(transaction, { ...recording, step, sample, workId }, signal, check);
    if (old.workId)
      transaction.history.add({ label: 'open', reversal: { kind: 'swap', work: old } });
    await setPlaying(transaction, playing);
    if (notice) editor.notify({ ...notice, expiry: transaction.history.expiry });
  };
  return editor.schedule(job, EXPENDABLE);
}

/** For a scene that comes with the app, or that the app has made up. */
export function openSample(editor: Editor, start: Scene, { playing = false } = {}): Promise<void> {
  editor.stopTravel();
  return openWork(editor, () => ({ recording: { start, run: [], end: 0 }, playing, sample: true }));
}

/**
 * Opens a scene object, a file's text or bytes, or a link, at step 0. `asSent` is for a person and
 * not a script: a link starts playing if its sender chose that, and a replay says that it is one.
 */
export function openSource(
  editor: Editor,
  source: unknown,
  { asSent = false } = {},
): Promise<void> {
  return openWork(editor, async () => {
    const { decodeSource, isTapeSource, readSource } = await import('../../formats/source');
    const decoded = decodeSource(source);
    if (isTapeSource(decoded))
      return { recording: await (await import('../tape/open')).readTapeFile(editor, decoded) };
    const { recording, playing, check } = readSource(decoded);
    if (!asSent) return { recording, check };
    if (recording.run.length === 0 && recording.end === 0) return { recording, check, playing };
    const { replayNotice } = await import('./replay-notice');
    return { recording, check, playing, notice: replayNotice(editor, recording, playing) };
  });
}
