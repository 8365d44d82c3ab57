import { test } from 'vitest';
import { expectReading } from '../testing/reading';

test.each([
  [
    "a script's own node, with layers counted from 1",
    `class_name Hero
extends CharacterBody2D
@export var speed := 256
enum Layer { WORLD = 1, HERO, FOE }

func _ready() -> void:
\tset_collision_layer_value(Layer.WORLD, false)
\tset_collision_layer_value(Layer.HERO, true)
\tset_collision_mask_value(Layer.FOE, true)

func die():
\tcollision_layer = 0`,
    {
      bits: { WORLD: 0, HERO: 1, FOE: 2 },
      filters: { Hero: [2, 5] },
      warns: [
        /^Hero .* default layer and mask/,
        /^Hero \(line 12\) is changed here by code that may/,
      ],
    },
  ],
  [
    'other nodes, and a mask that only one side has',
    `const COIN_MASK := 0
const LAYER_HERO: int = 0b010
const LAYER_COIN = 1 << 2
@onready var coin: Area2D = $Items/Coin

func _ready():
    $Hero.collision_layer = LAYER_HERO
    $Hero.collision_mask |= LAYER_COIN  # keeps layer 1
    coin.set_collision_layer(LAYER_COIN)
    coin.set_deferred("collision_mask", COIN_MASK)`,
    {
      bits: { LAYER_HERO: 1, LAYER_COIN: 2 },
      filters: { Hero: [2, 5], 'Items/Coin': [4, 2] },
      warns: [
        /^Hero .* default mask/,
        /^Hero .* is a guess: .* what kind of node/,
        /Coin \(line 9\) had its mask changed from 0x0000 to 0x0002/,
      ],
    },
  ],
  [
    'two scripts in one paste',
    `extends Area2D
class_name Bolt
func _ready():
\tcollision_layer = int(pow(2, 3 - 1))
\tself.collision_mask = 2 ** 1
extends Area2D
class_name Bat
func _ready():
\tcollision_layer = 2
\tcollision_mask = 0
\tfor layer in [3, 4]: set_collision_mask_value(layer, true)`,
    { filters: { Bolt: [4, 2], Bat: [2, 12] } },
  ],
  [
    'a scene file',
    `[gd_scene load_steps=2 format=3]

[node name="Crate" type="RigidBody2D"]
collision_layer = 2
position = Vector2(16, 32)

[node name="Floor" type="StaticBody2D" parent="."]
collision_mask = 2`,
    { bits: {}, filters: { Crate: [2, 1], Floor: [1, 2] } },
  ],
  [
    'a node that is made in code',
    'extends Node\nfunc _ready():\n\tvar area = Area2D.new()\n\tarea.collision_layer = 2\n\tadd_child(area)\n\tprint("made")\n\tcollision_mask = 2',
    { filters: { area: [2, 1], Node: [1, 2] }, warns: [/^Node .* default layer, 1/] },
  ],
  [
    'a scene file, where a node at the defaults has no lines and a ray has no layer',
    `[node name="Hero" type="CharacterBody2D"]
collision_layer = 2
[node name="Sight" type="RayCast2D" parent="."]
collision_mask = 4
[node name="Floor" type="StaticBody2D"]
[node name="Floor2" type="StaticBody2D"]
[node name="Art" type="Sprite2D"]`,
    {
      filters: { Hero: [2, 1], Sight: [0, 4], Floor: [1, 3] },
      warns: [/^Floor \(line 5\) had its mask changed from 0x0001 to 0x0003/],
    },
  ],
  [
    'a node on no layer, which gets a spare one that the game is unlikely to use',
    'var coin = Area2D.new()\ncoin.collision_layer = 0\ncoin.collision_mask = 2\nvar hero = RigidBody2D.new()\nhero.collision_layer = 2',
    {
      filters: { coin: [0x80000000, 2], hero: [2, 0x80000001] },
      warns: [/^coin .* layer changed/, /^hero .* mask changed/],
    },
  ],
  [
    "the layers' names in a project file",
    '[layer_names]\n\n2d_render/layer_1="sky"\n2d_physics/layer_1="world"\n2d_physics/layer_3="enemy shot"',
    { bits: { world: 0, 'enemy shot': 2 } },
  ],
  [
    'one node, fetched twice',
    'func _ready():\n\tget_node("Shield").collision_layer = 2\n\tget_node("Shield").set("collision_mask", 8)',
    { filters: { Shield: [2, 8] } },
  ],
  [
    'layers 1 and 2 as the editor saves them',
    '[node name="Hero" type="CharacterBody2D"]\ncollision_layer = 3',
    { filters: { Hero: [3, 1] } },
  ],
  [
    'an autoload after its user, and a constant that two scripts each have',
    `class_name Bike
extends CharacterBody2D
const OWN = Layers.Kind.BIKE
func _ready():
\tcollision_layer = OWN
\tcollision_mask = Layers.ROAD
extends RigidBody2D
class_name Cone
const OWN = 8
func _ready():
\tcollision_layer = OWN
\tcollision_mask = 0
extends Node
const ROAD = 1
enum Kind { BIKE = 2 }`,
    { filters: { Bike: [2, 1], Cone: [8, 0] } },
  ],
  [
    'a name that could be either of two autoloads',
    `extends Node
const ROAD = 1
extends Node
const ROAD = 4
extends Area2D
func _ready():
\tcollision_mask = Layers.ROAD`,
    { warns: [/^Layers.ROAD .* no value/] },
  ],
  [
    "a tile set's layers, and a mesh that collides",
    `[sub_resource type="TileSet" id="TileSet_a"]
physics_layer_0/collision_layer = 4
physics_layer_0/collision_mask = 0
0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8)
[node name="Ground" type="TileMapLayer"]
tile_set = SubResource("TileSet_a")
[node name="Ramp" type="CSGBox3D" parent="."]
use_collision = true
[node name="Prop" type="CSGBox3D" parent="."]`,
    { filters: { Ground: [4, 0], Ramp: [1, 1] } },
  ],
  [
    'layer 3 written as 3',
    'extends Node2D\nfunc _ready():\n\tkey.collision_layer = 3',
    {
      filters: { key: [3, 1] },
      warns: [/^key \(line 3\) has 3 as its layer/, /default mask, 1, which is a guess/],
    },
  ],
])('%s', (_, text, expected) => expectReading(text, expected));
