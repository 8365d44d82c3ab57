import assert from 'node:assert/strict';
import type { State } from '../../src/editor/api/types';
import { PINNED_RUNS } from '../../src/sim/testing/pinned';
import { pinnedHashIn } from '../support/pinned';
import type { Site } from '../support/site';
import { type Point, type Tab, until } from './tab';

type Check = (tab: Tab, site: Site) => Promise<void>;

const FLOOR_BIT = 'crate mask bit 1: floor';

function waitFor(tab: Tab, expression: string): Promise<unknown> {
  return until(expression, () => tab.evaluate(expression));
}

function waitForText(tab: Tab, pattern: RegExp): Promise<unknown> {
  return waitFor(tab, `${pattern}.test(document.body.textContent)`);
}

/** By way of an empty page, or a link would only change the fragment. */
async function openApp(tab: Tab, url: string): Promise<void> {
  await tab.goto('about:blank');
  await tab.goto(url);
  await waitFor(tab, "'bitslice' in window");
}

/** An expression for the control with this label or text. */
function control(name: string): string {
  return `[...document.querySelectorAll('button, [aria-label]')]
    .filter((one) => one.getClientRects().length > 0)
    .find((one) => (one.getAttribute('aria-label') ?? one.textContent) === ${JSON.stringify(name)})`;
}

async function click(tab: Tab, name: string): Promise<void> {
  await waitFor(tab, `Boolean(${control(name)})`);
  const centre = `((one) => {
    one.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = one.getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round);
  })(${control(name)})`;
  await tab.drag([(await tab.evaluate(centre)) as Point]);
}

async function idsOf(tab: Tab): Promise<string[]> {
  return ((await tab.evaluate('bitslice.state()')) as State).bodies.map(({ id }) => id);
}

async function expectCutAndCleared(tab: Tab): Promise<void> {
  assert.ok((await idsOf(tab)).includes('arch.3'), 'The cut is gone.');
  await waitFor(tab, `${control(FLOOR_BIT)}?.getAttribute('aria-checked') === 'false'`);
}

/** In order: each goes on from where the last left off. */
export const CHECKS: Readonly<Record<string, Check>> = {
  async 'a link outlasts failed fetches'(tab, site) {
    // An offline copy would hide the failures.
    site.fail(/react-.*\.js|service-worker/);
    await tab.goto(`${site.url}#v1.kept`);
    await waitFor(tab, "!document.getElementById('not-loaded').hidden");
    site.fail(/source-.*\.js|service-worker/);
    await click(tab, 'Try again');
    await waitForText(tab, /link could not be opened yet/);
    assert.equal(await tab.evaluate('location.hash'), '#v1.kept');
    site.fail(/service-worker/);
    await click(tab, 'Try again');
    // Only the reader of links can say so.
    await waitForText(tab, /cut short/);
    site.fail(null);
  },

  async 'a stroke slices'(tab, site) {
    await openApp(tab, site.url);
    await tab.evaluate('bitslice.seek(60)');
    const stroke = '[675, 800, 930].map((x) => bitslice.toScreen([x, 465]).map(Math.round))';
    await tab.drag((await tab.evaluate(stroke)) as Point[]);
    await until('three pieces', async () => (await idsOf(tab)).includes('arch.3'));
  },

  async 'clearing a bit ends contacts'(tab) {
    await click(tab, FLOOR_BIT);
    await waitFor(
      tab,
      "/end.*crate.*floor.*filter/.test(document.querySelector('[role=log]').textContent)",
    );
  },

  async 'a reload keeps the work'(tab) {
    await tab.reload();
    await waitFor(tab, "'bitslice' in window");
    await expectCutAndCleared(tab);
  },

  async 'Share gives a link that opens the same scene'(tab) {
    const ids = await idsOf(tab);
    await click(tab, 'Share');
    const link = await waitFor(tab, "document.querySelector('dialog input[readonly]')?.value");
    // The link alone must bring it back, and not the latest save.
    await tab.evaluate('bitslice.open({ version: 1, bodies: [] })');
    await openApp(tab, String(link));
    assert.deepEqual(await idsOf(tab), ids);
    await expectCutAndCleared(tab);
  },

  async 'the app opens with its host down'(tab, site) {
    await waitFor(tab, 'Boolean(navigator.serviceWorker.controller)');
    site.fail(/./);
    await tab.reload();
    await waitFor(tab, "'bitslice' in window");
    await expectCutAndCleared(tab);
  },

  ...Object.fromEntries(
    PINNED_RUNS.map((run): [string, Check] => [
      `${run.name} gives the pinned hash, ${run.hash}`,
      async (tab) =>
        assert.equal(await pinnedHashIn((script) => tab.evaluate(script), run), run.hash),
    ]),
  ),
};
