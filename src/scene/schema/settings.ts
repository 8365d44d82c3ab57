import * as z from 'zod/mini';
import { categoryNameProblem } from '../../filters/registry';
import { ALL_BITS } from '../../filters/rule';
import { DEFAULT_FILTER, EMPTY_SCENE } from '../model/defaults';
import { LIMITS } from '../model/limits';
import {
  OVERLAY_SWITCHES,
  PLOT_LIMITS,
  QUANTITIES,
  type Overlays,
  type OverlaySwitch,
} from '../model/measures';
import {
  color,
  coordinate,
  flag,
  integer,
  list,
  name,
  nonNegative,
  point,
  record,
  text,
  tidied,
  vector,
  word,
} from './fields';
import { matterWorldSchema } from './matter-values';
import { controlsSchema, playerSchema } from './player';
import { rulesSchema, underwaySchema } from './rules';
import { trialsSchema } from './trials';
import { valueText } from './wording';

const bit = z.union([z.number(), z.string()]);

/** As a file spells them. They become numbers once the categories are known. */
export const writtenBits = z.union([bit, z.array(bit)], {
  error: ({ input }) =>
    `must be a number, a category's name, "all" or a list of these, not ${valueText(input)}`,
});

export const numericBits = integer(0, ALL_BITS);

const categoryName = tidied((value, refuse) => {
  const problem = typeof value === 'string' ? categoryNameProblem(value) : null;
  return problem === null ? value : refuse(problem);
}, name);

export const categoriesSchema = list(
  record({ name: categoryName, bit: integer(0, 31) }),
  LIMITS.categories,
  'categories',
);

export const group = integer(-0x80000000, 0x7fffffff);

export const filterFields = {
  category: z._default(writtenBits, DEFAULT_FILTER.category),
  mask: z._default(writtenBits, DEFAULT_FILTER.mask),
  group: z._default(group, DEFAULT_FILTER.group),
  color: z.optional(color),
};

const { world, knife } = EMPTY_SCENE;

export const worldSchema = record({
  engine: z._default(word(['matter', 'box2d']), world.engine),
  gravity: z._default(vector, world.gravity),
  substeps: z._default(integer(1, LIMITS.substeps), world.substeps),
  fine: z.optional(flag),
  sleep: z.optional(flag),
  newBodyAirDrag: z.optional(nonNegative),
  matter: z.optional(matterWorldSchema),
});

export function knifeSchemaWith<M>(mask: z.ZodMiniType<M>) {
  return record({ mask, static: z._default(flag, knife.static), swipe: z.optional(flag) });
}

const plotSchema = record({
  quantities: list(word(QUANTITIES), QUANTITIES.length, 'quantities').check(
    z.minLength(1, { abort: true, error: 'must name at least one quantity' }),
  ),
  bodies: z._default(list(name, PLOT_LIMITS.bodies, 'bodies in one plot'), []),
  joints: z.optional(list(name, PLOT_LIMITS.bodies, 'joints in one plot')),
  total: z.optional(flag),
  firstSeconds: z.optional(integer(1, 60)),
});

const switchedOff = z._default(flag, false);

const overlaysSchema: z.ZodMiniType<Overlays> = record({
  ...(Object.fromEntries(OVERLAY_SWITCHES.map((key) => [key, switchedOff])) as Record<
    OverlaySwitch,
    typeof switchedOff
  >),
  ruler: z.optional(z.tuple([point, point])),
  follow: z.optional(name),
  forces: z.optional(flag),
});

export const viewSchema = record({
  minX: coordinate,
  minY: coordinate,
  maxX: coordinate,
  maxY: coordinate,
}).check(
  z.refine((view) => view.minX < view.maxX && view.minY < view.maxY, {
    error: 'minX and minY must be less than maxX and maxY',
  }),
);

/** The settings that a scene and an edit spell alike. */
export const settingsFields = {
  title: z._default(text, ''),
  notes: z._default(text, ''),
  world: z._default(worldSchema, world),
  categories: z._default(categoriesSchema, EMPTY_SCENE.categories),
  expectations: z._default(z.array(record({ a: name, b: name, collide: flag })), []),
  rules: z._default(rulesSchema, []),
  underway: z.optional(underwaySchema),
  plots: z._default(list(plotSchema, PLOT_LIMITS.plots, 'plots'), []),
  trials: z.optional(trialsSchema),
  overlays: z._default(overlaysSchema, EMPTY_SCENE.overlays),
  controls: z.optional(controlsSchema),
  player: z.optional(playerSchema),
};
