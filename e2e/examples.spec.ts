import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';
import { savedBy, stateOf } from './support/work';

test('the gallery opens an example, running, with its note in view and its tool in hand', async ({
  app,
}) => {
  await app.getByRole('button', { name: 'Examples' }).click();
  const card = app.getByRole('button', { name: /^Bridge/ });
  const colours = () =>
    card.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  await expect.poll(colours).toBeGreaterThan(20);
  await expectAccessible(app, 'dialog');
  await card.click();
  await expect(app).toHaveTitle(/Bridge/);
  await expect(app.getByText('The deck hangs from six ropes')).toBeVisible();
  expect((await app.evaluate(() => window.bitslice.state())).playing).toBe(true);

  await app.getByRole('button', { name: 'Examples' }).click();
  await app.getByRole('button', { name: /^Pendulum/ }).click();
  await expect(app.getByRole('button', { name: 'Move', exact: true, pressed: true })).toBeVisible();
  await expect(app.getByRole('tab', { name: 'Body', selected: true })).toBeVisible();
});

test('the car drives by the keys that its note names, straight from the gallery', async ({
  app,
}) => {
  await app.getByRole('button', { name: 'Examples' }).click();
  await app.getByRole('button', { name: /^Car on hills/ }).click();
  await expect(app.getByRole('group', { name: 'The scene’s keys' })).toBeVisible();
  await app.keyboard.down('ArrowRight');
  await expect.poll(async () => (await stateOf(app)).counts['count stars']).toBeGreaterThan(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('the key buttons cover none of the platformer’s stars', async ({ app }) => {
    await app.getByRole('button', { name: 'Examples' }).tap();
    await app.getByRole('button', { name: /^Platformer/ }).tap();
    const pad = app.getByRole('group', { name: 'The scene’s keys' });
    await pad.waitFor();
    // On a busy machine, the notice that time has slowed would push the buttons up.
    await app.evaluate(() => window.bitslice.pause());
    const lowestStar = () =>
      app.evaluate(async () => {
        const { bodies } = await window.bitslice.scene();
        const stars = bodies.filter(({ filter }) => filter === 'star');
        return stars
          .map(({ position }) => window.bitslice.toScreen(position!)[1])
          .sort((a, b) => b - a)[0];
      });
    // The buttons move too, until the controls around them have loaded.
    const gap = async () => (await pad.boundingBox())!.y - (await lowestStar())!;
    await expect.poll(gap).toBeGreaterThan(0);
  });

  test("a tap on the shooting gallery's button fires", async ({ app }) => {
    await app.getByRole('button', { name: 'Examples' }).tap();
    await app.getByRole('button', { name: /^Shooting gallery/ }).tap();
    await app.getByRole('button', { name: 'Space', exact: true }).tap();
    const shotsHit = async () => {
      const events = await app.evaluate(() => window.bitslice.events());
      return events.some(
        ({ a, b }) => /shot/.test(a + b) && /booth|duck|star|windmill/.test(a + b),
      );
    };
    await expect.poll(shotsHit).toBe(true);
  });
});

test('a scene goes home as a module, and as a page that runs by itself', async ({
  app,
  context,
}) => {
  await app.getByRole('tab', { name: 'Code' }).click();
  await app.getByRole('radio', { name: /scene/i }).click();
  const downloaded = async (name: string) =>
    String(await savedBy(app, () => app.getByRole('button', { name }).click()));
  expect(await downloaded('Download module')).toBe(
    await app.evaluate(() => window.bitslice.exportMatter()),
  );

  const html = await downloaded('Download page');
  const page = await context.newPage();
  await page.setContent(html);
  await expect(page).toHaveTitle('Playground');
  const picture = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const first = await picture();
  await expect.poll(picture).not.toBe(first);
});
