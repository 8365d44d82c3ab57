import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../scripts/testing/temp-folder';
import { checkCommand } from './check-command';

const body = (name, category, mask) =>
  `const ${name} = Bodies.circle(0, 0, 9, { collisionFilter: { category: ${category}, mask: ${mask} } });\n`;
const IMPORT = "import { WALL, HERO, COIN } from './bits';\n";
const GAME = {
  'bits.js': 'export const WALL = 1, HERO = 2, COIN = 4;',
  'hero.js': IMPORT + body('mainHero', 'HERO', 'WALL | COIN'),
  'level.js':
    IMPORT +
    body('floor', 'WALL', 'HERO') +
    body('roof', 'WALL', 'HERO') +
    body('coin', 'COIN', 'HERO'),
};
const MISTAKE = 'ghost.collisionFilter.mask = [1, 2];';

/** Findings come as `file:line rule severity`. */
function check(folder, ...args) {
  const { exitCode, stdout } = checkCommand([folder, '--format', 'json', ...args]);
  const { findings } = JSON.parse(stdout);
  const found = findings.map(
    ({ file, line, rule, severity }) => `${file.split('/').at(-1)}:${line} ${rule} ${severity}`,
  );
  return { exitCode, found, texts: findings.map(({ text }) => text) };
}

function expecting(expectations) {
  const folder = tempFolder({ ...GAME, 'pins.json': JSON.stringify({ expectations }, null, 1) });
  return check(folder, '--expect', join(folder, 'pins.json'));
}

test('the command runs from a checkout, and prints the place, the cause and the fix', () => {
  const cwd = tempFolder({
    ...GAME,
    'level.js': GAME['level.js'].replace('COIN, mask: HERO', 'COIN, mask: COIN'),
  });
  const program = join(import.meta.dirname, '../../bin/bitslice.js');
  expect(
    spawnSync(process.execPath, [program, 'check', '.'], { cwd, encoding: 'utf8' }),
  ).toMatchObject({
    status: 0,
    stderr: '',
    stdout:
      'level.js:4: warning: mainHero hits coin, but coin does not hit mainHero, so they pass through each other. ' +
      'Add HERO to the mask of coin, or take COIN out of the mask of mainHero. [one-sided-mask]\n' +
      'Checked 3 distinct filters in 3 files: 1 warning.\n',
  });
});

describe('what fails', () => {
  test('a sound game passes, whatever is not read', () => {
    expect(check(tempFolder(GAME))).toMatchObject({ exitCode: 0, found: [] });
    const unread = { 'a.lua': 'f:setMask(2)', 'b.js': body('boss', 'BOSS', 1), 'c.ts': 'ab\0\0' };
    expect(check(tempFolder({ ...GAME, ...unread }))).toMatchObject({
      exitCode: 0,
      found: [
        'a.lua:1 unread-language warning',
        'b.js:1 unknown-value warning',
        'c.ts:1 unread-file warning',
      ],
    });
  });

  test('a one-sided mask fails only once an expectation says that the pair must collide', () => {
    const level = GAME['level.js'].replace('COIN, mask: HERO', 'COIN, mask: COIN');
    const pins = JSON.stringify({ expectations: [{ a: 'mainHero', b: 'coin', collide: true }] });
    const folder = tempFolder({ ...GAME, 'level.js': level, 'pins.json': pins });
    expect(check(folder)).toMatchObject({
      exitCode: 0,
      found: ['level.js:4 one-sided-mask warning'],
    });
    expect(check(folder, '--expect', join(folder, 'pins.json')).exitCode).toBe(1);
  });

  const replaced = (name, fields) => `${name}.collisionFilter = { ${fields} };\n`;
  const kite = replaced('kite', 'category: 2, mask: 4');
  // prettier-ignore
  test.each([
    ['a body that is switched off', body('kite', 2, 4) + body('gust', 4, 0), ['a.js:2 one-sided-mask hint']],
    ['a category that is a guess', `${body('kite', 2, 1)}function calm(gust) { gust.collisionFilter.mask = 1; }`, ['a.js:2 guessed-half warning', 'a.js:2 one-sided-mask hint']],
    ['one filter with no group', kite + body('gust', 4, 2), ['a.js:1 replaced-filter warning']],
    ['two with no group, which should meet', kite + replaced('gust', 'category: 4, mask: 2'), ['a.js:1 incomplete-filter error', 'a.js:2 incomplete-filter error']],
    ['a mask with no category', replaced('kite', 'mask: 1, group: 0'), ['a.js:1 incomplete-filter error']],
    ['a mask of 0 with no category', replaced('kite', 'mask: 0'), ['a.js:1 replaced-filter warning']],
    ["HYTOPIA's own groups", 'const orb = { belongsTo: [CollisionGroup.GROUP_1], collidesWith: [CollisionGroup.BLOCK, CollisionGroup.PLAYER] };', []],
    ['a choice of bits', `function spawn(isRed) { ${body('orb', 'isRed ? 2 : 4', 1)} }`, []],
  ])('%s', (_, text, found) => expect(check(tempFolder({ 'a.js': text })).found).toEqual(found));

  test("a fix is in its own program's names", () => {
    const other = `const ROCK = 2, SHIP = 4;\n${body('rock', 'ROCK', 'SHIP')}${body('ship', 'SHIP', 'SHIP')}`;
    const { texts } = check(tempFolder({ ...GAME, 'other.js': other }));
    expect(texts.join()).toContain('Add ROCK to the mask of ship, or take SHIP out');
  });

  test('two programs in one folder are not compared', () => {
    const other = `const ROCK = 4, SHIP = 8;\n${body('rock', 'ROCK', 'SHIP')}${body('ship', 'SHIP', 'ROCK')}`;
    const { exitCode, found } = check(tempFolder({ ...GAME, 'other.js': other }));
    expect(exitCode).toBe(0);
    expect(found.join()).not.toContain('one-sided-mask');
  });

  test.each([
    [{ 'menu.js': 'const a = 1;' }, [], /nothing to check/],
    [GAME, ['missing'], /missing: it does not exist/],
    [GAME, ['--fromat'], /--fromat/],
    [GAME, ['--expect', 'missing.json'], /missing\.json: it does not exist/],
  ])('it says why it could not check, in JSON too (%#)', (files, args, cause) => {
    expect(check(tempFolder(files), ...args)).toEqual({
      exitCode: 2,
      found: [':0 cannot-check error'],
      texts: [expect.stringMatching(cause)],
    });
  });
});

