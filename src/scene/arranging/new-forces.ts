import { vecLength } from '../../geometry/vec';
import { ALL_BITS } from '../../filters/rule';
import { BODY_DEFAULTS } from '../model/defaults';
import { FORCE_DEFAULTS, type Attraction, type Fluid, type Push } from '../model/forces';
import { bodyMass } from '../model/materials';
import { significant } from '../model/rounding';
import type { Body } from '../model/types';
import { EARTH_GRAVITY, PIXELS_PER_METRE } from '../model/units';
import type { View } from '../view/view';
import { partsTemplates } from './parts';

// Each does something that can be seen at once, whatever the scene's masses and gravity.

/** kg, of the box that a click makes. */
const USUAL_MASS = 1.6;
/** Per second. A floating body bobs two or three times. */
const SETTLING_RATE = 8;

/** m/s². Without gravity, a new force is as strong as it would be on Earth. */
export function usualGravity({ settings }: View): number {
  return (vecLength(settings.world.gravity) || EARTH_GRAVITY) / PIXELS_PER_METRE;
}

/** N */
export function usualWeight(view: View, body: Body): number {
  return bodyMass(body) * usualGravity(view);
}

/** To the right, through the centre of mass, and as strong as the body's weight. */
export function newPush(view: View, body: Body): Push {
  const force = [significant(usualWeight(view, body), 2), 0] as const;
  return { ...FORCE_DEFAULTS.push, id: 'push', type: 'push', body: body.id, force };
}

/** As strong as gravity at `reach` px. A negative reach repels. */
export function newAttraction(view: View, body: Body, reach: number): Attraction {
  const metres = reach / PIXELS_PER_METRE;
  const strength = significant(usualGravity(view) * metres * Math.abs(metres), 2);
  return { id: 'attraction', type: 'attraction', body: body.id, strength, mask: ALL_BITS };
}

/** A default body floats half under, and the scene's middling one soon settles. */
export function newFluid(view: View, region: Body): Fluid {
  const masses = partsTemplates(view).flatMap((body) => (body.static ? [] : bodyMass(body)));
  const mass = masses.sort((a, b) => a - b)[masses.length >> 1] ?? USUAL_MASS;
  return {
    ...FORCE_DEFAULTS.fluid,
    id: 'fluid',
    type: 'fluid',
    body: region.id,
    density: 2 * BODY_DEFAULTS.density,
    drag: significant(SETTLING_RATE * mass, 2),
    mask: ALL_BITS,
  };
}
