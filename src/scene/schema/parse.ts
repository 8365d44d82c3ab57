import type { Category, Filter } from '../../filters/types';
import type { BodyPatch, Edit } from '../run/commands';
import type { Body, Scene } from '../model/types';
import { readBits } from './bits';
import { bodyPatchSchema, checkEdit, editSchema } from './commands';
import { completeFilters, completeForces, completeJoints } from './complete';
import { checkControls } from './controls';
import { checkCounts } from './counts';
import { color, patchFields, record } from './fields';
import { read } from './read';
import { checkCategories, checkReferences } from './references';
import { refusalFor, refusalUnder } from './refuse';
import { sceneSchema } from './scene';
import { filterFields } from './settings';
import { checkSceneShapes, checkShapes } from './shapes';
import { bodySchema } from './parts';
import { migrateScene } from './version';

export { withSoundControls } from './controls';

// Each function here returns a checked copy with its defaults filled in, or throws an error that
// names the place and the cause of the first mistake.

export function parseScene(input: unknown): Scene {
  const scene = parseStart(input);
  checkControls(scene);
  return scene;
}

/** Of a recording. Its controls may name what a later edit adds, so their targets are not checked. */
export function parseStart(input: unknown): Scene {
  const refuse = refusalFor('scene', input);
  const current = migrateScene(input, refuse);
  checkCounts(current, refuse);
  const written = read(sceneSchema, current, refuse);
  const { $schema: _, ...scene } = written;
  const { categories, knife, bodies, emitters } = scene;

  checkCategories(categories, refuse);
  const filters = completeFilters(written, refuse);
  const mask = readBits(knife.mask, categories, refusalUnder(refuse, 'knife', 'mask'));
  const filterNames = filters.map(({ name }) => name);
  checkReferences(written, filterNames, refuse);
  checkSceneShapes(bodies, emitters, refuse);
  const [joints, forces] = [completeJoints(written, refuse), completeForces(written, refuse)];
  return { ...scene, filters, knife: { ...knife, mask }, joints, forces };
}

export function parseBody(input: unknown): Body {
  const refuse = refusalFor('body', input);
  const body = read(bodySchema, input, refuse);
  checkShapes(body, refuse);
  return body;
}

export function parseBodyPatch(input: unknown): BodyPatch {
  const refuse = refusalFor('patch', input);
  const patch = read(bodyPatchSchema, input, refuse);
  checkShapes(patch, refuse);
  return patch;
}

const filterPatchSchema = record(patchFields({ ...filterFields, color }));

export function parseFilterPatch(
  input: unknown,
  categories: readonly Category[],
): Partial<Omit<Filter, 'name'>> {
  const refuse = refusalFor('filter', input);
  const { category, mask, ...rest } = read(filterPatchSchema, input, refuse);
  const bitsAt = (field: string, bits: unknown): number =>
    readBits(bits, categories, refusalUnder(refuse, field));
  return {
    ...(category !== undefined && { category: bitsAt('category', category) }),
    ...(mask !== undefined && { mask: bitsAt('mask', mask) }),
    ...rest,
  };
}

/** Structure, ranges and shapes. References and totals depend on the scene, and are not checked. */
export function parseEdit(input: unknown): Edit {
  const refuse = refusalFor('edit', input);
  const edit = read(editSchema, input, refuse);
  checkEdit(edit, refuse);
  return edit;
}
