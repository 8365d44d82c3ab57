import { test as base, expect } from '@playwright/test';
import type { BrowserContext, BrowserContextOptions, Page } from '@playwright/test';

export { expect };

/** For `test.use` and `freshPage`. */
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
} as const;

/** Goes to the app, or to a link, and waits until the start-up scene has loaded. */
export async function openApp(page: Page, url = './'): Promise<Page> {
  await page.goto(url);
  await page.waitForFunction(() => 'bitslice' in window);
  return page;
}

/** Waits until the work is open again. */
export async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.waitForFunction(() => 'bitslice' in window);
}

/** The first input fetches the tools. A test's next key would come before they had arrived. */
async function withTools(page: Page): Promise<Page> {
  await page.keyboard.press('Control');
  await page.evaluate(async () => {
    const isTools = ({ name }: PerformanceEntry) => name.includes('/registry-');
    const tools = await new Promise<PerformanceEntry>((resolve) => {
      new PerformanceObserver((files) => {
        const found = files.getEntries().find(isTools);
        if (found) resolve(found);
      }).observe({ type: 'resource', buffered: true });
    });
    await import(tools.name);
  });
  return page;
}

/** Painting the example in software would take as much time as the rest of a test. */
async function openPaused(page: Page): Promise<Page> {
  await page.goto('./');
  await page.evaluate(async () => {
    while (!window.bitslice) await new Promise((resolve) => setTimeout(resolve, 10));
    await window.bitslice.pause();
  });
  return page;
}

/** Opens a scene through the scripting API, paused, and takes that many steps. */
export async function openScene(page: Page, scene: object, steps = 0): Promise<void> {
  await page.evaluate((source) => window.bitslice.open(source), JSON.stringify(scene));
  if (steps > 0) await page.evaluate((count) => window.bitslice.step(count), steps);
}

function watchForProblems(context: BrowserContext, baseURL: string, problems: string[]): void {
  context.on('console', (message) => {
    if (message.type() !== 'error') return;
    problems.push(`Console error: ${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (failure) => {
    const { stack, message } = failure.error();
    problems.push(`Page error: ${stack || message}`);
  });
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol === 'data:' || origin === new URL(baseURL).origin) return;
    problems.push(`Request to another origin: ${request.url()}`);
  });
}

interface Fixtures {
  /**
   * The console errors, page errors and requests to other origins so far. Any that is left fails
   * the test, so one that provokes a problem takes it out: `expect(problems.splice(0))…`.
   */
  problems: string[];
  /** For `test.use`: leaves the start-up example of `app` playing, as a visitor finds it. */
  playing: boolean;
  /** `page`, with the app open in it and the start-up example paused. */
  app: Page;
  /** Empty at first. A browser has one clipboard, which would still hold an earlier test's text. */
  clipboard: { read(): Promise<string>; write(text: string): Promise<void> };
  /** Opens the app, or a link, in a browser profile that shares nothing with `page`. */
  freshPage: (url?: string, options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  problems: [
    async ({ context, baseURL }, provide) => {
      const problems: string[] = [];
      watchForProblems(context, baseURL!, problems);
      await provide(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],

  playing: [false, { option: true }],

  app: async ({ page, playing }, provide) => {
    await provide(await withTools(await (playing ? openApp(page) : openPaused(page))));
  },

  clipboard: async ({ app, context }, provide) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const read = () => app.evaluate(() => navigator.clipboard.readText());
    const write = (text: string) => app.evaluate((own) => navigator.clipboard.writeText(own), text);
    await write('');
    await provide({ read, write });
  },

  freshPage: async ({ browser, baseURL, problems }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (url, options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watchForProblems(context, baseURL!, problems);
      return withTools(await openApp(await context.newPage(), url));
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
