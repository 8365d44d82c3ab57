/** For each kind of note: what was done, and to what, in the singular and the plural. */
const KINDS = {
  text: ['Skipped', 'piece of text', 'pieces of text'],
  image: ['Skipped', 'image', 'images'],
  foreign: ['Skipped', 'embedded page', 'embedded pages'],
  faint: ['Skipped', 'faint shape', 'faint shapes'],
  hairline: ['Skipped', 'hairline', 'hairlines'],
  marker: ['Skipped', 'set of markers', 'sets of markers'],
  filter: ['Skipped', 'filter effect', 'filter effects'],
  reference: [
    'Skipped',
    'reference to something not in the file',
    'references to things not in the file',
  ],
  broken: ['Skipped', 'faulty end of a path', 'faulty ends of paths'],
  mask: ['Skipped', 'mask or clip that cannot be read', 'masks or clips that cannot be read'],
  speck: ['Skipped', 'speck too small to be a body', 'specks too small to be bodies'],
  outline: ['Filled', 'thin outline', 'thin outlines'],
  widened: ['Widened', 'thin line', 'thin lines'],
  color: ['Replaced', 'colour that cannot be read', 'colours that cannot be read'],
  blend: ['Flattened', 'gradient or pattern', 'gradients or patterns'],
} as const;

/** One thing in a drawing that was skipped or guessed. */
export type Note = keyof typeof KINDS;

/** Such as "Skipped 2 images and 1 hairline. Filled 1 thin outline." Empty without notes. */
export function reportText(notes: readonly Note[]): string {
  const counts = new Map<string, string[]>();
  for (const [kind, [verb, one, many]] of Object.entries(KINDS)) {
    const count = notes.filter((note) => note === kind).length;
    if (count === 0) continue;
    counts.set(verb, [...(counts.get(verb) ?? []), `${count} ${count === 1 ? one : many}`]);
  }
  const list = new Intl.ListFormat('en-GB');
  return [...counts].map(([verb, things]) => `${verb} ${list.format(things)}.`).join(' ');
}
