import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, openScene, PHONE, reload, test } from './support/test';

const GAME = {
  'src/bits.js': 'export const Bits = { WALL: 0x1, HERO: 0x2, FOE: 0x4 };',
  'src/hero.js': `import { Bits } from './bits.js';
const hero = Bodies.circle(0, 0, 9, { collisionFilter: { category: Bits.HERO, mask: Bits.WALL } });`,
  'src/foes.js': `import { Bits } from './bits.js';
const orc = Bodies.circle(0, 0, 9, { collisionFilter: { category: Bits.FOE, mask: Bits.HERO } });
const bat = Bodies.circle(0, 0, 9, { collisionFilter: { category: Bits.FOE, mask: Bits.HERO } });`,
  'tools/Editor.cs': 'body.CollidesWith = Category.Cat2;',
  'node_modules/lib/index.js': 'stray.collisionFilter = { category: 64, mask: 1, group: 0 };',
};

const LEVEL = `[gd_scene format=3]

[node name="Deck" type="StaticBody2D"]
collision_mask = 2

[node name="Sailor" type="CharacterBody2D" parent="."]
collision_layer = 2
collision_mask = 4
`;

/** A page's own script cannot make a drag that holds a folder. */
async function dropFolder(page: Page, folder: string) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 200, data });
}

async function openPasteIn(page: Page) {
  await page.getByRole('tab', { name: 'Code' }).click();
  await page.getByRole('radio', { name: 'Paste in' }).click();
}

test("a game's folder is read, and the fix goes back as a small change", async ({
  app,
  clipboard,
}, info) => {
  const folder = info.outputPath('game');
  for (const [path, text] of Object.entries(GAME)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  await openPasteIn(app);
  const choosing = app.waitForEvent('filechooser');
  await app.getByRole('button', { name: 'Choose a folder…' }).click();
  await (await choosing).setFiles(folder);
  await expect(app.getByText('4 source files, read together')).toBeVisible();
  await app.getByRole('button', { name: 'Clear code' }).click();
  await dropFolder(app, folder);
  await expect(app.getByText('Found 3 categories and 2 filters.')).toBeVisible();
  await expect(app.getByText('src/foes.js:2, src/foes.js:3')).toBeVisible();
  await expect(app.getByText(/is in C#, a language that is not read/)).toBeVisible();
  await expect(app.getByText(/Apply would mix them with this example's/)).toBeVisible();
  await app.getByRole('button', { name: 'Build a test scene' }).click();
  await app.getByRole('button', { name: /^Fix/ }).first().click();
  await app.evaluate(() => window.bitslice.pause());

  await app.getByRole('button', { name: 'Pin a pair' }).click();
  await app.getByLabel('Second filter').selectOption('orc, bat');
  await app.getByRole('button', { name: 'Must collide' }).click();
  await app.getByRole('button', { name: 'Check in your game…' }).click();
  await expect(app.getByText('npx bitslice check src --expect expectations.json')).toBeVisible();
  const saving = app.waitForEvent('download');
  await app.getByRole('button', { name: 'Save expectations.json' }).click();
  expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8')).expectations).toEqual([
    { a: 'hero', b: 'orc', collide: true },
    { a: 'hero', b: 'bat', collide: true },
  ]);

  await reload(app);
  await app.getByRole('tab', { name: 'Code' }).click();
  const changes = app.getByRole('region', { name: 'Changes to your code' });
  await expect(changes.getByRole('listitem')).toHaveCount(1);
  await expect(changes.getByRole('deletion')).toHaveText('Bits.WALL');
  await changes.getByRole('button', { name: 'Copy the change to src/hero.js:2' }).click();
  await expect.poll(() => clipboard.read()).toBe('Bits.WALL | Bits.FOE');
  await expectAccessible(app);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("Apply lists the pairs that it flips, and Godot's one-way pairs stay in sight", async ({
    app,
  }) => {
    await openScene(app, { version: 1, filters: [{ name: 'Sailor' }], bodies: [] });
    await openPasteIn(app);
    await app.getByLabel("Your game's filter code").fill(LEVEL);
    await expect(app.getByRole('list', { name: 'Other pairs that change' })).toContainText(
      'will stop colliding',
    );
    await expectNoSidewaysScroll(app);
    await app.getByRole('button', { name: 'Apply' }).tap();
    const oneWay = app.getByRole('region', { name: 'One-way pairs in Godot' });
    await expect(oneWay).toContainText(/Warning, line \d+.*Deck/);
    await app.evaluate(() => window.bitslice.undo());
    await expect(oneWay).toBeHidden();
  });
});
