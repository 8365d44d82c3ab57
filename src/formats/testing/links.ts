import { deflateSync } from 'fflate';
import type { Scene } from '../../scene/model/types';
import { sealFragment } from '../link/envelope';
import { writeFragment, type Shared } from '../link/link';

const SITE = 'https://example.org/bitslice/';

export function linkTo(shared: Shared): string {
  return `${SITE}#${writeFragment(shared)}`;
}

export function sceneLink(start: Scene): string {
  return linkTo({ recording: { start, run: [], end: 0 }, playing: false });
}

/** A link with a sound envelope around any text at all. */
export function linkHolding(text: string): string {
  return `${SITE}#${sealFragment(deflateSync(new TextEncoder().encode(text)))}`;
}
