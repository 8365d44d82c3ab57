function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || !value) return String(value);
  if (!Array.isArray(value)) return 'an object';
  const isPair = value.length === 2 && value.every((item) => typeof item === 'number');
  return isPair ? `[${value.join(', ')}]` : `an array of ${value.length}`;
}

/** Throws for a bad argument, by its name. */
export function refuse(name: string, wanted: string, value: unknown): never {
  throw new TypeError(`${name} must be ${wanted}, but it is ${shown(value)}.`);
}

/** A misspelt option would otherwise be ignored without a word. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || !options || Array.isArray(options)) {
    refuse('options', 'an object', options);
  }
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray) throw new TypeError(`options.${stray} is unknown. Use ${known.join(', ')}.`);
}
