import { createStore } from 'zustand/vanilla';
import { defaultLinkKind, makeLink, type LinkKind } from '../../editor/actions/links';
import { errorText } from '../../browser/notices';
import { enqueue } from '../../editor/worker/connection';
import { sceneStore } from '../../editor/state';
import { uiStore } from '../../canvas/state/canvas-state';
import { copyText } from '../../browser/copy-text';

export interface Choice {
  readonly kind: LinkKind;
  readonly playing: boolean;
}

/** The link that the Share dialog shows. While it is being made, there is no link or problem. */
export interface Offer {
  readonly choice: Choice;
  readonly link: string | null;
  readonly problem: string | null;
  readonly copy: 'untried' | 'done' | 'refused';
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

function offer(choice: Choice, making: Promise<string>): void {
  wanted = making;
  offerStore.setState({ ...FRESH, choice });
  making.then(
    (link) => update(making, { link }),
    (error: unknown) => update(making, { problem: errorText(error) }),
  );
}

export function choose(choice: Choice): void {
  offer(choice, makeLink(choice.kind, choice));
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

function usualChoice(): Choice {
  return { kind: defaultLinkKind(), playing: sceneStore.getState().playing };
}

/** What a click on Share does: copies the usual link, and shows it with the other choices. */
export function share(): void {
  // A cut or a pause that is still on its way changes what is usual.
  const making: Promise<string> = enqueue(usualChoice).then((choice) => {
    update(making, { choice });
    return makeLink(choice.kind, choice);
  });
  offer(usualChoice(), making);
  copyOffer();
  uiStore.setState({ dialog: 'share' });
}
