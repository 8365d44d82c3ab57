import type { Page } from '@playwright/test';
import { manyFilters, manyShapes } from '../e2e/support/large';
import { openApp, openScene } from '../e2e/support/test';

// Large drawings and long lists of filters, in the built app. Each function gives a sampler, in ms.

/** From the call until the bodies are in the running world. */
export async function svgImport(
  page: Page,
  url: string,
  count: number,
): Promise<() => Promise<number>> {
  await openApp(page, url);
  const svg = manyShapes(count);
  return async () => {
    await openScene(page, { version: 1, bodies: [] });
    const [time, added] = await page.evaluate(async (text) => {
      const start = performance.now();
      const ids = await window.bitslice.importSvg(text);
      return [performance.now() - start, ids.length];
    }, svg);
    if (added !== count) throw new Error('A shape was not read.');
    return time!;
  };
}

/** From the click on its tab to the end of the second frame, by which the rows in view are whole. */
export async function bitsOpening(
  page: Page,
  url: string,
  count: number,
): Promise<() => Promise<number>> {
  await openApp(page, url);
  return async () => {
    await page.getByRole('tab', { name: 'Body' }).click();
    // Opened afresh, so that no finding is remembered.
    await openScene(page, manyFilters(count));
    return page.getByRole('tab', { name: 'Bits' }).evaluate(async (tab: HTMLElement) => {
      await new Promise((resolve) => requestIdleCallback(resolve));
      const start = performance.now();
      tab.click();
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      if (!document.querySelector('[aria-label="Collision bits"]')) throw new Error('No grid.');
      return performance.now() - start;
    });
  };
}
