import { wordList } from '../../filters/wording';
import { TARGETS, type Target, type TargetName } from '../targets';
import type { FilterTable, NamedFilter } from '../types';
import { writeAmmo } from './ammo';
import { writeBox2d } from './box2d';
import { writeBox2dPython } from './box2d-python';
import { fitTarget } from './fit';
import { writeGodot } from './godot';
import { writeHytopia } from './hytopia';
import type { Layout } from './layout';
import type { Written } from './lines';
import { writeMatter, writePhaser } from './matter';
import { writePlanck } from './planck';
import { writeRapier } from './rapier';

export interface ExportedFilter extends NamedFilter {
  readonly identifier: string;
}

export interface FilterExport {
  readonly code: string;
  /** Our name for each, then what was written for the target. */
  readonly filters: readonly ExportedFilter[];
  readonly warnings: readonly string[];
}

export interface ExportSource extends FilterTable {
  readonly knife: { readonly mask: number };
}

const WRITERS: Record<TargetName, (layout: Layout) => Written> = {
  matter: writeMatter,
  phaser: writePhaser,
  planck: writePlanck,
  box2d: writeBox2d,
  'box2d-python': writeBox2dPython,
  rapier: writeRapier,
  hytopia: writeHytopia,
  ammo: writeAmmo,
  godot: writeGodot,
};

/** The knife ignores a body's mask, but a Box2D query must be in it. */
function queryWarnings(source: Layout, layout: Layout): string[] {
  const missed = source.filters.filter(
    ({ category }, i) => (category & source.knifeMask) !== 0 && layout.filters[i]!.mask === 0,
  );
  if (missed.length === 0) return [];
  const names = wordList(missed.map(({ name }) => name));
  return [`The knife cuts ${names}, but no Box2D query can find a shape whose mask is 0.`];
}

/** Code under which every pair behaves as it does here. Throws if the target has too few bits. */
export function writeFilters(settings: ExportSource, name: TargetName): FilterExport {
  const target: Target = TARGETS[name];
  const { categories, filters, knife } = settings;
  const source = { categories, filters, knifeMask: knife.mask };
  const { layout, warnings } = fitTarget(source, name);
  const written = WRITERS[name](layout);
  return {
    code: written.code,
    filters: written.filters.map(({ identifier, filter: { name, category, mask, group } }) => ({
      name,
      identifier,
      category,
      mask,
      group,
    })),
    warnings: [...warnings, ...(target.query ? queryWarnings(source, layout) : [])],
  };
}
