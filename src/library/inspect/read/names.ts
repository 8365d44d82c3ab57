import type { GameBody, ReadOptions } from './game';

/** By whole characters, since half of one cannot be written to a file. */
const SHORTENED = /^.{0,60}/su;

/** What Matter and Phaser call a body or a texture that the game has not named. */
const STOCK_NAME =
  /^((Rectangle|Circle|Polygon|Trapezoid) )?Body$|^__[A-Z]+$|^(data|blob):|^[\da-f-]{36}$/;

function usable(name: unknown): string {
  const text = typeof name === 'string' || typeof name === 'number' ? `${name}`.trim() : '';
  return STOCK_NAME.test(text) ? '' : SHORTENED.exec(text)![0];
}

function fileStem(url: unknown): string | undefined {
  if (typeof url !== 'string' || STOCK_NAME.test(url)) return undefined;
  return url
    .split('?')[0]!
    .split('/')
    .pop()!
    .replace(/\.\w+$/, '');
}

/** What the game calls the body, or '' if it has no name for it. */
export function readName(body: GameBody, options: ReadOptions, complain: () => void): string {
  let given: unknown;
  try {
    given = options.name?.(body);
  } catch {
    complain();
  }
  const { label, gameObject, render } = body;
  const tile = gameObject?.tile;
  return (
    usable(given) ||
    usable(label) ||
    usable(gameObject?.name) ||
    usable(gameObject?.texture?.key) ||
    (tile ? usable(tile.properties?.name) || usable(tile.layer?.name) || 'tile' : '') ||
    usable(fileStem(render?.sprite?.texture))
  );
}

/** For the filter of a body with no name: that of its category, if there is one. */
export function categoryName(category: number, { categories = {} }: ReadOptions): string {
  return usable(Object.keys(categories).find((name) => categories[name]! >>> 0 === category));
}
