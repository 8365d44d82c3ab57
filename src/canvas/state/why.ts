import type { Pair } from '../../filters/change';
import { uiStore } from './canvas-state';

/** Opens Why? for two filters. A phone's sheet closes, as it leaves the card no room. */
export function askWhy({ a, b }: Pair, step?: number): void {
  uiStore.setState({ why: { of: 'filters', a, b, step }, sheet: null });
}

/** Passes the open question on to two filters, when what it named is renamed or gone. */
export function restateWhy({ a, b }: Pair): void {
  uiStore.setState({ why: { of: 'filters', a, b, restated: true } });
}

export function closeWhy(): void {
  uiStore.setState({ why: null });
}
