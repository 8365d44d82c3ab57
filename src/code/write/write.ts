import type { BodyTemplate, Emitter } from '../../scene/model/types';
import type { TargetName } from '../targets';
import type { FilterTable, NamedFilter } from '../types';
import { writeAmmo } from './ammo';
import { writeBox2d } from './box2d';
import { writeBox2dPython } from './box2d-python';
import { engineWarnings } from './engine-rules';
import { fitTarget, type Fit } from './fit';
import { writeGodot } from './godot';
import { writeHytopia } from './hytopia';
import type { Layout } from './layout';
import type { Written } from './lines';
import { writeMatter } from './matter';
import { writePhaser, writePhaserArcade } from './phaser';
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
  /** For the warnings about sensors. */
  readonly bodies?: readonly BodyTemplate[];
  readonly emitters?: readonly Emitter[];
}

const WRITERS: Record<TargetName, (layout: Layout) => Written> = {
  matter: writeMatter,
  phaser: writePhaser,
  'phaser-arcade': writePhaserArcade,
  planck: writePlanck,
  box2d: writeBox2d,
  'box2d-python': writeBox2dPython,
  rapier: writeRapier,
  hytopia: writeHytopia,
  ammo: writeAmmo,
  godot: writeGodot,
};

/** The code, with the layout and the names that it uses. Throws if the target has too few bits. */
export function writeTarget(source: ExportSource, name: TargetName): Written & Fit {
  const { categories, filters, knife } = source;
  const fit = fitTarget({ categories, filters, knifeMask: knife.mask }, name);
  return { ...fit, ...WRITERS[name](fit.layout) };
}

/** Code under which every pair behaves as it does here. Throws if the target has too few bits. */
export function writeFilters(source: ExportSource, target: TargetName): FilterExport {
  const { code, words, layout, warnings } = writeTarget(source, target);
  return {
    code,
    filters: words.filters.map(({ identifier, filter: { name, category, mask, group } }) => ({
      name,
      identifier,
      category,
      mask,
      group,
    })),
    warnings: [...warnings, ...engineWarnings(source, layout, target)],
  };
}
