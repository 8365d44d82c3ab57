// Looks at input that no schema has seen yet. The first picture needs these, and must do without zod.

export type Fields = Record<string, unknown>;

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A field of something that has not been checked yet, in any letter case. */
export function fieldOf(value: unknown, name: string): unknown {
  if (!isRecord(value)) return undefined;
  if (Object.hasOwn(value, name)) return value[name];
  const wanted = name.toLowerCase();
  const key = Object.keys(value).find((other) => other.toLowerCase() === wanted);
  return key === undefined ? undefined : value[key];
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export function tidyNumber(value: unknown): unknown {
  const read = typeof value === 'string' && DECIMAL.test(value.trim()) ? Number(value) : value;
  // JSON cannot write -0, so a scene that held one would differ from its own file.
  return read === 0 ? 0 : read;
}
