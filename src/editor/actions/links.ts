import type { Shared } from '../../formats/link/link';
import type { Scene } from '../../scene/model/types';
import type { Recording } from '../../scene/run/commands';
import type { Editor, Transaction } from '../editor';
import { EXPENDABLE } from '../scheduler';
import { takeMoment } from './readings';

export const LINK_KINDS = ['start', 'moment', 'replay'] as const;

export type LinkKind = (typeof LINK_KINDS)[number];

export const LINK_VIEWS = ['editor', 'player'] as const;

export type LinkView = (typeof LINK_VIEWS)[number];

export interface LinkChoice {
  readonly kind: LinkKind;
  readonly playing: boolean;
  /** Default: the editor. */
  readonly view?: LinkView;
  /** Whether it holds the kept runs, which make it several times as long. */
  readonly withRuns?: boolean;
}

const NO_REPLAY =
  'A recording does not fit in a link. Send its file, or a link of the start or of this moment.';

/** The moment, if play or a game has left something on screen that the start lacks. */
export function defaultLinkKind({ run, tape }: Omit<Recording, 'end'>): LinkKind {
  if (tape) return 'moment';
  const [first] = run;
  // A long run is restored as one edit that the start does not take in.
  const restored = first?.type === 'edit' && first.step === 0 && first.start?.length === 0;
  return restored || run.some(({ type }) => ['cut', 'grab', 'key'].includes(type))
    ? 'moment'
    : 'start';
}

async function contentOf(
  transaction: Transaction,
  kind: LinkKind,
): Promise<Omit<Shared, 'playing'>> {
  const { stores, worker } = transaction;
  switch (kind) {
    case 'start':
      return { recording: { start: stores.work.getState().scene, run: [], end: 0 } };
    case 'moment': {
      const moment = await takeMoment(transaction);
      const { roundMoment } = await import('../../formats/link/rounding');
      return { recording: { start: roundMoment(moment), run: [], end: 0 } };
    }
    case 'replay': {
      if (stores.recording.tape) throw new Error(NO_REPLAY);
      // The end and its hash are taken at one instant, even while playing.
      const { end, ...check } = await worker.call('check', []);
      return { recording: { ...stores.recording, end }, check };
    }
  }
}

function withoutRuns({ trials, ...scene }: Scene): Scene {
  const { runs: _runs, shared: _shared, ...table } = trials ?? {};
  return Object.keys(table).length > 0 ? { ...scene, trials: table } : scene;
}

/** `address` has no fragment. The rest of its query stays as it is written. */
function addressWithView(address: string, view: LinkView): string {
  const [path, query = ''] = address.split(/\?(.*)/s);
  const others = query.split('&').filter((part) => part !== '' && !/^view(=|$)/.test(part));
  const parts = view === 'editor' ? others : [...others, `view=${view}`];
  return parts.length > 0 ? `${path}?${parts.join('&')}` : path!;
}

/** `address` is the app's, without a fragment. `choose` is asked when the link's turn comes. */
export function makeLink(
  editor: Editor,
  address: string,
  choose: () => LinkChoice,
): Promise<string> {
  return editor.schedule(async (transaction) => {
    const { kind, playing, withRuns, view = 'editor' } = choose();
    const content = await contentOf(transaction, kind);
    const { start } = content.recording;
    const recording = { ...content.recording, start: withRuns ? start : withoutRuns(start) };
    const { writeFragment } = await import('../../formats/link/link');
    const fragment = writeFragment({ ...content, recording, playing });
    return `${addressWithView(address, view)}#${fragment}`;
  }, EXPENDABLE);
}
