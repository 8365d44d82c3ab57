import type { Scene } from '../../scene/model/types';
import type { Recording, ReplayCheck } from '../../scene/run/commands';
import { swapWork } from '../commands/swap';
import type { Editor } from '../editor';
import { setPlaying } from './time';

export interface Opening {
  readonly recording: Recording;
  readonly step?: number;
  readonly playing?: boolean;
  readonly check?: ReplayCheck;
  readonly sample?: boolean;
  /** For a caller that must know the work again. Anything else gets a new one. */
  readonly workId?: string;
}

/** `crypto.randomUUID` is missing on plain http, which a classroom's server may well be. */
export function randomId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(parts, (part) => part.toString(36)).join('');
}

/** Opens what `load` gives, as one undo step. If that throws, nothing changes. */
export function openWork(editor: Editor, load: () => Opening | Promise<Opening>): Promise<void> {
  return editor.schedule(async (transaction, signal) => {
    const {
      recording,
      check,
      playing = false,
      step = 0,
      sample = false,
      workId = randomId(),
    } = await load();
    const old = await swapWork(transaction, { ...recording, step, sample, workId }, signal, check);
    if (old.workId)
      transaction.history.add({ label: 'open', reversal: { kind: 'swap', work: old } });
    await setPlaying(transaction, playing);
  });
}

/** For a scene that comes with the app, or that the app has made up. */
export function openSample(editor: Editor, start: Scene, { playing = false } = {}): Promise<void> {
  editor.stopTravel();
  return openWork(editor, () => ({ recording: { start, run: [], end: 0 }, playing, sample: true }));
}

/**
 * Opens a scene object, a file's text or bytes, or a link, at step 0. `asSent` lets a link start
 * playing, if its sender chose that.
 */
export function openSource(
  editor: Editor,
  source: unknown,
  { asSent = false } = {},
): Promise<void> {
  return openWork(editor, async () => {
    const { readSource } = await import('../../formats/source');
    const { recording, playing, check } = readSource(source);
    return { recording, check, playing: asSent && playing };
  });
}
