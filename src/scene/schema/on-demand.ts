/** The schema and zod are not among the first picture's code. A job that reads input waits for them. */
export function loadSchema(): Promise<typeof import('./parse')> {
  return import('./parse');
}
