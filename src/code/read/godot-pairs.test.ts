import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { filtersCollide } from '../../filters/rule';
import { readFilters, readSources } from './read';

function node(name, type, layer, mask, rest = '') {
  return `[node name="${name}" type="${type}"]\ncollision_layer = ${layer}\ncollision_mask = ${mask}\n${rest}\n`;
}

function ray(mask, rest = '') {
  return `[node name="Ray" type="RayCast2D"]\ncollision_mask = ${mask}\n${rest}\n`;
}

function script(name, type, layer, mask) {
  return `class_name ${name} extends ${type}\nfunc _ready():\n\tcollision_layer = ${layer}\n\tcollision_mask = ${mask}\n`;
}

function findings({ notes }) {
  return notes
    .filter(({ rule }) => rule !== 'converted-filter')
    .map(({ severity, rule, text }) => `${severity} ${rule} ${text.split(' ')[0]}`);
}

function bitsByName({ filters }) {
  return Object.fromEntries(filters.map(({ name, category, mask }) => [name, [category, mask]]));
}

test('two nodes meet here just when one of them notices the other in Godot', () => {
  const bodies = ['CharacterBody', 'RigidBody', 'StaticBody', 'AnimatableBody'];
  const noticed = { Area: ['Area', ...bodies], CharacterBody: bodies, RigidBody: bodies };
  const notices = (a, b) =>
    a.world === b.world && (a.mask & b.layer) !== 0 && !!noticed[a.type]?.includes(b.type);
  const anyNode = fc.record({
    type: fc.constantFrom('Area', ...bodies),
    world: fc.constantFrom('2D', '2D', '2D', '3D'),
    layer: fc.nat(15),
    mask: fc.nat(15),
  });
  fc.assert(
    fc.property(
      fc.array(anyNode, { maxLength: 8 }),
      fc.constantFrom(node, script),
      (nodes, write) => {
        const names = nodes.map((_, i) => `Thing${'abcdefgh'[i]}`);
        const texts = nodes.map((one, i) =>
          write(names[i], one.type + one.world, one.layer, one.mask),
        );
        const { filters, notes } = readFilters(texts.join(''));
        expect(filters.map(({ name }) => name)).toEqual(names);
        nodes.forEach((a, i) => {
          const isChanged = filters[i].category !== a.layer || filters[i].mask !== a.mask;
          expect(notes.some(({ text }) => text.startsWith(`${names[i]} had`))).toBe(isChanged);
          nodes.forEach((b, j) => {
            const areStaticTwins =
              !noticed[a.type] &&
              !noticed[b.type] &&
              a.world === b.world &&
              a.layer === b.layer &&
              a.mask === b.mask;
            if (!areStaticTwins)
              expect(filtersCollide(filters[i], filters[j])).toBe(notices(a, b) || notices(b, a));
          });
        });
      },
    ),
    { seed: 8, numRuns: 100 },
  );
});

const hero = (mask) => node('Hero', 'CharacterBody2D', 2, mask);
const coin = (mask) => node('Coin', 'Area2D', 4, mask);

test.each([
  ['an Area that watches a body', hero(0) + coin(2), true, []],
  ['a body that scans for an Area', hero(4) + coin(0), false, ['warning scans-in-vain Hero']],
  ['a body whose mask is everything', hero(0xffffffff) + coin(0), false, []],
  [
    'an Area on the layer of a floor that the body needs',
    hero(4) + coin(0) + node('Floor', 'StaticBody2D', 4, 0),
    false,
    ['hint one-way-pair Hero'],
  ],
  [
    'an Area on layer 1, where a scene that was not read may be too',
    `${hero(1)}${node('Coin', 'Area2D', 1, 0)}[node name="Map" instance=ExtResource("1")]`,
    false,
    ['hint one-way-pair Hero'],
  ],
  [
    'a floor that scans for a body',
    hero(0) + node('Floor', 'StaticBody2D', 4, 2),
    false,
    ['warning scans-in-vain Floor'],
  ],
  [
    'a floor with the default mask',
    node('Hero', 'RigidBody2D', 1, 0) + node('Floor', 'StaticBody2D', 4, 1),
    false,
    [],
  ],
  [
    'a body that one body scans for',
    hero(4) + node('Box', 'RigidBody2D', 4, 0),
    true,
    ['hint one-way-pair Hero'],
  ],
  ['a ray and a body', ray(2) + hero(0), true, []],
  ['a ray and an Area', ray(4) + coin(0), false, ['warning blind-query Ray']],
  ['a ray that is set to find Areas', ray(4, 'collide_with_areas = true') + coin(0), true, []],
  ['Godot 3, where either mask is enough', `[gd_scene format=2]\n${hero(4)}${coin(0)}`, true, []],
  [
    'a script of a class that is not here',
    script('Hero', 'CharacterBody2D', 2, 4) + script('Coin', 'Pickup', 4, 0),
    true,
    ['warning unknown-node-kind Coin'],
  ],
  [
    'a script of a class that is an Area',
    `${script('Hero', 'CharacterBody2D', 2, 4)}${script('Coin', 'Pickup', 4, 0)}class_name Pickup\nextends Area2D`,
    false,
    ['warning scans-in-vain Hero'],
  ],
  [
    'nodes that are known by a type and by their name',
    `@onready var hero: CharacterBody3D = $Hero
func _ready():
\thero.collision_layer = 2
\thero.collision_mask = 4
\t$Coin/Area3D.collision_layer = 4
\t$Coin/Area3D.collision_mask = 0`,
    false,
    ['warning scans-in-vain Hero'],
  ],
])('%s', (_, text, meet, found) => {
  const reading = readFilters(text);
  expect(filtersCollide(reading.filters[0], reading.filters[1])).toBe(meet);
  expect(findings(reading)).toEqual(found);
});