describe('expectations', () => {
  test('names match in any style, and by any name of a group', () => {
    const pins = [
      { a: 'main hero', b: 'ROOF', collide: true },
      { a: 'floor, roof', b: 'coinFilter', collide: false },
      { a: 'default', b: 'main_hero', collide: true },
    ];
    expect(expecting(pins)).toMatchObject({ exitCode: 0, found: [] });
  });

  test('a broken one is shown at the mask, and an unknown name gets the nearest', () => {
    const pins = [
      { a: 'roof', b: 'coin', collide: true },
      { a: 'flor', b: 'coin', collide: false },
    ];
    expect(expecting(pins)).toEqual({
      exitCode: 1,
      found: ['level.js:3 broken-expectation error', 'pins.json:9 unknown-filter error'],
      texts: [
        expect.stringMatching(
          /must collide\. Add COIN to the mask of roof, and WALL to the mask of coin\./,
        ),
        expect.stringContaining('Did you mean "floor"?'),
      ],
    });
  });

  test.each([[undefined], [[]], [[null]], [[{ a: 'roof', b: 'coin', collide: 'no' }]]])(
    '%j is refused',
    (pins) =>
      expect(expecting(pins)).toMatchObject({
        exitCode: 2,
        texts: [expect.stringContaining('expectations')],
      }),
  );
});

describe('files', () => {
  test('it skips node_modules and what git ignores, from above and below', () => {
    const folder = tempFolder({
      '.gitignore': '\ufeff*.gen.js\r\n/game/out/\r\nlib/\r\n',
      'game/a.gen.js': MISTAKE,
      'game/out/a.js': MISTAKE,
      'game/node_modules/a/a.js': MISTAKE,
      'game/sub/.gitignore': 'old.js\n!kept.gen.js\n!lib/',
      'game/sub/old.js': MISTAKE,
      'game/sub/kept.gen.js': MISTAKE,
      'game/sub/lib/back.js': MISTAKE,
      'game/old.js': MISTAKE,
    });
    const files = (path) =>
      check(join(folder, path)).found.filter((one) => one.includes('list-as-bits'));
    expect(files('game').map((one) => one.split(':')[0])).toEqual([
      'old.js',
      'kept.gen.js',
      'back.js',
    ]);
    expect(files('game/out')).toHaveLength(1);
  });

  test('links that loop or lead nowhere, and large files, do no harm', () => {
    const folder = tempFolder({ ...GAME, 'big.js': ' '.repeat(2 ** 20 + 1) });
    const links = { loop: '.', 'self.js': 'self.js', 'twin.js': 'hero.js' };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
    expect(check(folder)).toMatchObject({
      exitCode: 0,
      found: ['big.js:1 unread-file warning', 'self.js:1 unread-file warning'],
    });
  });

  test.each(['text', 'json'])('no control character is printed as %s', (format) => {
    const folder = tempFolder({ '\x1b[2J\n\x9b.js': body('hero', '"\x9b\u202e"', 1) + MISTAKE });
    const { stdout } = checkCommand([folder, '--format', format]);
    expect(stdout).toContain('\\u001b[2J');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });
});
