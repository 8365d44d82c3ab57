// `npm run screenshots` takes the pictures in docs/images/ again, from the production build.
import { readFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { hoverAt } from '../e2e/support/pointer';
import { ROOT, serveBuild } from '../e2e/support/site';
import { openApp, openScene } from '../e2e/support/test';
import { findBrowser } from './find-browser.js';

async function openExample(page: Page, name: string, steps: number): Promise<void> {
  const text = readFileSync(`${ROOT}src/scene/examples/${name}.json`, 'utf8');
  await openScene(page, JSON.parse(text) as object, steps);
}

const POSES: Readonly<Record<string, (page: Page) => Promise<void>>> = {
  async sandbox(page) {
    await openExample(page, 'playground', 260);
    await page.evaluate(() => window.bitslice.slice([690, 350], [900, 450]));
    await page.evaluate(() => window.bitslice.step(40));
    await hoverAt(page, [180, 170]);
    await page.mouse.down();
    await hoverAt(page, [590, 420]);
  },
  async why(page) {
    await openExample(page, 'friendly-fire', 100);
    await page.getByRole('button', { name: 'Hide the description' }).click();
    await page.getByRole('tab', { name: 'Matrix' }).click();
    await page.getByRole('gridcell', { name: 'player and enemy' }).click({ button: 'right' });
  },
  async plots(page) {
    await openExample(page, 'pendulum', 400);
  },
  async trials(page) {
    await openExample(page, 'pendulum', 360);
    await page.getByRole('tab', { name: 'Body' }).click();
    await page.getByRole('button', { name: /^Pick from a list/ }).click();
    await page.getByRole('button', { name: /^rod/ }).click();
    for (const length of ['0.5', '1', '1.5']) {
      await page.getByRole('button', { name: 'Restart' }).click();
      await page.getByRole('textbox', { name: 'Length' }).fill(length);
      await page.keyboard.press('Enter');
      await page.getByText(`Now · rod length ${length} m`).waitFor();
      await page.evaluate(() => window.bitslice.step(360));
    }
    await page.getByRole('button', { name: /^Trials/ }).click();
  },
};

const site = await serveBuild();
const executablePath = findBrowser(process.env, chromium.executablePath());
const browser = await chromium.launch({ executablePath });
try {
  for (const [name, pose] of Object.entries(POSES)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await openApp(page, site.url);
    await pose(page);
    // The log redraws only a few times a second, and plots load late.
    await page.waitForTimeout(1500);
    await page.screenshot({ path: `${ROOT}docs/images/${name}.png` });
    await page.close();
  }
} finally {
  await browser.close();
  site.close();
}
