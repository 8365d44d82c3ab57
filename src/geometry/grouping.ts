/** Adds the item to the key's list, which is made if there is none. */
export function appendTo<Key, Item>(
  lists: { get(key: Key): Item[] | undefined; set(key: Key, list: Item[]): unknown },
  key: Key,
  item: Item,
): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** Lists each item once under each of its keys. Keys and items keep their order. */
export function groupBy<Key, Item>(
  items: readonly Item[],
  keysOf: (item: Item) => Iterable<Key>,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) for (const key of new Set(keysOf(item))) appendTo(groups, key, item);
  return groups;
}
