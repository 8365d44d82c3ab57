// Large input, for tests and for the benchmark.

/** Circles that lie apart, each coloured by a class of its own. */
export function manyShapes(count: number): string {
  const each = (part: (n: number) => string): string =>
    Array.from({ length: count }, (_, n) => part(n)).join('\n');
  const rules = each((n) => `.c${n} { fill: hsl(${n % 360} 60% 50%) }`);
  const circles = each(
    (n) => `<circle class="c${n}" cx="${(n % 60) * 12}" cy="${Math.floor(n / 60) * 12}" r="5"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg"><style>${rules}</style>${circles}</svg>`;
}

/** A scene whose masks are arbitrary, so that about half of its pairs are findings. */
export function manyFilters(count: number): object {
  const filters = Array.from({ length: count }, (_, n) => ({
    name: `kind ${n + 1}`,
    category: 2 ** (n % 16),
    mask: (40_503 * (n + 1)) % 65_536,
  }));
  return { version: 1, filters, bodies: [] };
}
