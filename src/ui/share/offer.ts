import { createStore } from 'zustand/vanilla';
import { appAddress } from '../../browser/address';
import { copyText } from '../../browser/copy-text';
import { errorText } from '../../browser/notices';
import { uiStore } from '../../canvas/state/canvas-state';
import { defaultLinkKind, makeLink, type LinkChoice } from '../../editor/actions/links';
import type { Editor } from '../../editor/editor';

/** The link that the Share dialog shows. While it is being made, there is no link or problem. */
export interface Offer {
  readonly choice: LinkChoice;
  readonly link: string | null;
  readonly problem: string | null;
  /** It is outdated once the link that was copied is no longer the one on show. */
  readonly copy: 'untried' | 'done' | 'outdated' | 'refused';
}

const FRESH = { link: null, problem: null, copy: 'untried' } as const;

export const offerStore = createStore<Offer>(() => ({
  ...FRESH,
  choice: { kind: 'start', playing: false },
}));

/** The link last asked for. A slow one may be ready only after the next choice has been made. */
let wanted: Promise<string>;

function update(making: Promise<string>, changes: Partial<Offer>): void {
  if (making === wanted) offerStore.setState(changes);
}

function offer(choice: LinkChoice, making: Promise<string>, copy: Offer['copy'] = 'untried'): void {
  wanted = making;
  offerStore.setState({ ...FRESH, choice, copy });
  making.then(
    (link) => update(making, { link }),
    (error: unknown) => update(making, { problem: errorText(error) }),
  );
}

/** The work that was last shared in the player. Its next link is likely to be for the player too. */
let playerWorkId: string | undefined;

export function choose(editor: Editor, choice: LinkChoice): void {
  playerWorkId = choice.view === 'player' ? editor.work.getState().workId : undefined;
  const wasCopied = ['done', 'outdated'].includes(offerStore.getState().copy);
  offer(
    choice,
    makeLink(editor, appAddress(), () => choice),
    wasCopied ? 'outdated' : 'untried',
  );
}

/** Safari lets only the click itself write to the clipboard, but takes the text as a promise. */
async function copyWhenMade(making: Promise<string>): Promise<boolean> {
  const blob = making.then((link) => new Blob([link], { type: 'text/plain' }));
  // A link that cannot be made is reported by `offer`.
  blob.catch(() => undefined);
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return making.then(copyText, () => false);
  }
}

/** Call it from the click itself. */
export function copyOffer(): void {
  const making = wanted;
  void copyWhenMade(making).then((copied) => update(making, { copy: copied ? 'done' : 'refused' }));
}

function usualChoice(editor: Editor): LinkChoice {
  const work = editor.work.getState();
  const { playing, workId } = work;
  return {
    kind: defaultLinkKind(work),
    playing,
    view: workId === playerWorkId ? 'player' : 'editor',
  };
}

/** What a click on Share does: copies the usual link, and shows it with the other choices. */
export function share(editor: Editor): void {
  // A cut or a pause that is still on its way changes what is usual.
  const making: Promise<string> = makeLink(editor, appAddress(), () => {
    const choice = usualChoice(editor);
    update(making, { choice });
    return choice;
  });
  offer(usualChoice(editor), making);
  copyOffer();
  uiStore.setState({ dialog: 'share' });
}
