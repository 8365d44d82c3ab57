import type { Page } from '@playwright/test';
import { openApp } from '../e2e/support/test';
import type { Vec } from '../src/geometry/types';
import { stirredPile } from '../src/sim/testing/pile';
import { slowFrame } from './app';
import { checkStirred, STIRRED, STIRRED_IDS } from './subjects/stirring';

// The built app with as many bodies as a scene may have, all in view.

const SCENE = stirredPile(STIRRED, 20_000);
const MOVES = 20;
/** ms. The panels and the autosave follow an edit within this. */
const AFTERMATH = 1500;

export async function openCrowd(page: Page, url: string, steps: number): Promise<void> {
  await openApp(page, url);
  await page.evaluate(`bitslice.open(${JSON.stringify(SCENE)})`);
  await page.evaluate(`bitslice.step(${steps})`);
  await page.getByRole('log').waitFor();
}

/** The step, and where the stirred bodies are. */
function stirredNow(page: Page): Promise<{ step: number; places: Vec[] }> {
  return page.evaluate(async (ids) => {
    const { step, bodies } = await window.bitslice.state();
    const places = new Map(bodies.map(({ id, position }) => [id, position]));
    return { step, places: ids.map((id) => places.get(id)!) };
  }, STIRRED_IDS);
}

/** As `slowFrame` while playing. It fails unless the pile was tumbling meanwhile. */
export async function stirredFrame(page: Page): Promise<number> {
  const before = await stirredNow(page);
  const time = await slowFrame(page, true);
  const events = await page.evaluate(
    async (since) =>
      (await window.bitslice.events()).flatMap(({ step, phase }) =>
        step > since ? { phase } : [],
      ),
    before.step,
  );
  checkStirred(before.places, (await stirredNow(page)).places, events);
  return time;
}

/** ms for which the page's thread is held at the longest, by the act or by what follows from it. */
async function longestTask(page: Page, act: () => Promise<void>): Promise<number> {
  await page.evaluate(`{
    let last = performance.now();
    window.longest = 0;
    window.beat = setInterval(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    });
  }`);
  await act();
  // It takes its turn after any edit.
  await page.evaluate('bitslice.pause()');
  await page.waitForTimeout(AFTERMATH);
  return page.evaluate('clearInterval(beat), longest');
}

function plinthCentre(page: Page): Promise<number[]> {
  return page.evaluate('bitslice.scene().then(({ bodies }) => bodies[0].position)');
}

/** Selects every body, drags them and lets go. */
export async function dragAll(page: Page): Promise<Record<'moving' | 'around', number>> {
  await page.getByRole('button', { name: 'Move', exact: true }).click();
  await page.locator('main canvas').press('Escape');
  await page.waitForLoadState('networkidle');
  const grip = await plinthCentre(page);
  const selecting = await longestTask(page, () => page.keyboard.press('ControlOrMeta+a'));
  const [x, y] = await page.evaluate<[number, number]>(`bitslice.toScreen([${grip.join()}])`);
  const moving = await longestTask(page, async () => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 2 * MOVES, y - MOVES, { steps: MOVES });
  });
  const dropping = await longestTask(page, () => page.mouse.up());
  if ((await plinthCentre(page)).join() === grip.join())
    throw new Error('The drag has moved nothing.');
  return { moving, around: Math.max(selecting, dropping) };
}