test('a node that needs a spare layer when none is left gets a warning', () => {
  const text = node('Hero', 'CharacterBody2D', 0xffffffff, 0) + node('Eye', 'Area2D', 0, 1);
  expect(findings(readFilters(text))).toEqual(['warning beyond-32-bits Eye']);
});

describe('in a project', () => {
  const read = (files) =>
    readSources(Object.entries(files).map(([path, text]) => ({ path, text })));
  const uses = (path) => `[gd_scene format=3]\n[ext_resource path="res://${path}" id="1"]\n`;
  const ledge = `${node('Ledge', 'StaticBody2D', 2, 8)}[node name="Edge" type="Area2D" parent="."]\ncollision_layer = 16\ncollision_mask = 32`;
  const stage = `${uses('ledge.tscn')}[node name="Stage" type="Node2D"]
[node name="Plain" parent="." instance=ExtResource("1")]
[node name="High" parent="." instance=ExtResource("1")]
collision_layer = 4
[node name="Edge" parent="High" index="0"]
collision_mask = 64`;

  test('an instance and its children take what they leave out from their scene', () => {
    const reading = read({ 'a/stage.tscn': stage, 'a/ledge.tscn': ledge });
    expect(bitsByName(reading)).toEqual({
      Ledge: [2, 8],
      Edge: [16, 32],
      High: [4, 8],
      'Edge 2': [16, 64],
    });
    expect(reading.notes).toEqual([]);
  });

  test('without that scene, the other half is said to be a guess', () => {
    const reading = read({ 'stage.tscn': stage });
    expect(reading.notes[0].text).toMatch(
      /^High .* default mask, 1, which is a guess: res:\/\/ledge.tscn/,
    );
    expect(findings(reading)).toContain('warning guessed-half Edge');
  });

  test('a script starts from the values of its node and its children, and finds an autoload', () => {
    const reading = read({
      'project.godot': '[autoload]\nLayers="*res://layers.gd"',
      'layers.gd': 'extends Node\nconst WATER = 128',
      'ledge.gd': `extends Node2D
@onready var edge = $Edge
func _ready():
\tcollision_mask |= Layers.WATER
\tedge.collision_layer = 64`,
      'ledge.tscn': uses('ledge.gd') + ledge.replace('\n', '\nscript = ExtResource("1")\n'),
    });
    expect(bitsByName(reading)).toEqual({ Ledge: [2, 136], Edge: [64, 32] });
    expect(reading.notes).toEqual([]);
  });

  test("a tile map's layers are read from its tile set, or said to be missing", () => {
    const map = `${uses('tiles.tres')}[node name="Map" type="TileMapLayer"]\ntile_set = ExtResource("1")\n${hero(4)}`;
    const tiles =
      '[gd_resource type="TileSet" format=3]\n[resource]\nphysics_layer_0/collision_layer = 4';
    const reading = read({ 'map.tscn': map, 'tiles.tres': tiles });
    expect(filtersCollide(...reading.filters)).toBe(true);
    expect(findings(reading)).toEqual([]);
    expect(findings(read({ 'map.tscn': map }))).toEqual(['warning unread-code Map']);
  });

  test('scenes that instance each other are read once', () => {
    const loop = (other) =>
      `${uses(other)}[node name="Loop" instance=ExtResource("1")]\ncollision_layer = 2`;
    expect(bitsByName(read({ 'a.tscn': loop('b.tscn'), 'b.tscn': loop('a.tscn') }))).toEqual({
      Loop: [2, 1],
    });
  });
});
