import { bitValue, bitsList, bitsUnion, ALL_NAME } from '../filters/bits';
import { bitsHex } from '../filters/notation';
import { ALL_BITS } from '../filters/rule';
import type { Category, Filter } from '../filters/types';
import type { Shape } from '../geometry/types';
import { jointKind } from '../scene/joints/kinds';
import {
  BODY_DEFAULTS,
  DEFAULT_FILTER,
  EMPTY_SCENE,
  SCATTER_DEFAULTS,
} from '../scene/model/defaults';
import { FORCE_DEFAULTS, isField, type Force } from '../scene/model/forces';
import { isSame } from '../scene/model/same';
import { parseScene } from '../scene/schema/parse';
import { MOTION_DEFAULTS } from '../scene/schema/parts';
import { jointAnglesAmong, jointEndsAmong } from '../scene/view/placement';
import type { AttachedSensor, BodyTemplate, Emitter, Scene } from '../scene/model/types';

export type Fields = Record<string, unknown>;

export interface SceneDocument extends Fields {
  readonly bodies: readonly Fields[];
}

export function without(defaults: object, fields: object): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([key, value]) => !isSame(value, (defaults as Fields)[key])),
  );
}

/** By name where the bits have names, so that a file reads like the grid. */
function bitsDocument(bits: number, categories: readonly Category[]): string | string[] {
  if (bits === ALL_BITS) return ALL_NAME;
  const named = bitsList(bits).flatMap((bit) => categories.find((one) => one.bit === bit) ?? []);
  const unnamed = (bits & ~bitsUnion(named.map(({ bit }) => bitValue(bit)))) >>> 0;
  return [...named.map(({ name }) => name), ...(unnamed === 0 ? [] : [bitsHex(unnamed)])];
}

function filterDocument(filter: Filter, categories: readonly Category[]): Fields {
  const category = bitsDocument(filter.category, categories);
  return without(
    { group: 0 },
    { ...filter, category, mask: bitsDocument(filter.mask, categories) },
  );
}

function shapeDocument(shape: Shape): Fields {
  return without({ holes: [] }, shape);
}

function sensorDocument(sensor: AttachedSensor): Fields {
  const defaults = { offset: [0, 0], filter: DEFAULT_FILTER.name };
  return without(defaults, { ...sensor, shape: shapeDocument(sensor.shape) });
}

function bodyDocument(body: BodyTemplate & { readonly id?: string }): Fields {
  const { id, label, shape, motion, sensors } = body;
  return without(BODY_DEFAULTS, {
    ...body,
    label: label === id ? undefined : label,
    shape: shapeDocument(shape),
    motion: motion && without(MOTION_DEFAULTS, motion),
    sensors: sensors.map(sensorDocument),
  });
}

/** A rest pose is left out where the bodies still stand at it. A length is always written. */
function jointDocuments({ bodies, joints }: Scene): Fields[] {
  const poses = new Map(bodies.map((body) => [body.id, body]));
  return joints.map((joint) => {
    const kind = jointKind(joint);
    const measures = kind.measure(
      jointEndsAmong(poses, joint),
      joint,
      jointAnglesAmong(poses, joint),
    );
    const defaults = { anchorA: [0, 0], anchorB: [0, 0], ...kind.unwritten, ...measures };
    return without({ ...defaults, length: undefined }, joint);
  });
}

function emitterDocument(emitter: Emitter): Fields {
  const scatter = emitter.scatter && without(SCATTER_DEFAULTS, emitter.scatter);
  return without({ delay: 0 }, { ...emitter, scatter, body: bodyDocument(emitter.body) });
}

function forceDocument(force: Force, categories: readonly Category[]): Fields {
  const mask = isField(force) ? bitsDocument(force.mask, categories) : ALL_NAME;
  return without({ ...FORCE_DEFAULTS[force.type], mask: ALL_NAME }, { ...force, mask });
}

/**
 * The scene as files and links spell it, with its defaults left out. It is parsed first: that puts
 * every key in the schema's order, and makes sure that what is written can be opened.
 */
export function sceneDocument(given: Scene, parse = parseScene): SceneDocument {
  const scene = parse(given);
  const { categories, knife, overlays } = scene;
  const [first, ...others] = scene.filters;
  const filters = isSame(first, DEFAULT_FILTER) ? others : scene.filters;
  const defaults = { ...EMPTY_SCENE, filters: [], knife: {}, overlays: {} };
  const settings = without(defaults, {
    title: scene.title,
    notes: scene.notes,
    world: scene.world,
    categories,
    filters: filters.map((filter) => filterDocument(filter, categories)),
    expectations: scene.expectations,
    rules: scene.rules,
    underway: scene.underway,
    knife: without(
      { mask: ALL_NAME, static: false },
      { ...knife, mask: bitsDocument(knife.mask, categories) },
    ),
    plots: scene.plots,
    trials: scene.trials,
    overlays: without(EMPTY_SCENE.overlays, overlays),
    view: scene.view,
  });
  const machinery = without(defaults, {
    joints: jointDocuments(scene),
    emitters: scene.emitters.map(emitterDocument),
    forces: scene.forces.map((force) => forceDocument(force, categories)),
  });
  return {
    version: scene.version,
    ...settings,
    bodies: scene.bodies.map(bodyDocument),
    ...machinery,
    ...without({}, { controls: scene.controls, player: scene.player, warmStart: scene.warmStart }),
  };
}
