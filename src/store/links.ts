import type { Shared } from '../formats/link/link';
import { choicesText, valueText } from '../scene/schema/wording';
import type { Scene } from '../scene/model/types';
import { sceneStore } from './state';
import { currentReplay, editedScene, momentScene } from './work';

const LINK_KINDS = ['start', 'moment', 'replay'] as const;

export type LinkKind = (typeof LINK_KINDS)[number];

/** The moment, if play has left something on screen that the start lacks. Queued play is not seen. */
export function defaultLinkKind(): LinkKind {
  const { run } = sceneStore.getState();
  const [first] = run;
  // A long run is restored as one edit that the start does not take in.
  const restored = first?.type === 'edit' && first.step === 0 && first.start?.length === 0;
  return restored || run.some(({ type }) => type === 'cut' || type === 'grab') ? 'moment' : 'start';
}

/** The scene of a link that is not a replay, to the last digit. */
export function sceneOfKind(kind: Exclude<LinkKind, 'replay'>): Promise<Scene> {
  return kind === 'start' ? editedScene() : momentScene();
}

async function contentOf(kind: LinkKind): Promise<Omit<Shared, 'playing'>> {
  if (kind === 'replay') return currentReplay();
  const scene = await sceneOfKind(kind);
  const { roundMoment } = await import('../formats/link/rounding');
  return { recording: { start: kind === 'moment' ? roundMoment(scene) : scene, run: [], end: 0 } };
}

export async function makeLink(
  kind: LinkKind = defaultLinkKind(),
  { playing = false }: { readonly playing?: boolean } = {},
): Promise<string> {
  if (!LINK_KINDS.includes(kind)) {
    throw new Error(`A link's kind is ${choicesText(LINK_KINDS)}, not ${valueText(kind)}.`);
  }
  const [content, { writeFragment }] = await Promise.all([
    contentOf(kind),
    import('../formats/link/link'),
  ]);
  return `${location.origin}${location.pathname}#${writeFragment({ ...content, playing })}`;
}
