import { test } from 'vitest';
import { expectReading, type Spelling } from '../testing/reading';

const filters = { moth: [1, 2], lamp: [2, 3] };

// prettier-ignore
const SPELLINGS: Spelling[] = [
  ['prefixes', 'const CATEGORY_MOTH = 1, CATEGORY_LAMP = 2;\nconst MASK_MOTH = CATEGORY_LAMP, MASK_LAMP = CATEGORY_MOTH | CATEGORY_LAMP, MASK_ALL = -1;', { bits: { CATEGORY_MOTH: 0, CATEGORY_LAMP: 1 }, filters }],
  ['suffixes', '#define MOTH_BIT 0x1\n#define LAMP_BIT 0x2\n#define MOTH_MASK (LAMP_BIT)\n#define LAMP_MASK (MOTH_BIT + LAMP_BIT)', { filters }],
  ['bare names', 'MOTH = 1\nLAMP = 2\nMOTH_COLLIDES_WITH = LAMP\nLAMP_COLLIDES_WITH = MOTH | LAMP', { filters }],
  ['camel case and plain numbers', 'const mothCategory = 1, lampCategory = 2, mothMask = 2, lampMask = 3;', { filters }],
  ['a plural', 'const CAT_MOTH = 1, CAT_LAMP = 2, MASK_MOTHS = CAT_LAMP, MASK_LAMPS = CAT_MOTH | CAT_LAMP;', { filters }],
  ['tables inside a table', 'const Collision = { CATEGORY: { MOTH: 1, LAMP: 2 }, MASK: { MOTH: 2, LAMP: 3 } };', { filters }],
  ['two enums', 'enum Layer { Moth = 1, Lamp = 2 }\nenum LayerMask { Moth = Layer.Lamp, Lamp = Layer.Moth | Layer.Lamp }', { filters }],
  ['lists', 'const Groups = { MOTH: 1, LAMP: 2 };\nconst CollidesWith = { MOTH: [Groups.LAMP], LAMP: [Groups.MOTH, Groups.LAMP] };', { filters }],
  ['computed keys', 'const Kind = { MOTH: 1, LAMP: 2 };\nconst masks = { [Kind.MOTH]: Kind.LAMP, [Kind.LAMP]: Kind.MOTH | Kind.LAMP };', { filters }],
  ['bit numbers', 'enum Layer { Moth, Lamp }\nconst Masks = { Moth: 1 << Layer.Lamp, Lamp: (1 << Layer.Moth) | (1 << Layer.Lamp) };', { bits: { Moth: 0, Lamp: 1 }, filters }],
  ['a class for each', 'class Moth { static CATEGORY = 1; static MASK = 2; }\nclass Lamp { static CATEGORY = 2; static MASK = 3; }', { filters }],
  ['a group too', 'const CATEGORY_MOTH = 2, MASK_MOTH = ~CATEGORY_MOTH & 0xff, GROUP_MOTH = -3;', { filters: { moth: [2, 0xfd, -3] } }],
  ['a table that is not called masks', 'const Kind = { MOTH: 1, LAMP: 2 };\nconst Touches = { MOTH: Kind.LAMP, LAMP: Kind.MOTH | Kind.LAMP };', { filters, warns: [/Touches .* taken for their masks/] }],
  ['a pair that a body uses is one filter', 'const CAT_MOTH = 1, CAT_LAMP = 2, MASK_MOTH = CAT_LAMP;\nconst luna = { category: CAT_MOTH, mask: MASK_MOTH };', { filters: { luna: [1, 2] } }],
  ['a mask with no category of its name', 'const CAT_MOTH = 1, CAT_LAMP = 2;\nconst MASK_MOTH = CAT_LAMP, MASK_LIGHT = CAT_MOTH | CAT_LAMP;', { filters: { moth: [1, 2] }, warns: [/MASK_LIGHT .* no category of its name/] }],
  ['a key that the categories lack', 'const Kind = { MOTH: 1, LAMP: 2 };\nconst Masks = { MOTH: Kind.LAMP, LIGHT: 3 };', { filters: { moth: [1, 2] }, warns: [/LIGHT .* no category of its name/] }],

  ['not two points', 'const from = { x: 1, y: 2 };\nconst to = { x: from.x + from.y, y: from.y + 4 };', {}],
  ['not a copy of some state', 'const state = { yaw: 0, lean: 1 };\nconst next = { yaw: state.yaw + turn, lean: state.lean + 2 };', {}],
  ['not a table of what is ignored', 'const Kind = { MOTH: 1, LAMP: 2 };\nconst Ignores = { MOTH: Kind.MOTH | Kind.LAMP };', {}],
  ['not the masks of colours', 'const RED_BITS = 8, RED_MASK = 0xff, GREEN_BITS = 8, GREEN_MASK = 0xff00;', {}],
  ["not a layer's own bit", 'const MOTH_LAYER = 3, LAMP_LAYER = 5, MOTH_MASK = 1 << MOTH_LAYER, LAMP_MASK = 1 << LAMP_LAYER;', {}],
  ['not a table of other numbers', 'const Layers = { MOTH: 1, LAMP: 2 };\nconst Points = { MOTH: 3, LAMP: 10 };', {}],
];

test.each(SPELLINGS)('%s', (_, text, expected) => expectReading(text, expected));
