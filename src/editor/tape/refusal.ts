/** `consequence` ends "This is a recording, so …". */
export function recordedError(consequence: string): Error {
  return new Error(
    `This is a recording, so ${consequence}. Use Continue here to make this moment a scene that you can change.`,
  );
}
