import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { doubleClick } from './support/double-click';
import { bodyState, openStage, press } from './support/editor';
import { GAME } from './support/filters';
import { clickAt, fingersDrag, mouseDrag, tapAt, toScreen, touchDrag } from './support/pointer';
import { expect, openScene, PHONE, test } from './support/test';
import { button, chooseFromFileMenu, crateScene, idsOf, sceneOf, stateOf } from './support/work';

const CRATE = { id: 'crate', shape: { type: 'box', width: 80, height: 80 }, position: [400, 200] };
const CORNERS = [
  [100, 100],
  [300, 100],
  [300, 300],
] as const;

const canvas = (page: Page) => page.getByRole('application', { name: 'Scene' });
const card = (page: Page) => page.getByRole('region', { name: 'Why?' });
const tab = (page: Page, name: string) => page.getByRole('tab', { name });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const example = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name: new RegExp(`^${name}`) });

async function cornerCounts(page: Page): Promise<number[]> {
  const { bodies } = await sceneOf(page);
  return bodies.flatMap(({ shape }) => ('outline' in shape ? shape.outline.length : []));
}

async function expectDeleteActsOnce(page: Page, pointer: 'mouse' | 'finger'): Promise<void> {
  // Enough to fill the dialog, which then stays where it is.
  const titles = 'ABCDEFGHIJK'.split('');
  for (const title of titles.toReversed()) await openScene(page, crateScene(title));
  await chooseFromFileMenu(page, 'My scenes');
  const names = page.getByRole('dialog').getByRole('listitem').locator('strong');
  await expect(names).toHaveText(titles);
  await doubleClick(button(page, 'Delete B'), button(page, 'Delete C'), pointer);
  await press(page, 'Undo delete');
  await expect(names).toHaveText(titles);
}

test('the knife cuts while page text is selected', async ({ app }) => {
  await openStage(app, { bodies: [CRATE] });
  await app.evaluate(() => getSelection()!.selectAllChildren(document.body));
  await mouseDrag(app, [
    [300, 200],
    [500, 200],
  ]);
  expect(await idsOf(app)).toEqual(['crate.1', 'crate.2']);
});

test('Ctrl+Z in a field takes back what was entered, and notes count as they are typed', async ({
  app,
}) => {
  await openStage(app, { bodies: [{ ...CRATE, friction: 0.25 }] });
  await tab(app, 'Body').click();
  await field(app, 'Notes').pressSequentially('Cut it');
  expect((await sceneOf(app)).notes).toBe('Cut it');

  await press(app, 'Move');
  await clickAt(app, [400, 200]);
  const friction = field(app, 'Friction');
  await friction.click();
  await app.keyboard.press('Control+a');
  await app.keyboard.type('0.75\n');
  expect((await sceneOf(app)).bodies[0].friction).toBe(0.75);
  // What is only typed is the field's own to take back.
  await app.keyboard.press('Home');
  await app.keyboard.type('1');
  await app.keyboard.press('Control+z');
  await expect(friction).toHaveValue('0.75');
  await app.keyboard.press('Control+z');
  expect((await sceneOf(app)).bodies[0].friction).toBe(0.25);
  await expect(friction).toHaveValue('0.25');

  await press(app, 'Undo');
  expect(await sceneOf(app)).toMatchObject({ notes: '', bodies: [{ friction: 0.25 }] });
});

test('the page asks before a reload would drop what is being typed', async ({ app }) => {
  await openStage(app);
  await tab(app, 'Body').click();
  const asks = () =>
    app.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await field(app, 'Title').pressSequentially('Tower');
  expect(await asks()).toBe(true);
  await app.keyboard.press('Escape');
  await expect.poll(asks).toBe(false);
});

test('a double click deletes one scene, and opens an example without touching it', async ({
  app,
}) => {
  await expectDeleteActsOnce(app, 'mouse');
  await app.keyboard.press('Escape');

  await press(app, 'Examples');
  await canvas(app).evaluate((scene) =>
    scene.addEventListener('pointerdown', () => scene.toggleAttribute('data-pressed', true)),
  );
  await doubleClick(example(app, 'Find the bug'), canvas(app));
  await expect(button(app, 'Why?')).toHaveAttribute('aria-pressed', 'true');
  await expect(canvas(app)).not.toHaveAttribute('data-pressed');
});

