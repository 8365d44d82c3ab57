import { renderSVG } from 'uqr';
import { countText } from '../../scene/schema/wording';

/** Bytes in the largest QR code, at the lowest level of error correction. */
export const QR_CAPACITY = 2953;
/** Bytes. Past this a code is more than 117 squares across. */
const DENSE_FROM = 1273;
/** Squares of white around the code, as its standard asks. */
const QUIET_ZONE = 4;

export type QrCode =
  | { readonly svg: string; readonly dense: boolean }
  | { readonly refusal: string };

/** Black on white in either theme, since not every camera reads the reverse. */
export function qrCode(link: string): QrCode {
  const { length } = new TextEncoder().encode(link);
  if (length > QR_CAPACITY) {
    return {
      refusal: `This link has ${countText(length)} characters, and a QR code holds at most ${countText(QR_CAPACITY)}.`,
    };
  }
  const svg = renderSVG(link, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  return { svg, dense: length > DENSE_FROM };
}
