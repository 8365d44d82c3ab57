/** Told how much of some work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** For a part of the work, which takes it from one share to another. */
export function progressWithin(whole: OnProgress, from: number, to: number): OnProgress {
  return (share) => whole(from + (to - from) * Math.min(1, share));
}
