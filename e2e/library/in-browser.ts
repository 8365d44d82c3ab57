import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT, serveFolder } from '../support/site';
import { expect, test } from '../support/test';
import { STORY } from './story';

const PHASERS = { 'phaser-3': '3.90.0', phaser: '4.3.0' };

/** No bundler is used: both pages load the installed file from a plain module script. */
export async function checkInBrowser(project: string, page: Page): Promise<void> {
  cpSync(join(project, 'node_modules/bitslice/examples/fruit-slicer'), project, {
    recursive: true,
  });
  const site = await serveFolder(project);
  const failure = new Promise<never>((_resolve, reject) => page.on('pageerror', reject));
  const step = (title: string, body: () => Promise<void>): Promise<void> =>
    test.step(title, () => Promise.race([body(), failure]));
  try {
    for (const [name, version] of Object.entries(PHASERS)) {
      await step(`Phaser ${version}`, async () => {
        await page.goto(`${site.url}phaser.html`);
        await page.addScriptTag({ path: join(ROOT, 'node_modules', name, 'dist/phaser.min.js') });
        expect(await page.evaluate('playInPhaser()')).toEqual({ version, story: STORY, lost: 0 });
      });
    }

    await step('the fruit slicer', async () => {
      await page.setViewportSize({ width: 480, height: 360 });
      await page.goto(site.url);
      await expect(page.getByText('Swipe through the fruit')).toBeVisible();
      await page.mouse.move(20, 165);
      await page.mouse.down();
      await page.mouse.move(460, 165);
      await expect(page.getByLabel('Score')).toHaveText('4');
    });
  } finally {
    site.close();
  }
}
