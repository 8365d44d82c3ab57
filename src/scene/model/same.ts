/** By value, for plain data: an object's identity does not survive a file or a link. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || (typeof b === 'object' && JSON.stringify(a) === JSON.stringify(b));
}
