import type { Patch } from '../run/commands';

export type OptionalKey<T> = { [K in keyof T]-?: undefined extends T[K] ? K : never }[keyof T];

export function patched<T extends object>(item: T, patch: Patch<T>): T {
  const result = { ...item } as Record<string, unknown>;
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else if (value !== undefined) result[key] = value;
  }
  return result as T;
}

/** The patch that takes back `patch`, once that has been applied to `item`. */
export function patchInverse<P extends object>(item: object, patch: P): P {
  const fields = item as Record<string, unknown>;
  return Object.fromEntries(Object.keys(patch).map((key) => [key, fields[key] ?? null])) as P;
}
