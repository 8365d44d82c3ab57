import { nextTask } from '../../sim/worker/next-task';

const SLICE = 2000;

/** As `map`, but a long list lets the page draw and take input before and after each slice. */
export async function mapInSlices<T, U>(items: readonly T[], map: (item: T) => U): Promise<U[]> {
  if (items.length <= SLICE) return items.map(map);
  const slices: U[][] = [];
  await nextTask();
  for (let from = 0; from < items.length; from += SLICE) {
    slices.push(items.slice(from, from + SLICE).map(map));
    await nextTask();
  }
  return slices.flat();
}
