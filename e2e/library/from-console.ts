import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT, serveFolder } from '../support/site';
import { expect, test } from '../support/test';

const GAME = 'Phaser.Physics.Matter.Matter, scene.matter.world.engine';
const SHOT = { name: 'shot', category: 1, mask: 0xffffffff, group: 0 };

/** How each Phaser gets the recorder from the app's address. */
const LOADERS = {
  'phaser-3': (page: Page, app: string) => page.addScriptTag({ url: `${app}inspect.js` }),
  phaser: (page: Page, app: string) =>
    page.evaluate(`import('${app}inspect.mjs').then((offers) => void (window.Bitslice = offers))`),
};

/** The game, the installed app and a stand-in for the viewer are on three origins. */
export async function checkFromConsole(project: string, page: Page, app: string): Promise<void> {
  const [game, viewers] = [await serveFolder(project), await serveFolder(project)];
  try {
    for (const [name, load] of Object.entries(LOADERS)) {
      await test.step(`the served recorder, in ${name}`, async () => {
        await page.goto(`${game.url}inspected.html`);
        await page.addScriptTag({ path: join(ROOT, 'node_modules', name, 'dist/phaser.min.js') });
        await page.evaluate('startGame()');
        await load(page, app);

        const opening = page.waitForEvent('popup');
        await page.evaluate(
          `Bitslice.inspect(${GAME}, { url: '${viewers.url}viewer.html' }).open()`,
        );
        const viewer = await opening;
        await viewer.waitForFunction('window.heard?.length');
        expect(
          await viewer.evaluate('heard[0].steps[0].atHit.map((one) => one.body.filter)'),
        ).toEqual(['wall', 'shot']);

        const say = (message: object) => viewer.evaluate(`say(${JSON.stringify(message)})`);
        await say({ type: 'pause', paused: true });
        await viewer.waitForFunction('heard.at(-1).pause === "paused"');
        expect(await page.evaluate('scene.sys.isPaused()')).toBe(true);
        await say({ type: 'filter', filter: SHOT, bits: { ...SHOT, mask: 0 } });
        await viewer.waitForFunction('heard.at(-1).changes.length');
        await viewer.close();
        await page.waitForFunction('shot.y > 200');

        const opened = await page.evaluate(`
          window.open = (address) => void (window.opened = address);
          Bitslice.inspect(${GAME}).open(), opened`);
        expect(opened).toBe(`${app}?live=`);
      });
    }
  } finally {
    game.close();
    viewers.close();
  }
}
