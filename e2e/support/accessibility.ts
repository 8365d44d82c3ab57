import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Colours that are still fading would be measured half way. */
async function finishAnimations(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
}

async function runAxe(page: Page, within: string) {
  // The builder would send the page all of axe again, twice for each run.
  const hasAxe = await page.evaluate(() => 'axe' in window);
  const axe = new AxeBuilder({ page, axeSource: hasAxe ? ';' : undefined });
  // Every rule runs, but describing each element that passes costs more than checking it.
  axe.options({ resultTypes: ['violations'] });
  // Legacy mode only gives up frames from other origins, and saves opening a second page.
  return axe.setLegacyMode().include(within).analyze();
}

/** Fails if axe finds anything serious or critical, in either theme. `within` is a CSS selector. */
export async function expectAccessible(page: Page, within = 'html'): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await finishAnimations(page);
    const { violations } = await runAxe(page, within);
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
      );
    expect(serious, `axe, in the ${colorScheme} theme`).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()!.width);
}
