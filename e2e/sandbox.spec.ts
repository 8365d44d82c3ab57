import { PINNED_RUNS } from '../src/sim/testing/pinned';
import { bodyState, press } from './support/editor';
import { pinnedHashIn } from './support/pinned';
import { mouseDrag } from './support/pointer';
import { expect, test } from './support/test';
import { idsOf, stateOf } from './support/work';

// A newcomer's first minutes, on the scene that the page opens with.

test.use({ playing: true });

test('the first visit is running, and a stroke slices whatever it crosses', async ({ app }) => {
  await expect.poll(async () => (await stateOf(app)).step).toBeGreaterThan(5);
  await expect(app.getByLabel('Scene', { exact: true })).toBeInViewport();
  await expect(app.getByRole('log')).toBeInViewport();
  await mouseDrag(app, [
    [675, 465],
    [930, 465],
  ]);
  await expect
    .poll(() => idsOf(app))
    .toEqual(expect.arrayContaining(['arch.1', 'arch.2', 'arch.3']));
  expect(await idsOf(app)).not.toContain('arch');
});

test('clearing the floor bit drops the crates, and the log says why', async ({ app }) => {
  await app.evaluate(() => window.bitslice.seek(60));
  await expect(app.getByRole('log')).toContainText('ongoing');
  await app.getByRole('checkbox', { name: 'crate mask bit 1: floor' }).click();
  await expect(app.getByRole('log')).toContainText(/end.*crate.*floor.*filter/);
  await press(app, 'Play');
  await expect.poll(async () => (await bodyState(app, 'crate 1')).centre[1]).toBeGreaterThan(700);
});

test('Share copies a link that opens the same pieces and filters in a fresh profile', async ({
  app,
  clipboard,
  freshPage,
}) => {
  await press(app, 'Pause');
  await mouseDrag(app, [
    [675, 465],
    [930, 465],
  ]);
  await app.getByRole('checkbox', { name: 'ghost mask bit 2: crate' }).click();
  await press(app, 'Share');
  await expect(app.getByText('Link copied')).toBeVisible();

  const other = await freshPage(await clipboard.read());
  await other.evaluate(() => window.bitslice.restart());
  expect(await idsOf(other)).toEqual(await idsOf(app));
  expect(await idsOf(other)).toContain('arch.3');
  await expect(other.getByRole('checkbox', { name: 'ghost mask bit 2: crate' })).toBeChecked();
});

test('Pause, Step and Restart control time', async ({ app }) => {
  await press(app, 'Pause');
  const { step, playing } = await stateOf(app);
  expect(playing).toBe(false);
  await press(app, 'Step');
  expect((await stateOf(app)).step).toBe(step + 1);
  await press(app, 'Restart');
  expect(await stateOf(app)).toMatchObject({ step: 0, playing: false });
});

test('the Move tool lifts a body, even one that hits nothing', async ({ app }) => {
  await app.evaluate(async () => {
    await window.bitslice.open({
      version: 1,
      world: { gravity: [0, 0] },
      filters: [{ name: 'ghost', mask: 0 }],
      bodies: [{ id: 'crate', shape: { type: 'box', width: 80, height: 80 }, filter: 'ghost' }],
      view: { minX: -300, minY: -300, maxX: 300, maxY: 300 },
    });
    await window.bitslice.play();
  });
  await press(app, 'Move');
  const arrived = () =>
    expect.poll(async () => (await bodyState(app, 'crate')).centre[1]).toBeLessThan(-140);
  await mouseDrag(
    app,
    [
      [0, 0],
      [0, -150],
    ],
    { beforeRelease: arrived },
  );
});

test('time stands still in a hidden tab, and goes on afterwards', async ({ app }) => {
  const setHidden = (hidden: boolean) =>
    app.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  const { step } = await stateOf(app);
  await app.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await stateOf(app)).toMatchObject({ step, playing: true });
  await setHidden(false);
  await expect.poll(async () => (await stateOf(app)).step).toBeGreaterThan(step);
});

test('a worker that dies is replaced, with nothing lost', async ({ app }) => {
  await app.evaluate(() => window.bitslice.seek(40));
  await mouseDrag(app, [
    [675, 465],
    [930, 465],
  ]);
  await app.evaluate(() => window.bitslice.step(20));
  const before = await stateOf(app);
  await app.workers()[0]!.evaluate(() => reportError(new Error('Out of memory.')));
  await expect(app.getByRole('alert')).toContainText(/The simulation stopped.*Out of memory/);
  expect(await stateOf(app)).toEqual(before);
});

for (const run of PINNED_RUNS) {
  test(`Chromium gives the pinned hash on ${run.name}`, async ({ app }) => {
    expect(await pinnedHashIn((script) => app.evaluate(script), run)).toBe(run.hash);
  });
}
