import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { holdFrames, playUntil, runFrames } from './support/game-frames';
import { logRows } from './support/log';
import { ROOT, serveFolder } from './support/site';
import { expect, reload, test } from './support/test';
import { button, chooseFromFileMenu, expectTitle, stateOf } from './support/work';

const bar = (viewer: Page) => viewer.getByRole('group', { name: 'Recording' });

async function viewerOpenedBy(game: Page, open: () => Promise<unknown>): Promise<Page> {
  const [viewer] = await Promise.all([game.waitForEvent('popup'), open()]);
  await expect(bar(viewer)).toContainText(`Live ${new URL(game.url()).origin}`);
  return viewer;
}

/** Pauses, goes back to the newest hit of a shot on that thing, and has Why? part the two. */
async function partFromShots(viewer: Page, thing: string, paused: string): Promise<void> {
  const why = viewer.getByRole('button', {
    name: new RegExp(`^Why\\? (shot and ${thing}|${thing} and shot)`),
  });
  await viewer.getByRole('searchbox').fill(thing);
  await expect(why.first()).toBeVisible();
  await button(viewer, 'Pause').click();
  await expect(bar(viewer)).toContainText(paused);
  await logRows(viewer).filter({ has: why }).first().getByRole('gridcell').first().click();
  await why.first().click();
  await expect(viewer.getByRole('region', { name: 'Why?' })).toContainText('They collide');
  await button(viewer, 'Make them pass through').click();
  await expect(button(viewer, '1 change')).toBeVisible();
}

/** Each gives what starts the recorder in the game's page. */
const WAYS = {
  'phaser-3': async (app: Page) => {
    await chooseFromFileMenu(app, 'Inspect your game');
    await app.getByRole('radio', { name: 'Phaser' }).click();
    await expectAccessible(app);
    return app.getByRole('region', { name: 'Line for your game’s console' }).innerText();
  },
  phaser: async (app: Page, game: Page) => {
    await game.addScriptTag({ url: `${app.url()}inspect.js` });
    const engine = 'game.scene.scenes[0].matter.world.engine';
    return `Bitslice.inspect(Phaser.Physics.Matter.Matter, ${engine}, { categories }).open()`;
  },
};

for (const [phaser, way] of Object.entries(WAYS)) {
  test(`a bad hit in ${phaser} is found, and fixed as it runs`, async ({
    app,
    context,
    problems,
  }) => {
    const site = await serveFolder(join(ROOT, 'e2e/fixtures/live'));
    try {
      const game = await context.newPage();
      await holdFrames(game);
      await game.goto(site.url);
      await game.addScriptTag({ path: join(ROOT, 'node_modules', phaser, 'dist/phaser.min.js') });
      await game.evaluate('startGame()');
      await playUntil(game, 'game.isRunning');
      const start = await way(app, game);
      await app.close();
      const viewer = await viewerOpenedBy(game, () => game.evaluate(start));
      await playUntil(game, 'hits.friend > 1');

      await partFromShots(viewer, 'friend', 'Game paused');
      const before = await game.evaluate<{ friend: number; target: number }>('hits');
      await runFrames(game, 60);
      expect(await game.evaluate('hits')).toEqual({ ...before, target: 0 });
      expect(await game.evaluate('game.scene.scenes[0].sys.isPaused()')).toBe(true);
      await button(viewer, 'Play').click();
      await playUntil(game, 'hits.target >= 2');
      expect(await game.evaluate('hits.friend')).toBe(before.friend);

      await button(viewer, '1 change').click();
      await viewer.getByRole('radio', { name: 'Phaser' }).click();
      await expect(viewer.getByRole('region', { name: 'Code for shot' })).toContainText(
        phaser === 'phaser' ? 'setCollidesWith(0x0004); // target' : 'setCollidesWith(0x0004);',
      );
      await button(viewer, 'Take back shot').click();
      await playUntil(game, `hits.friend > ${before.friend}`);
      expect(problems.splice(0).filter((text) => !text.includes(site.url))).toEqual([]);
    } finally {
      site.close();
    }
  });
}

test('the demo is fixed live, and a reload or a close on either side loses nothing', async ({
  app: game,
}) => {
  await chooseFromFileMenu(game, 'Inspect your game');
  const demo = await game.getByRole('link', { name: 'demo game' }).getAttribute('href');
  await holdFrames(game);
  await game.goto(demo!);
  await game.setViewportSize({ width: 320, height: 240 });
  await playUntil(game, 'shot.textContent !== "0"');
  const viewer = await viewerOpenedBy(game, () => button(game, 'Inspect').click());
  await expectTitle(viewer, 'Starfall');
  const shipX = async () => {
    await runFrames(game, 10);
    return (await stateOf(viewer)).bodies.find(({ filter }) => filter === 'ship')!.position[0];
  };
  await game.keyboard.down('ArrowLeft');
  await expect.poll(shipX).toBeLessThan(220);
  await game.keyboard.up('ArrowLeft');
  await game.locator('canvas').click({ position: { x: 140, y: 100 } });
  await expect.poll(shipX).toBeGreaterThan(260);
  await partFromShots(viewer, 'star', 'Physics paused');

  // The game is let go, and has the change for the next viewer.
  await reload(viewer);
  await expect(bar(viewer)).toContainText('Live');
  await expect(button(viewer, '1 change')).toBeVisible();
  await runFrames(game, 130);
  const bit = viewer.getByRole('checkbox', { name: 'star mask bit 2: shot' });
  await expect(bit).not.toBeChecked();
  await bit.click();
  await expect(button(viewer, 'No changes')).toBeVisible();
  await button(viewer, 'Undo').click();
  await expect(button(viewer, '1 change')).toBeVisible();

  await game.reload();
  await expect(viewer.getByText('The game was reloaded or closed')).toBeVisible();
  await button(viewer, '1 change').click();
  await expect(viewer.getByRole('region', { name: 'Code for star' })).toContainText(
    'body.collisionFilter.mask = 0x0003; // wall, ship',
  );
  await expectAccessible(viewer);
  await viewer.keyboard.press('Escape');
  await expect(viewer.getByRole('checkbox', { name: /^star.* mask bit 2: shot/ })).toHaveCount(1);
  await game.close();
  await reload(viewer);
  await expect(viewer.getByText('No game is connected')).toBeVisible();
  await expectTitle(viewer, 'Starfall');
  expect((await stateOf(viewer)).step).toBeGreaterThan(0);
});
