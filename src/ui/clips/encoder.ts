export interface ClipFile {
  readonly data: BlobPart;
  readonly extension: string;
  readonly type: string;
}

/** Turns what a canvas shows into a file, a frame at a time, and keeps only what it has encoded. */
export interface Encoder {
  /** Takes the canvas as it is now for the next frame. */
  addFrame(): Promise<void> | void;
  /** Of the file so far. */
  bytes(): number;
  finish(): Promise<ClipFile> | ClipFile;
  /** Lets go of an unfinished file. */
  cancel?(): Promise<void>;
}

/** Why this browser can make no video at all, or null. */
export function videoProblem(): string | null {
  if ('VideoEncoder' in globalThis) return null;
  return isSecureContext
    ? 'This browser cannot encode video. Save a GIF, or use a newer browser.'
    : 'A browser encodes video only on an https:// address or on localhost. Save a GIF instead.';
}
