import type { Scene } from '../../scene/model/types';
import { quote } from '../../scene/schema/wording';
import { carriedRules } from './rule-statements';

/** A sentence for each thing that the export leaves out, or that will differ in it. */
export function exportCaveats(scene: Scene): string[] {
  const carried = carriedRules(scene);
  const left = scene.rules.filter((rule) => !carried.includes(rule)).map(({ id }) => quote(id));
  const underway = carried.length > 0 && Object.values(scene.underway ?? {}).flat().length > 0;
  return [
    scene.world.engine !== 'matter' &&
      'This scene was made on the precise engine, Box2D. On Matter.js it will behave differently.',
    left.length > 0 && `Rules that shatter are left out: ${left.join(', ')}.`,
    underway &&
      'What the rules were in the middle of is left out: bodies that touch at the start begin a new contact.',
  ].filter((caveat) => caveat !== false);
}
