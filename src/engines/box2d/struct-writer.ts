import type { Box2D } from './module';

/** Fills in a struct where it lies in the heap, as each of Embind's setters is slow. Places are in bytes. */
export class StructWriter<Struct extends object> {
  readonly struct: Struct;
  readonly #box2d: Box2D;
  readonly #address: number;
  #heap: Uint8Array | undefined;
  #view: DataView = new DataView(new ArrayBuffer(0));

  constructor(box2d: Box2D, struct: Struct) {
    this.struct = struct;
    this.#box2d = box2d;
    // Embind keeps it on the handle.
    this.#address = (struct as { $$: { ptr: number } }).$$.ptr;
  }

  /** The heap may have grown since the last write. */
  #bytes(): DataView {
    const heap = this.#box2d.HEAPU8 as Uint8Array;
    if (heap !== this.#heap) {
      this.#heap = heap;
      this.#view = new DataView(heap.buffer, this.#address);
    }
    return this.#view;
  }

  float(place: number, value: number): void {
    this.#bytes().setFloat32(place, value, true);
  }

  /** Two floats, such as a vector. */
  pair(place: number, first: number, second: number): void {
    const bytes = this.#bytes();
    bytes.setFloat32(place, first, true);
    bytes.setFloat32(place + 4, second, true);
  }

  /** 32 bits, with or without a sign. */
  int(place: number, value: number): void {
    this.#bytes().setInt32(place, value, true);
  }

  /** 64 bits. */
  halves(place: number, low: number, high: number): void {
    this.int(place, low);
    this.int(place + 4, high);
  }

  flag(place: number, value: boolean): void {
    this.#bytes().setUint8(place, Number(value));
  }
}