test('a double click fixes, unpins and flips once', async ({ app }) => {
  // Tall enough that the panel does not scroll as it shrinks.
  await app.setViewportSize({ width: 1280, height: 1100 });
  const expectations = ['hero', 'enemy', 'boss'].map((a) => ({ a, b: 'default', collide: true }));
  await openScene(app, { ...GAME, expectations });
  await app.evaluate(() => window.bitslice.setFilter('shot', { mask: ['enemy', 'hero'] }));
  await tab(app, 'Matrix').click();
  const findings = async () => (await app.evaluate(() => window.bitslice.lint())).length;
  const pins = async () => (await sceneOf(app)).expectations.length;

  const fix = (text: string) =>
    app.getByRole('listitem').filter({ hasText: text }).getByRole('button', { name: 'Fix' });
  await doubleClick(fix('hero hits enemy'), fix('shot hits hero'));
  expect(await findings()).toBe(1);

  const unpin = (name: string) => button(app, `Unpin ${name} and default`);
  await doubleClick(unpin('hero'), unpin('enemy'));
  expect(await pins()).toBe(2);

  await press(app, 'Why?');
  await clickAt(app, [100, 520]);
  await clickAt(app, [700, 520]);
  const flipped = card(app).filter({ hasText: 'They pass through' });
  await doubleClick(button(app, 'Make them pass through'), flipped);
  expect(await pins()).toBe(2);
  await expect(flipped).toBeVisible();
});

test('quick clicks on Duplicate, Undo, Redo and zoom each count, and Space then plays', async ({
  app,
}) => {
  await openStage(app, { bodies: [CRATE], world: { gravity: [0, 0] } });
  const span = async () => (await toScreen(app, [100, 0]))[0] - (await toScreen(app, [0, 0]))[0];
  const fitted = await span();
  await button(app, 'Zoom out').click({ clickCount: 3 });
  const shrunk = await span();
  await press(app, 'Zoom in');
  expect(fitted / shrunk).toBeCloseTo(((await span()) / shrunk) ** 3, 3);

  await press(app, 'Move');
  await clickAt(app, [400, 200]);
  for (const [name, clickCount, bodies] of [
    ['Duplicate selection', 3, 4],
    ['Undo', 3, 1],
    ['Redo', 2, 3],
    ['Restart', 1, 3],
  ] as const) {
    await button(app, name).click({ clickCount });
    expect(await idsOf(app), name).toHaveLength(bodies);
    await app.keyboard.press('Space');
    await expect(button(app, 'Pause')).toBeVisible();
    await app.keyboard.press('Space');
    await expect(button(app, 'Play')).toBeVisible();
    expect(await idsOf(app), name).toHaveLength(bodies);
  }

  // A button that was clicked has its Space back once the keyboard has reached it.
  await press(app, 'Step');
  const { step } = await stateOf(app);
  for (const key of ['Tab', 'Shift+Tab', 'Space']) await app.keyboard.press(key);
  expect((await stateOf(app)).step).toBe(step + 1);
  await expect(button(app, 'Play')).toBeVisible();
});

test('a held key does not answer the question that it raised', async ({ app }) => {
  await openScene(app, GAME);
  await app.evaluate(() => window.bitslice.setFilter('boss', { mask: 'all' }));
  const { filters } = await sceneOf(app);
  await tab(app, 'Matrix').click();
  for (const key of ['Enter', 'Space']) {
    await app.getByRole('gridcell', { name: 'enemy and itself' }).focus();
    await app.keyboard.down(key);
    await expect(button(app, 'Change 2 pairs')).toBeFocused();
    await app.keyboard.down(key);
    await app.keyboard.up(key);
    expect((await sceneOf(app)).filters).toEqual(filters);
    await app.getByRole('alertdialog').press('Escape');
  }
});

test('in Draw, Backspace and Undo take back corners, and only then shapes', async ({ app }) => {
  await openStage(app);
  await press(app, 'Draw');
  for (const [x, y] of CORNERS) await clickAt(app, [x + 400, y]);
  await app.keyboard.press('Enter');
  expect(await cornerCounts(app)).toEqual([3]);

  for (const corner of CORNERS) await clickAt(app, corner);
  for (const x of [250, 200, 150, 100]) await clickAt(app, [x, 350]);
  await app.keyboard.press('Backspace');
  await app.keyboard.press('Control+z');
  await press(app, 'Undo');
  await app.keyboard.press('Enter');
  expect(await cornerCounts(app)).toEqual([3, 4]);
  await app.keyboard.press('Control+z');
  expect(await cornerCounts(app)).toEqual([3]);
});

