import type { Pair } from '../../filters/change';
import { uiStore, type WhyQuestion } from './canvas-state';

/** Opens Why? for two filters. A phone's sheet closes, as it leaves the card no room. */
export function askWhy({ a, b }: Pair): void {
  uiStore.setState({ why: { of: 'filters', a, b }, sheet: null });
}

let restated: WhyQuestion | null = null;

/** Passes the open question on to two filters, when what it named is renamed or gone. */
export function restateWhy({ a, b }: Pair): void {
  restated = { of: 'filters', a, b };
  uiStore.setState({ why: restated });
}

/** Nobody has just asked a restated question, so it must not take the focus. */
export function isRestated(question: WhyQuestion): boolean {
  return question === restated;
}

export function closeWhy(): void {
  uiStore.setState({ why: null });
}
