import { fieldOf } from './unchecked';
import { quote } from './wording';

export type Path = readonly PropertyKey[];

/** Throws an error that names a place in what is being read, and the cause. */
export type Refuse = (path: Path, cause: string) => never;

function nameText(item: unknown): string {
  const name = fieldOf(item, 'id') ?? fieldOf(item, 'name');
  return typeof name === 'string' && name !== '' ? ` ${quote(name)}` : '';
}

/** Such as `bodies[3] "crate", shape.width`. A scene's own fields need no subject before them. */
function placeText(subject: string, input: unknown, path: Path): string {
  let place = subject === 'scene' && path.length > 0 ? '' : subject + nameText(input);
  let joiner = place && ', ';
  let value = input;
  for (const key of path) {
    if (typeof key === 'number') {
      value = Array.isArray(value) ? value[key] : undefined;
      place += `[${key}]`;
    } else {
      value = fieldOf(value, String(key));
      place += joiner + String(key);
    }
    const name = nameText(value);
    place += name;
    joiner = name ? ', ' : '.';
  }
  return place;
}

export function refusalFor(subject: string, input: unknown): Refuse {
  return (path, cause) => {
    throw new Error(`${placeText(subject, input, path)}: ${cause}`);
  };
}

export function refusalUnder(refuse: Refuse, ...prefix: Path): Refuse {
  return (path, cause) => refuse([...prefix, ...path], cause);
}
