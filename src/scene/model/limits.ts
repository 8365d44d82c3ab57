export const LIMITS = {
  /** A file, or a link once inflated. */
  fileBytes: 16 * 1024 * 1024,
  codeBytes: 1024 * 1024,
  codeFiles: 20_000,
  codeDepth: 100,
  bodies: 20_000,
  joints: 20_000,
  /** For new edits. A scene that has more still opens. */
  emitters: 1_000,
  forces: 1_000,
  rules: 256,
  controls: 16,
  /** Living pieces, beyond which no rule shatters. A pile of many more cannot be played. */
  pieces: 1_000,
  /** On one rope. */
  pulleys: 16,
  /** ± rad/s. Beyond it, Box2D's angles lag. */
  motorSpin: 100,
  /** ± px/s */
  motorSpeed: 10_000,
  trackPoints: 1_000,
  compoundParts: 500,
  shapePoints: 5_000,
  scenePoints: 200_000,
  /** In a captured scene's warm start. */
  warmContacts: 20_000,
  replayCommands: 100_000,
  replaySteps: 216_000,
  categories: 32,
  /** Not counting `default`, which every scene has. */
  filters: 256,
  /** Coordinates and sizes, ± px. */
  extent: 100_000,
  substeps: 16,
  logEntries: 100_000,
} as const;
