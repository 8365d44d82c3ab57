import { colord, extend, type Colord } from 'colord';
import hwb from 'colord/plugins/hwb';
import lab from 'colord/plugins/lab';
import lch from 'colord/plugins/lch';
import names from 'colord/plugins/names';
import oklab from 'colord/plugins/oklab';
import oklch from 'colord/plugins/oklch';

extend([names, hwb, lab, lch, oklab, oklch]);

const PAINTS = new Set(['fill', 'stroke']);
const COLORS = new Set([...PAINTS, 'color', 'stop-color']);

/** These stand for another value, which is looked up later. */
const INDIRECT = /^(inherit|initial|unset|currentcolor|var\(.*)?$/is;

/** A browser paints these, in a colour that is not worked out here. */
const COMPUTED =
  /^(color|color-mix|light-dark)\(|^[a-z]+\(.*\b(from|none|calc|var)\b|^(canvas|button|link|window)[a-z]*$/is;

/** For paint that is there, but has no known colour. */
export const UNKNOWN_COLOR = '#808080';

export function colorOf(text: string): Colord | undefined {
  const color = colord(text.toLowerCase());
  return color.isValid() ? color : undefined;
}

/** Whether the value is meant as a colour, and cannot be read as one. */
export function isUnreadColor(property: string, value: string): boolean {
  if (!COLORS.has(property) || INDIRECT.test(value)) return false;
  return !(PAINTS.has(property) && /^(none$|url\()/i.test(value)) && !colorOf(value);
}

/**
 * What holds in place of an unread colour. A browser drops a declaration that it cannot read, which
 * leaves the `earlier` one, or else what is inherited. But paint that it shows must not vanish.
 */
export function colorFallback(value: string, earlier = 'inherit'): string {
  return COMPUTED.test(value) && /^(inherit|none)$/i.test(earlier) ? UNKNOWN_COLOR : earlier;
}
