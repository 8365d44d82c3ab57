export function saveName(title: string): string {
  return title || 'Untitled scene';
}

/** "Tower copy", then "Tower copy 2". A copy of a copy counts on. */
export function copyName(title: string, taken: ReadonlySet<unknown>): string {
  const first = `${saveName(title).replace(/ copy( \d+)?$/, '')} copy`;
  let name = first;
  for (let count = 2; name === title || taken.has(name); count++) name = `${first} ${count}`;
  return name;
}
