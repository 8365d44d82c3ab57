// The package has no types. These are of the part that is used.
declare module 'gifenc' {
  export type Color = readonly number[];

  interface FrameOptions {
    palette: Color[];
    /** ms */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, mostColors: number): Color[];
  export function applyPalette(rgba: Uint8Array, palette: Color[]): Uint8Array;
}
