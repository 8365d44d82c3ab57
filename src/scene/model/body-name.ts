import type { Body } from './types';

/** What tells a body from the others. A game's ids are mere numbers, so its label comes too. */
export function bodyName({ id, label, matter }: Body): string {
  return matter && label !== id ? `${label} (${id})` : id;
}
