import { isField } from '../../scene/model/forces';
import type { Scene } from '../../scene/model/types';
import { quote } from '../../scene/schema/wording';
import { carriedScatter } from './force-statements';
import { carriedRules } from './rule-statements';

/** Past this many, a list of ids gives only the number of the rest. */
const MOST_NAMED = 8;

function leftOut(subject: string, items: readonly { readonly id: string }[]): string | false {
  const named = items.slice(0, MOST_NAMED).map(({ id }) => quote(id));
  const rest = items.length > MOST_NAMED ? ` and ${items.length - MOST_NAMED} more` : '';
  return items.length > 0 && `${subject}: ${named.join(', ')}${rest}.`;
}

/** A sentence for each thing that the export leaves out, or that will differ in it. */
export function exportCaveats(scene: Scene): string[] {
  const carried = carriedRules(scene);
  const left = scene.rules.filter((rule) => !carried.includes(rule));
  const scattering = scene.emitters.filter((one) => one.scatter !== carriedScatter(one));
  const underway = carried.length > 0 && Object.values(scene.underway ?? {}).flat().length > 0;
  return [
    scene.world.engine !== 'matter' &&
      'This scene was made on the precise engine, Box2D. On Matter.js it will behave differently.',
    leftOut('Attractions and fluids are left out', scene.forces.filter(isField)),
    leftOut('Scatter is left out where an emitter makes moving platforms', scattering),
    leftOut('Rules that shatter are left out', left),
    scene.warmStart !== undefined &&
      "Where the game's solver stood is left out, so a pile may settle differently.",
    underway &&
      'What the rules were in the middle of is left out: bodies that touch at the start begin a new contact.',
  ].filter((caveat) => caveat !== false);
}
