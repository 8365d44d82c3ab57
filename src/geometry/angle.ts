const TURN = 2 * Math.PI;
const TAN_22_5_DEGREES = Math.SQRT2 - 1;
const SERIES_TERMS = 13;
const RECIPROCAL_ODDS = Float64Array.from({ length: SERIES_TERMS }, (_, n) => 1 / (2 * n + 1));

/** For 0 ≤ t ≤ 1, within 1e-11. */
function arctangent(t: number): number {
  const folded = t > TAN_22_5_DEGREES;
  const u = folded ? (t - 1) / (t + 1) : t;
  const square = u * u;
  let sum = 0;
  for (let term = SERIES_TERMS - 1; term >= 0; term--) sum = RECIPROCAL_ODDS[term]! - square * sum;
  return u * sum + (folded ? Math.PI / 4 : 0);
}

/**
 * The angle with this cosine and sine that is nearest to `near`. The two may share any positive
 * factor. Math.atan2 differs between JavaScript engines.
 */
export function angleNear(cos: number, sin: number, near: number): number {
  const x = Math.abs(cos);
  const y = Math.abs(sin);
  const acute = y <= x ? arctangent(y / x) : Math.PI / 2 - arctangent(x / y);
  const unsigned = cos < 0 ? Math.PI - acute : acute;
  const angle = sin < 0 ? -unsigned : unsigned;
  return angle + TURN * Math.round((near - angle) / TURN);
}
