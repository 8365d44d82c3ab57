import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/find-browser.js';
import { type Tab, WINDOW } from './tab';

export async function openFirefox(): Promise<Tab> {
  const { env } = process;
  const executablePath =
    env.FIREFOX ?? findProgram('firefox', env) ?? findProgram('firefox-esr', env);
  if (!executablePath) {
    throw new Error('No Firefox was found. Install it, or set FIREFOX to its path.');
  }
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: WINDOW,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async drag(path) {
      for (const [index, [x, y]] of path.entries()) {
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}
