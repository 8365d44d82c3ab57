import { wordSet } from '../../language';
import { Cursor } from './cursor';
import { parseExpression } from './expressions';
import type { Expression, SceneNode, Statement } from './syntax';

// Godot's editor keeps layers and masks in scene files, and the layers' names in project.godot.

const TAGS = wordSet(
  'gd_scene gd_resource ext_resource sub_resource resource node connection editable',
);

/** One paste may hold a script or the layers' names after a scene. */
const ENDS_SCENE = wordSet(
  '@ extends class_name const enum var func static signal 2d_physics 3d_physics',
);

const SETTINGS = wordSet(`collision_layer collision_mask collide_with_areas collide_with_bodies
  use_collision`);
const TILE_SETTING = /^(physics_layer_\d+)\/(collision_layer|collision_mask)$/;

/** `[tag name="value"]`, and the `key = value` lines under it. */
interface Section {
  readonly tag: string;
  readonly line: number;
  readonly attributes: ReadonlyMap<string, string>;
  /** Each at its value. */
  readonly properties: ReadonlyMap<string, Cursor>;
}

function tagAt(cursor: Cursor): string | undefined {
  const header = cursor.peek();
  const tag = header?.type === 'group' && header.text === '[' ? header.pieces[0]?.text : undefined;
  return tag !== undefined && TAGS.has(tag) ? tag : undefined;
}

/** A string's text, a number, or the id in `ExtResource("id")` behind the name of its tag. */
function plainValue(cursor: Cursor): string {
  const text = cursor.next();
  const id = cursor.enter('(');
  if (!id) return text.replace(/^"|"$/g, '');
  return `${text === 'ExtResource' ? 'ext' : 'sub'}_resource ${plainValue(id)}`;
}

function parseSection(cursor: Cursor): Section {
  const { line } = cursor;
  const header = cursor.enter('[')!;
  const tag = header.next();
  const attributes = new Map<string, string>();
  while (!header.done) {
    const key = header.next();
    if (header.eat('=')) attributes.set(key, plainValue(header));
  }
  const properties = new Map<string, Cursor>();
  while (cursor.eat(';') && !cursor.at('[') && !ENDS_SCENE.has(cursor.text())) {
    let key = '';
    while (!cursor.done && !cursor.at('=', ';')) key += cursor.next();
    const start = cursor.index + 1;
    cursor.skipTo(';');
    properties.set(key, new Cursor(cursor.grammar, cursor.pieces.slice(start, cursor.index)));
  }
  return { tag, line, attributes, properties };
}

/** The editor saves ticked boxes as a decimal, so a 3 is no slip in counting. */
function parseSetting({ grammar, pieces }: Cursor): Expression {
  const value = parseExpression(new Cursor(grammar, pieces));
  return value.kind === 'number' ? { ...value, decimal: false } : value;
}

function settingsOf({ properties }: Section): Map<string, Expression> {
  const known = [...properties].filter(([key]) => SETTINGS.has(key));
  return new Map(known.map(([key, value]) => [key, parseSetting(value)]));
}

/** A tile set has a layer and a mask for each of its physics layers. */
function tileNodes({ properties, line }: Section, name: string): SceneNode[] {
  const layers = new Map<string, Map<string, Expression>>();
  for (const [key, value] of properties) {
    const [, layer, field] = TILE_SETTING.exec(key) ?? [];
    if (!layer) continue;
    const settings = layers.get(layer) ?? new Map<string, Expression>();
    layers.set(layer, settings.set(field!, parseSetting(value)));
  }
  return [...layers.values()].map((settings) => ({ name, type: 'TileSet', settings, line }));
}

function sectionNodes(section: Section, resources: ReadonlyMap<string, Section>): SceneNode[] {
  const { tag, attributes, properties, line } = section;
  if (tag === 'resource') return tileNodes(section, 'TileSet');
  if (tag !== 'node') return [];
  const resource = (key: string): Section | undefined => {
    const value = properties.get(key);
    return resources.get(value ? plainValue(value) : (attributes.get(key) ?? ''));
  };
  const name = attributes.get('name') ?? 'node';
  const parent = attributes.get('parent');
  const tileSet = resource('tile_set');
  const node: SceneNode = {
    name,
    type: attributes.get('type'),
    path: parent === undefined ? '.' : `${parent}/${name}`.replace(/^\.\//, ''),
    instance:
      resource('instance')?.attributes.get('path') ?? (attributes.has('instance') ? '' : undefined),
    script: resource('script')?.attributes.get('path'),
    tileSet: tileSet?.attributes.get('path'),
    settings: settingsOf(section),
    line,
  };
  return [node, ...(tileSet ? tileNodes(tileSet, name) : [])];
}

/** All the sections of a scene or a resource, up to the next file of a paste. */
function parseScene(cursor: Cursor): Statement[] | undefined {
  if (!tagAt(cursor)) return undefined;
  const sections: Section[] = [];
  do sections.push(parseSection(cursor));
  while (tagAt(cursor)?.startsWith('gd_') === false);
  const resources = new Map(sections.map((one) => [`${one.tag} ${one.attributes.get('id')}`, one]));
  const nodes = sections.flatMap((section) => sectionNodes(section, resources));
  return [{ kind: 'scene', nodes, isGodot3: sections[0]!.attributes.get('format') === '2' }];
}

/** `2d_physics/layer_1="world"` */
function parseLayerName(cursor: Cursor): Statement[] | undefined {
  if (!cursor.at('2d_physics', '3d_physics')) return undefined;
  const { line } = cursor;
  const layer = Number(/^layer_([1-9]\d?)$/.exec(cursor.text(2))?.[1]);
  const name = cursor.peek(4)?.type === 'string' ? cursor.text(4).slice(1, -1) : '';
  cursor.skipTo(';');
  return layer && name ? [{ kind: 'layer name', name, bit: layer - 1, line }] : [];
}

export function parseGodotFileLine(cursor: Cursor): Statement[] | undefined {
  return parseScene(cursor) ?? parseLayerName(cursor);
}
