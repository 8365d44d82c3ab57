import { describe, test } from 'vitest';
import { ALL, expectReading, type Spelling } from '../testing/reading';

const BITS = 'const ELF = 2, ORC = 4;\n';
const body = (fields) => `Bodies.circle(0, 0, 1, { collisionFilter: { ${fields} } })`;
const MORE = /can make more filters than its calls/;

// prettier-ignore
const KINDS: Record<string, Spelling[]> = {
  "a function's other outcomes": [
    ['an early return', `${BITS}function make(isElf) {\nif (isElf) return ${body('category: ELF')};\nreturn ${body('category: ORC')};\n}\nconst elf = make(true);`, { filters: { elf: [2, ALL], orc: [4, ALL] }, warns: [MORE] }],
    ['a constructor', `${BITS}class Unit { constructor(side) { this.body = ${body("category: side === 'elf' ? ELF : ORC, mask: side === 'elf' ? ORC : ELF")}; } }\nconst elf = new Unit('elf');`, { filters: { elf: [2, 4], Unit: [4, 2] }, warns: [MORE] }],
    ['a change that no call asks for', `${BITS}function make(isShy) {\nconst elf = ${body('category: ELF')};\nif (isShy) elf.collisionFilter.mask = ORC;\n}\nmake(false);`, { filters: { elf: [2, ALL] }, warns: [/make.* \(line 4\) changes its filter/] }],
    ['a table', `const Kind = { elf: 2, orc: 4 };\nconst make = (kind) => ${body('category: Kind[kind]')};\nconst elf = make('elf');`, { filters: { elf: [2, ALL] }, warns: [/No call here asks for orc/] }],
    ['every outcome is called for', `${BITS}const make = (isElf) => ${body('category: isElf ? ELF : ORC')};\nconst elf = make(true), orc = make(false);`, { filters: { elf: [2, ALL], orc: [4, ALL] } }],
    ['bits that are passed in', `${BITS}const make = (category, isElf) => ${body('category, mask: ORC, group: Body.nextGroup(true)')};\nconst elf = make(ELF);`, { filters: { elf: [2, 4, -1] } }],
    ['a counter', `let next = 1;\nconst make = (x) => ${body('category: 1 << next++')};\nconst elf = make(0);`, { filters: { elf: [2, ALL] } }],
  ],
  'bit numbers': [
    ['a list that counts from 0', 'export enum CollisionLayer { Elf, Orc, Imp }', { bits: {}, warns: [/Elf .* may be bit numbers/] }],
    ['two, packed by a function from elsewhere', `const Layers = { ELF: 1, ORC: 2 };\nconst elf = ${body('category: bit(Layers.ELF)')};`, { bits: {}, warns: [/ELF .* may be bit numbers/, /bit\(\)/] }],
    ['shifted in one place only', `enum Layer { Sky, Elf, Orc }\nconst orc = ${body('category: Layer.Orc, mask: 1 << Layer.Orc')};`, { filters: { orc: [2, 4] }, warns: [/Orc .* without a shift/] }],
  ],
  'a half that is guessed': [
    ['an argument', `${BITS}function haunt(ghost) { ghost.collisionFilter.mask = ORC; }`, { filters: { ghost: [1, 4] }, warns: [/default category, which is a guess/] }],
    ['a body from a function that is not here', `${BITS}const elf = spawnElf();\nelf.collisionFilter.category = ELF;\nelf.collisionFilter.mask &= ~ORC;`, { filters: { elf: [2, 0xfffffffb] }, warns: [/default mask, .* spawnElf/] }],
    ["a fixture's filter", 'void sink(b2Fixture* wreck) {\nb2Filter filter = wreck->GetFilterData();\nfilter.maskBits = 0;\nwreck->SetFilterData(filter);\n}', { filters: { wreck: [1, 0] }, warns: [/default category, which is a guess/] }],
    ['a mask that only a handler sets', `${BITS}const elf = ${body('category: ELF')};\nfunction die() { elf.collisionFilter.mask = 0; }`, { filters: { elf: [2, ALL] }, warns: [/\(line 3\) .* without that change/] }],
    ['a mask that a function may set', `${BITS}const elf = ${body('category: ELF')};\nfunction arm() { elf.collisionFilter.mask = ORC; }`, { filters: { elf: [2, 4] }, warns: [/\(line 3\) .* with that change/] }],
    ['not a body that is made here', `${BITS}const elf = Bodies.circle(0, 0, 1);\nelf.collisionFilter.category = ELF;`, { filters: { elf: [2, ALL] } }],
  ],
  'a misspelt field': [
    ['swapped letters', `${BITS}const elf = Bodies.circle(0, 0, 1);\nelf.collisionFilter.category = ELF;\nelf.collisionFilter.maks = ORC;`, { filters: { elf: [2, ALL] }, warns: [/maks \(line 4\) .* Is mask meant/] }],
    ["another engine's name", `${BITS}const elf = ${body('category: ELF, collidesWith: [ORC]')};`, { filters: { elf: [2, 4] }, warns: [/collidesWith .* Is mask meant/] }],
    ['the whole filter', `${BITS}const elf = Bodies.circle(0, 0, 1, { colisionFilter: { category: ELF, mask: ORC } });`, { filters: { colisionFilter: [2, 4] }, warns: [/Is collisionFilter meant/] }],
    ["planck's", `${BITS}elf.createFixture(shape, { filterCategoryBits: ELF, filterMask: ORC });`, { filters: { elf: [2, 0xffff] }, warns: [/Is filterMaskBits meant/] }],
    ["Box2D's", `${BITS}const elfDef = new b2FixtureDef();\nelfDef.filter.categoryBits = ELF;\nelfDef.filter.maskbits = ORC;`, { filters: { elfDef: [2, 0xffff] }, warns: [/maskbits \(line 4\) .* Is maskBits meant/] }],
    ["not a note of the game's own", `${BITS}const elf = ${body("category: ELF, mask: ORC, label: 'x', team: 1")};`, { filters: { elf: [2, 4] } }],
  ],
  'no phantom filter': [
    ['what a check gives', `${BITS}const elf = { filterCategoryBits: ELF };\nconst fine = validate(elf), text = JSON.stringify(elf);`, { filters: { elf: [2, 0xffff] } }],
    ["a shop's filter", "const shopFilter = { category: 'hats' };\nconst filter = { category: state.chosen };", {}],
    ['an item', 'const sword = { category: 0x1, price: 3 };', {}],
  ],
  'no dropped category': [
    ['last in a row', `const ELF = 0x1, ORC = 0x2, HEALTH_PACK = 0x4, TILE_SIZE = 0x8;\nconst elf = ${body('category: ELF')};`, { bits: { ELF: 0, ORC: 1, HEALTH_PACK: 2 }, filters: { elf: [1, ALL] } }],
    ['named like a mask', `const Kind = { ELF: 1, GAS_MASK: 2, ORC: 4, DAMAGE: 8 };\nconst elf = ${body('category: Kind.ELF')};`, { bits: { ELF: 0, GAS_MASK: 1, ORC: 2, DAMAGE: 3 }, filters: { elf: [1, ALL] } }],
    ['after a bit that was taken out', `const ELF = 1, ORC = 2, IMP = 8;\nconst elf = ${body('category: ELF')};`, { bits: { ELF: 0, ORC: 1, IMP: 3 }, filters: { elf: [1, ALL] } }],
    ['further down', `const ELF = 0x1, ORC = 0x2;\nconst elf = ${body('category: ELF')};\n\n\n\n\nexport const IMP = 0x4;`, { bits: { ELF: 0, ORC: 1, IMP: 2 }, filters: { elf: [1, ALL] } }],
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, spellings) => {
  test.each(spellings)('%s', (_title, text, expected) => expectReading(text, expected));
});
