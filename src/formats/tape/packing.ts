/** The bytes that each number of a row takes: a whole number in 2, and a float in 4 or 8. */
export type Layout = readonly (2 | 4 | 8)[];

/** As `TAPE_MOTION`. A pose loses nothing. */
export const MOTION_LAYOUT: Layout = [2, 8, 8, 8, 4, 4, 4];
/** Two slots, a point, a normal and a speed. */
export const HIT_LAYOUT: Layout = [2, 2, 4, 4, 4, 4, 4];

const ACCESSORS = { 2: 'Uint16', 4: 'Float32', 8: 'Float64' } as const;
/** Few enough to pass as arguments. */
const BYTES_AT_ONCE = 8192;

function rowBytes(layout: Layout): number {
  return layout.reduce((sum, bytes) => sum + bytes, 0);
}

/** Rows of numbers, as big-endian bytes in base64. */
export function pack(numbers: ArrayLike<number>, layout: Layout): string {
  const bytes = new Uint8Array((numbers.length / layout.length) * rowBytes(layout));
  const view = new DataView(bytes.buffer);
  const setters = layout.map((width) => view[`set${ACCESSORS[width]}`].bind(view));
  for (let index = 0, at = 0; index < numbers.length; index++) {
    const field = index % layout.length;
    setters[field]!(at, numbers[index]!);
    at += layout[field]!;
  }
  let binary = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  return btoa(binary);
}

/** Null unless the text is whole rows, in base64. */
export function unpack(text: string, layout: Layout): Float64Array | null {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    return null;
  }
  if (binary.length % rowBytes(layout)) return null;
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const view = new DataView(bytes.buffer);
  const getters = layout.map((width) => view[`get${ACCESSORS[width]}`].bind(view));
  const numbers = new Float64Array((bytes.length / rowBytes(layout)) * layout.length);
  for (let index = 0, at = 0; index < numbers.length; index++) {
    const field = index % layout.length;
    numbers[index] = getters[field]!(at);
    at += layout[field]!;
  }
  return numbers;
}
