import { expect, test } from 'vitest';
import { ALL, expectReading, type Spelling } from '../testing/reading';
import { readFilters } from './read';

const BITS =
  'public interface Bits {\n short LAWN = 1, MOLE = 2;\n short HOSE = (short) 0x8000;\n}\n';

// prettier-ignore
const JAVA: Spelling[] = [
  ['a libGDX class', `package a.b;\nimport com.badlogic.gdx.physics.box2d.*;\nimport static a.b.Bits.*;\n${BITS}
    public final class Mole extends Pest implements Digger {
      private final int[] depths = new int[] { 3, 5 };
      @Override @SuppressWarnings("unused")
      protected void define(final World world) throws IOException {
        FixtureDef fdef = new FixtureDef();
        fdef.filter.categoryBits = MOLE;
        fdef.filter.maskBits = (short) ~Bits.LAWN;
        mole.createFixture(fdef).setUserData(this);
      }
    }`, { bits: { LAWN: 0, MOLE: 1, HOSE: 15 }, filters: { mole: [2, 0xfffe] } }],
  ["JBox2D's 32 bits", 'import org.jbox2d.dynamics.*;\nclass Yard {\n static final int SHED = 1 << 20;\n void build() {\n FixtureDef shedDef = new FixtureDef();\n shedDef.filter.categoryBits = SHED;\n shedDef.filter.maskBits = -1;\n }\n}', { bits: { SHED: 20 }, filters: { shedDef: [1 << 20, ALL] } }],
  ['a Filter that is copied in', `${BITS}class Yard {\n void build() {\n Filter filter = new Filter();\n filter.categoryBits = Bits.HOSE;\n FixtureDef hoseDef = new FixtureDef();\n hoseDef.filter.set(filter);\n hoseDef.filter.maskBits = Bits.MOLE;\n }\n}`, { filters: { hoseDef: [0x8000, 2] } }],
  ['an enum with values', `public enum Kind {\n LAWN(0), MOLE(3);\n public final short value;\n Kind(int place) { this.value = (short) (1 << place); }\n}\nmoleDef.filter.categoryBits = Kind.MOLE.value;\nmoleDef.filter.maskBits = Kind.LAWN.value;`, { bits: { LAWN: 0, MOLE: 3 }, filters: { moleDef: [8, 1] } }],
  ["an enum's ordinals", 'public enum Kind { LAWN, HOSE, MOLE }\nFixtureDef moleDef = new FixtureDef();\nmoleDef.filter.categoryBits = (short) (1 << Kind.MOLE.ordinal());', { bits: { LAWN: 0, HOSE: 1, MOLE: 2 }, filters: { moleDef: [4, 0xffff] } }],
  ["AndEngine's factory", `${BITS}final FixtureDef moleDef = PhysicsFactory.createFixtureDef(1, 0, 0, false, Bits.MOLE, Bits.LAWN, (short) -2);`, { filters: { moleDef: [2, 1, -2] } }],
  ['constants alone', 'public static final short CATEGORY_MOLE = 0x0002;\npublic static final short MASK_MOLE = -1;', { filters: { mole: [2, 0xffff] } }],
];

test.each(JAVA)('Java: %s', (_, text, expected) => expectReading(text, expected));

test.each([
  ['C#', '[Flags]\npublic enum Layers { Dock = 1, Barge = 2 }'],
  ['C#', 'public static class Layers {\n  public const uint Dock = 1 << 0;\n}'],
  ['C#', 'barge.CollidesWith = Category.Cat2;'],
  ['C#', 'public enum Layer\n{\n  Dock = 1,\n  Barge = 2\n}'],
  ['Lua', 'local CAT_KITE = 2'],
  ['Lua', 'CAT_KITE = 2\nfixture:setCategory(CAT_KITE)'],
  ['Lua', '-- what a kite can hit\nCAT_KITE = 2\nfunction Kite:new(world)\nend'],
  ['Lua', 'CAT_KITE = 2^0\nCAT_GUST = 2^1'],
  ['Lua', 'Bits = {\n  KITE = 1,\n  GUST = 2,\n}'],
  ['Lua', 'CAT_KITE = 1 -- the player\nMASK = bit.bor(1, 2)'],
  ['Rust', 'const CAT_DUNE: u32 = 0b01;'],
  ['Rust', 'bitflags! {\n  struct Layers: u32 { const DUNE = 1; }\n}'],
  ['Kotlin', 'const val CAT_MOLE: Short = 2'],
  ['Swift', 'struct PhysicsCategory {\n  static let kite: UInt32 = 0b10\n}'],
  ['Go', 'const (\n\tCatDune = 1 << iota\n\tCatCamel\n)'],
  [
    'Dart',
    "import 'package:forge2d/forge2d.dart';\nfinal def = FixtureDef(shape)..filter.maskBits = 2;",
  ],
  ['Haxe', 'class Bits {\n  public static inline var CAT_KITE = 2;\n}'],
])('%s is named as not read: %s', (language, text) => {
  const { categories, filters, warnings } = readFilters(text);
  expect([...categories, ...filters]).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining(`${language} (line 1) is not read`)]);
});

test.each([
  "import 'phaser';\nconst CAT_KITE = 2;",
  'type u32 = number;\nexport const CAT_KITE: u32 = 2;',
  'class Bits {\n  public static readonly CAT_KITE: number = 2;\n  private readonly local = 1.5;\n}',
  '// pub const A: u32 = 1; local b = 2\nconst CAT_KITE = 2, text = `\nusing System;\n`;',
  'using namespace std;\nusing Bits = uint16_t;\nconst Bits CAT_KITE = 2;',
  'class Kite :\n  public Toy {\npublic:\n  static const int CAT_KITE = 2;\n};',
  'CAT_KITE = 2\nval = fun(local)\nfor x in do: pass',
  'extends Node\nstatic var size: Vector2 = a\nconst CAT_KITE = 2\nfunc names(): return {\n}',
])('a language that is read is not refused: %s', (text) => {
  expect(readFilters(text).categories).toEqual([{ name: 'CAT_KITE', bit: 1 }]);
});

test('a choice of language overrules the signs', () => {
  const { categories } = readFilters('const CAT_DUNE: u32 = 2;', { language: 'javascript' });
  expect(categories).toHaveLength(1);
});
