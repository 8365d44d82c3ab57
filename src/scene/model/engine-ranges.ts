import { shapeProperties } from '../../geometry/shape';
import { significant } from './rounding';
import type { BodyTemplate, EngineName, WorldSettings } from './types';

/**
 * The exponent of ten that a mass, a speed or a coefficient may have. A solver multiplies two of
 * them, in doubles on Matter and in float32 on Box2D. This is what can be computed, which is far
 * more than what is sensible.
 */
const MOST_EXPONENT: Readonly<Record<EngineName, number>> = { matter: 150, box2d: 18 };

/** The limits are text, as they are shown. Math.pow and Math.log10 differ between browsers. */
type Range = readonly [
  field: string,
  values: readonly number[],
  least: string,
  most: string,
  unit: string,
];

function excesses(ranges: readonly Range[], owner: string): string[] {
  return ranges.flatMap(([field, values, least, most, unit]) =>
    values
      .filter((value) => value < Number(least) || value > Number(most))
      .map(
        (value) =>
          `The ${field} of ${owner} must be from ${least} to ${most}${unit} for this engine to simulate it, not ${significant(value, 6)}.`,
      ),
  );
}

/** A sentence for each of the body's values that the engine cannot compute with. */
export function bodyExcesses(name: string, body: BodyTemplate, engine: EngineName): string[] {
  const exponent = MOST_EXPONENT[engine];
  const most = `1e${exponent}`;
  const ofArea = Number(shapeProperties(body.shape).area.toExponential(0).split('e')[1]);
  return excesses(
    [
      ['density', [body.density], `1e${-exponent - ofArea}`, `1e${exponent - ofArea}`, ' kg/px²'],
      ['friction', [body.friction], '0', most, ''],
      ['restitution', [body.restitution], '0', most, ''],
      ['velocity', body.velocity, `-${most}`, most, ' px/s'],
      ['angular velocity', [body.angularVelocity], `-${most}`, most, ' rad/s'],
    ],
    `"${name}"`,
  );
}

export function worldExcesses({ engine, gravity }: WorldSettings): string[] {
  const most = `1e${MOST_EXPONENT[engine]}`;
  return excesses([['gravity', gravity, `-${most}`, most, ' px/s²']], 'the world');
}
