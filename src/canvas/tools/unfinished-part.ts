import { unfinishedStore } from '../state/unfinished';

/** Offers a tool's newest click or stroke to Undo and Delete. After it, the one before is offered. */
export function offerUnfinished(label: string, restore: () => void): void {
  const earlier = unfinishedStore.getState();
  const takeBack = (): void => {
    restore();
    unfinishedStore.setState(earlier);
  };
  unfinishedStore.setState({ last: { label, takeBack } });
}
