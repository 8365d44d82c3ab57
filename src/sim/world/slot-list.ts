/** How many of a rising list's slots are below this one. */
function placeIn(list: readonly number[], slot: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (list[middle]! < slot) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A rising list of the slots that pass a test, once those in `changed` have been tested again. */
export function relisted(
  list: readonly number[],
  changed: readonly number[],
  belongs: (slot: number) => boolean,
): readonly number[] {
  let copy: number[] | undefined;
  for (const slot of changed) {
    const place = placeIn(copy ?? list, slot);
    const listed = (copy ?? list)[place] === slot;
    if (listed === belongs(slot)) continue;
    copy ??= list.slice();
    if (listed) copy.splice(place, 1);
    else copy.splice(place, 0, slot);
  }
  return copy ?? list;
}
