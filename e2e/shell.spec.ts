import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, openApp, openScene, PHONE, test } from './support/test';
import { button, stateOf } from './support/work';

const SCENE = {
  version: 1,
  title: 'One <b>crate</b>',
  notes: 'Try cutting it.',
  world: { gravity: [0, 0] },
  bodies: [{ id: 'crate', shape: { type: 'box', width: 100, height: 100 } }],
};

const tab = (page: Page, name: string) => page.getByRole('tab', { name });
const canvas = (page: Page) => page.getByRole('application', { name: 'Scene' });
const canvasBox = async (page: Page) => (await canvas(page).boundingBox())!;

test.beforeEach(({ app }) => openScene(app, SCENE));

test('canvas, bits, log, tools and notes are all in view, at every desktop size', async ({
  app,
}) => {
  await expect(app).toHaveTitle('One <b>crate</b> · Bitslice');
  for (const [width, height] of [
    [1024, 768],
    [2560, 1440],
    [1280, 720],
  ] as const) {
    await app.setViewportSize({ width, height });
    for (const part of [
      canvas(app),
      app.getByRole('checkbox', { name: 'default mask bit 0' }).first(),
      app.getByRole('log'),
      button(app, 'Ruler'),
      button(app, 'Share'),
      app.getByText('Try cutting it.'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
  const { width, height } = await canvasBox(app);
  expect(width * height, 'the canvas has half of the window').toBeGreaterThanOrEqual(
    (1280 * 720) / 2,
  );
  expect((await app.getByRole('log').boundingBox())!.height, 'three rows').toBeGreaterThanOrEqual(
    72,
  );
  await expectAccessible(app);

  await button(app, 'Hide the description').click();
  await expect(app.getByText('Try cutting it.')).toBeHidden();
  await openScene(app, SCENE);
  await expect(app.getByText('Try cutting it.')).toBeVisible();
  await button(app, 'Edit the description').click();
  await expect(app.getByRole('textbox', { name: 'Notes' })).toBeFocused();
});

test('panels resize and fold, and the theme follows the system until switched', async ({ app }) => {
  const { width, height } = await canvasBox(app);
  await app.getByRole('separator', { name: 'Resize the side panel' }).press('ArrowLeft');
  await app.getByRole('separator', { name: 'Resize the bottom panel' }).hover();
  await app.mouse.down();
  await app.mouse.move(400, 719);
  await app.mouse.up();
  await expect(app.getByRole('log')).toBeHidden();
  expect((await canvasBox(app)).width).toBe(width - 24);
  await tab(app, 'Contacts').click();
  await expect.poll(async () => (await canvasBox(app)).height).toBe(height);
  await button(app, 'Hide the side panel').press('Enter');
  await expect(tab(app, 'Bits')).toBeHidden();
  await app.keyboard.press('Enter');
  await expect(tab(app, 'Bits')).toBeVisible();

  await app.emulateMedia({ colorScheme: 'dark' });
  await button(app, 'Light theme').click();
  await openApp(app);
  await expect(app.locator('html')).toHaveCSS('color-scheme', 'light');
});

test('keys act on the scene, but not from a field, a button or a dialog', async ({ app }) => {
  await app.keyboard.press('b');
  await expect(button(app, 'Box')).toHaveAttribute('aria-pressed', 'true');
  await app.keyboard.press('.');
  await expect.poll(() => stateOf(app)).toMatchObject({ step: 1 });
  await app.keyboard.press('Space');
  await expect.poll(() => stateOf(app)).toMatchObject({ playing: true });
  await app.keyboard.press('Shift+R');
  await expect(button(app, 'Undo')).toBeEnabled();
  await app.evaluate(() => window.bitslice.restart());
  await app.keyboard.press('Control+a');
  await app.keyboard.press('Delete');
  await expect.poll(() => stateOf(app)).toMatchObject({ bodies: [] });
  await app.keyboard.press('Control+z');
  await expect.poll(() => stateOf(app)).toMatchObject({ bodies: [{ id: 'crate' }] });

  const before = await stateOf(app);
  await app.keyboard.press('Control+a');
  await tab(app, 'Body').press('Space');
  await app.getByRole('textbox', { name: 'Label' }).pressSequentially('k. ?');
  await app.keyboard.press('Backspace');
  await app.keyboard.press('Escape');
  await button(app, 'Shortcuts').press('?');
  await expect(app.getByRole('dialog', { name: 'Shortcuts' })).toBeVisible();
  await app.keyboard.press('Delete');
  await expectAccessible(app, 'dialog');
  await app.keyboard.press('Escape');
  await expect(button(app, 'Shortcuts')).toBeFocused();
  await expect(button(app, 'Box')).toHaveAttribute('aria-pressed', 'true');
  expect(await stateOf(app)).toEqual(before);
});

test('Tab goes round the whole page, and the focus always shows', async ({ app }) => {
  await app.emulateMedia({ reducedMotion: 'reduce' });
  await expect(app.getByRole('log')).toBeVisible();
  await button(app, 'Examples').focus();
  const reached = [];
  for (;;) {
    await app.keyboard.press('Tab');
    const stop = await app.evaluate(() => {
      const focused = document.activeElement!;
      const outlined = [focused, focused.parentElement!].some(
        (element) => getComputedStyle(element).outlineStyle !== 'none',
      );
      const name = focused.getAttribute('aria-label') ?? focused.textContent;
      return focused === document.body || name === 'Examples' ? null : { name, outlined };
    });
    if (!stop) break;
    reached.push(stop.name);
    expect(stop.outlined, `the focus on ${stop.name}`).toBe(true);
  }
  expect(reached).toEqual(expect.arrayContaining(['Share', 'Scene', 'Bits', 'Contacts']));
  expect(await app.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('a panel that cannot load leaves the page and the scene working', async ({
  app,
  problems,
}) => {
  await app.route('**/Inspector-*.js', (route) => route.abort());
  await tab(app, 'Body').click();
  await expect(app.getByText('The Body panel could not be shown')).toBeVisible();
  expect(problems.splice(0).join()).toContain('Inspector');
  await tab(app, 'Bits').click();
  await expect(app.getByRole('checkbox', { name: 'default mask bit 0' }).first()).toBeVisible();
  await button(app, 'Step').click();
  await expect.poll(() => stateOf(app)).toMatchObject({ step: 1, bodies: [{ id: 'crate' }] });
});

test('a simulation that cannot keep up says so, and offers faster settings', async ({ app }) => {
  // Matter sweeps along x, so it compares every pair in a column, in every substep.
  const bodies = Array.from({ length: 2000 }, (_, index) => ({
    id: `box ${index}`,
    shape: { type: 'box', width: 10, height: 10 },
    position: [0, 20 * index],
  }));
  await openScene(app, { version: 1, world: { gravity: [0, 0], substeps: 16 }, bodies });
  await button(app, 'Play').click();
  await expect(app.getByText('cannot keep up')).toBeVisible();
  await expect(app.getByText('1 substep in place of 16')).toBeVisible();
  await button(app, 'Speed up').click();
  await expect
    .poll(() => app.evaluate(async () => (await window.bitslice.scene()).world))
    .toMatchObject({ engine: 'box2d', sleep: true, substeps: 1 });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first scene fills the upright canvas', async ({ app }) => {
    await app.evaluate(() => window.bitslice.undo());
    const [left, top, right, bottom] = await app.evaluate(async () => {
      const { minX, minY, maxX, maxY } = (await window.bitslice.scene()).view!;
      return [...window.bitslice.toScreen([minX, minY]), ...window.bitslice.toScreen([maxX, maxY])];
    });
    const { width, height } = await canvasBox(app);
    expect(((right! - left!) * (bottom! - top!)) / (width * height)).toBeGreaterThan(0.6);
  });

  test('the canvas has most of the screen, and every tool and panel is a tap or two away', async ({
    app,
  }) => {
    expect((await canvasBox(app)).height).toBeGreaterThan(0.65 * PHONE.viewport.height);
    await button(app, 'Joints').tap();
    await expectAccessible(app);
    await app.getByRole('menuitemradio', { name: 'Spring' }).tap();
    await expect(canvas(app)).toHaveAccessibleDescription(/from a body to another/);

    for (const name of ['Bits', 'Matrix', 'Body', 'Rules', 'Code', 'Contacts', 'Plots']) {
      await tab(app, name).tap();
      const panel = app.getByRole('tabpanel', { name });
      await expect(panel).not.toBeEmpty();
      await expect(panel).toBeInViewport({ ratio: 0.99 });
      expect(await panel.evaluate((box) => box.scrollWidth - box.clientWidth), name).toBe(0);
      await expectNoSidewaysScroll(app);
    }

    await app.setViewportSize({ width: 844, height: 390 });
    await expect(app.getByRole('tabpanel')).toBeInViewport({ ratio: 0.99 });
    expect((await canvasBox(app)).height).toBeGreaterThan(200);
    await button(app, 'Hide the panel').tap();
    await expect.poll(async () => (await canvasBox(app)).width).toBe(844);
  });
});
