import type { Shared } from '../pages';
import type { Box2D } from './module';

// Box2D has no call to save a world, but all of its state is in the module's heap, and a module
// whose heap is put back continues bit for bit.

const PAGE_WORDS = 2048;
/** With the objects that hold it. */
const BYTES_PER_PAGE = 4 * PAGE_WORDS + 250;

interface HeapPage extends Shared {
  readonly words: Int32Array;
}

/** The used part of the heap, with a gap for each page that is as it was in a base image. */
export type HeapImage = readonly (HeapPage | undefined)[];

function heapWords(box2d: Box2D): Int32Array {
  return new Int32Array((box2d.HEAPU8 as Uint8Array).buffer);
}

/** The allocator's arena begins at the top of the stack, which is empty between calls. */
function usedPages(box2d: Box2D): number {
  const bytes = (box2d.stackSave() as number) + box2d.GetMemoryStats().arena;
  return Math.min(Math.floor(bytes / 4 / PAGE_WORDS) + 2, heapWords(box2d).length / PAGE_WORDS);
}

/** Four words at a time, which takes half as long. */
function pageMatches(heap: Int32Array, start: number, other: Int32Array, from: number): boolean {
  for (let at = start, to = from; at < start + PAGE_WORDS; at += 4, to += 4) {
    const low = (heap[at]! ^ other[to]!) | (heap[at + 1]! ^ other[to + 1]!);
    const high = (heap[at + 2]! ^ other[to + 2]!) | (heap[at + 3]! ^ other[to + 3]!);
    if ((low | high) !== 0) return false;
  }
  return true;
}

export function copyBaseImage(box2d: Box2D): Int32Array {
  return heapWords(box2d).slice(0, usedPages(box2d) * PAGE_WORDS);
}

/** It shares the pages that are as in the `earlier` image, as are those of all that sleeps. */
export function saveHeap(box2d: Box2D, base: Int32Array, earlier: HeapImage): HeapImage {
  const heap = heapWords(box2d);
  return Array.from({ length: usedPages(box2d) }, (_, page) => {
    const [start, old] = [page * PAGE_WORDS, earlier[page]];
    if (old && pageMatches(heap, start, old.words, 0)) return old;
    if (start < base.length && pageMatches(heap, start, base, start)) return undefined;
    return { words: heap.slice(start, start + PAGE_WORDS), bytes: BYTES_PER_PAGE };
  });
}

/** Without an image, goes back to the base. A heap never shrinks, so any image of it fits. */
export function restoreHeap(box2d: Box2D, base: Int32Array, image: HeapImage = []): void {
  const heap = heapWords(box2d);
  heap.set(base);
  image.forEach((page, index) => page && heap.set(page.words, index * PAGE_WORDS));
}