test('a paused bob swings aside at its length', async ({ app }) => {
  await openStage(app, {
    bodies: [{ id: 'bob', shape: { type: 'circle', radius: 20 }, position: [400, 300] }],
    joints: [{ id: 'rod', type: 'rod', a: 'bob', anchorB: [400, 100] }],
  });
  await press(app, 'Move');
  await mouseDrag(app, [
    [400, 300],
    [700, 100],
  ]);
  expect((await bodyState(app, 'bob')).position.map(Math.round)).toEqual([600, 100]);
  expect((await sceneOf(app)).joints).toMatchObject([{ length: 200 }]);
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  const boxOf = async (target: Locator) => (await target.boundingBox())!;

  test('a double tap deletes one scene', ({ app }) => expectDeleteActsOnce(app, 'finger'));

  test('what is in the middle stays in view as a panel opens, after a zoom too', async ({
    app,
  }) => {
    await openStage(app, { bodies: [CRATE] });
    await app.keyboard.press('-');
    await tab(app, 'Bits').tap();
    await expect(app.getByRole('grid', { name: 'Collision bits' })).toBeVisible();
    const [, y] = await toScreen(app, [400, 210]);
    const { y: top, height } = await boxOf(canvas(app));
    expect(Math.abs(y - top - height / 2)).toBeLessThan(height / 4);
  });

  test('a pinch keeps the corners that are drawn', async ({ app }) => {
    await openStage(app);
    await app.keyboard.press('d');
    for (const corner of CORNERS) await tapAt(app, corner);
    await fingersDrag(app, [
      [
        [300, 210],
        [330, 210],
      ],
      [
        [500, 210],
        [470, 210],
      ],
    ]);
    await tapAt(app, CORNERS[0]);
    expect(await cornerCounts(app)).toEqual([3]);
  });

  test('a drag beside a handle moves the neighbour, and a notice covers no control', async ({
    app,
  }) => {
    await openStage(app, { bodies: [CRATE, { ...CRATE, id: 'next', position: [480, 200] }] });
    await button(app, 'Move').tap();
    await tapAt(app, [400, 200]);
    await touchDrag(app, [
      [475, 215],
      [675, 215],
    ]);
    expect((await sceneOf(app)).bodies).toMatchObject([CRATE, { position: [680, 200] }]);

    await app.keyboard.press('d');
    await touchDrag(app, [
      [100, 350],
      [300, 350],
    ]);
    await expect(app.getByRole('alert')).toContainText('encloses too little');
    const notice = await boxOf(app.getByRole('alert'));
    for (const tool of ['Knife', 'Move']) {
      await button(app, tool).tap();
      const options = await boxOf(app.getByRole('group', { name: 'Tool options' }));
      expect((await boxOf(app.getByRole('alert'))).y).toBeGreaterThan(options.y + options.height);
    }
    const view = await boxOf(app.getByRole('group', { name: 'View' }));
    expect(notice.x + notice.width).toBeLessThan(view.x);
  });

  test('an example and Why? leave the scene in view', async ({ app }) => {
    await button(app, 'Examples').tap();
    await example(app, 'Pendulum').tap();
    await expect(app.getByText('The rod is 2')).toBeVisible();
    expect((await boxOf(canvas(app))).height).toBeGreaterThan(350);
    await tab(app, 'Plots').tap();
    await expect(app.getByRole('tabpanel')).toBeVisible();
    expect((await boxOf(canvas(app))).height).toBeGreaterThan(240);
    await button(app, 'Hide the panel').tap();

    await openScene(app, GAME);
    await button(app, 'Why?').tap();
    await tapAt(app, [100, 520]);
    await tapAt(app, [250, 520]);
    await expect(button(app, 'Make them collide')).toBeInViewport({ ratio: 1 });
    const scene = await boxOf(canvas(app));
    expect(scene.height).toBeGreaterThan(290);
    expect((await boxOf(card(app))).y).toBeGreaterThan(scene.y + scene.height);
    await expectAccessible(app);
  });
});
