/** FNV-1a, carried on from `hash`. */
function hashText(text: string, hash: number): number {
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash >>> 0;
}

/** Of JSON data, and not of its text: layout and the order of an object's fields do not count. */
export function checksum(value: unknown, hash = 0x811c9dc5): number {
  if (typeof value !== 'object' || !value) return hashText(String(value), hashText(',', hash));
  if (Array.isArray(value)) return value.reduce((sum: number, item) => checksum(item, sum), hash);
  return Object.entries(value).reduce(
    (sum, [key, field]) =>
      field === undefined ? sum : (sum + checksum(field, hashText(key, hash))) >>> 0,
    hash,
  );
}
