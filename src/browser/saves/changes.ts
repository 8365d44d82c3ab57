// Tells every tab, this one too, that My scenes is out of date. The passing of time is not told.

export const CHANGES_CHANNEL = 'bitslice-saves';

export function announceChange(): void {
  const channel = new BroadcastChannel(CHANGES_CHANNEL);
  channel.postMessage(null);
  channel.close();
}
