export const TAPE_LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  /** After step 0. An hour at 60 Hz. */
  steps: 216_000,
  /** A file gives a slot two bytes. */
  slots: 0x10000,
  warnings: 100,
  /** The filters that a viewer can have changed in a game at once. */
  changes: 256,
} as const;
