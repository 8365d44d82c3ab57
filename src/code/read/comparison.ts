/** Undefined if the operator is not one that compares. */
export function compare<T>(operator: string, a: T, b: T): boolean | undefined {
  // prettier-ignore
  switch (operator) {
    case '==': return a === b;
    case '!=': return a !== b;
    case '<': return a < b;
    case '>': return a > b;
    case '<=': return a <= b;
    case '>=': return a >= b;
    default: return undefined;
  }
}
