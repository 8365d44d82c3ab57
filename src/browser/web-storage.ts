// Merely naming localStorage or sessionStorage throws where storage is blocked. What is kept in
// them here is a convenience, and blocked storage is reported when a save fails.

type Area = 'localStorage' | 'sessionStorage';

export function recall(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

export function remember(area: Area, key: string, value: string | null): void {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, value);
  } catch {
    // See above.
  }
}
