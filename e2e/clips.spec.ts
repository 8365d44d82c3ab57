import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { gifFrames, videoFrames } from './support/clip-frames';
import { expect, openScene, test } from './support/test';
import { stateOf } from './support/work';

/** px/s. A step's travel is several times what the test allows a frame to be off by. */
const SPEED = 600;

const GLIDER = {
  version: 1,
  title: 'Glider',
  world: { engine: 'box2d', gravity: [0, 0] },
  view: { minX: -100, minY: -150, maxX: 700, maxY: 150 },
  bodies: [
    {
      id: 'ball',
      shape: { type: 'circle', radius: 30 },
      position: [0, 0],
      velocity: [SPEED, 0],
      color: '#ff0000',
    },
  ],
  plots: [{ bodies: ['ball'], quantities: ['x'] }],
};

async function saved(page: Page, button: string): Promise<{ name: string; bytes: Buffer }> {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  const file = await saving;
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

test('a span saves as a video and a GIF that show each step on time, and a plot as a picture', async ({
  app,
}) => {
  await openScene(app, GLIDER, 60);
  await app.evaluate(() => window.bitslice.seek(45));
  const before = await stateOf(app);
  const box = (await app.locator('canvas[aria-label=Scene]').boundingBox())!;
  const [start, end] = await app.evaluate(
    (far) => [0, far].map((x) => window.bitslice.toScreen([x, 0])[0]),
    SPEED,
  );
  const ballAt = (seconds: number) => (start! + (end! - start!) * seconds - box.x) / box.width;

  await app.getByRole('button', { name: 'File' }).click();
  await app.getByRole('menuitem', { name: 'Save as video or GIF' }).click();
  const type = async (name: string, text: string) => {
    await app.getByRole('textbox', { name, exact: true }).fill(text);
    await app.keyboard.press('Enter');
  };
  await type('To', '121');
  await expect(app.getByRole('alert')).toContainText('at most 120 s');
  await type('To', '120');
  await app.getByRole('combobox', { name: 'Size' }).selectOption('small');
  await app.getByRole('button', { name: 'Save video' }).click();
  await expect(app.getByText(/Frame \d+ of 7200/)).toBeVisible();
  await app.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => app.workers().length).toBe(1);

  await type('From', '0.25');
  await type('To', '0.55');
  const video = await saved(app, 'Save video');
  expect(video.name).toMatch(/^glider\.(mp4|webm)$/);
  await app.getByRole('radio', { name: 'GIF' }).click();
  const gif = await saved(app, 'Save GIF');
  await expect(app.getByText('Saved glider.gif')).toBeVisible();
  await expectAccessible(app, 'dialog');

  for (const [frames, rate] of [
    [await videoFrames(app, video.bytes), 60],
    [await gifFrames(app, gif.bytes), 20],
  ] as const) {
    expect(frames).toHaveLength(Math.round(0.3 * rate));
    frames.forEach(({ time, redAt }, at) => {
      expect(Math.abs(time - at / rate)).toBeLessThan(0.001);
      expect(Math.abs(redAt - ballAt(0.25 + at / rate))).toBeLessThan(0.003);
    });
  }
  expect(await stateOf(app)).toEqual(before);

  await app.keyboard.press('Escape');
  await app.getByRole('tab', { name: 'Plots' }).click();
  await app.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    prototype.fillText = new Proxy(Reflect.get(prototype, 'fillText'), {
      apply(fillText, context: CanvasRenderingContext2D, args) {
        if (!context.canvas.isConnected) document.body.dataset.drawn += `|${args[0]}|`;
        Reflect.apply(fillText, context, args);
      },
    });
  });
  const picture = await saved(app, 'Save this plot as a picture');
  expect(picture.name).toBe('glider-position-across-ball.png');
  expect(picture.bytes.readUInt32BE(16)).toBe(1536);
  const drawn = await app.evaluate(() => document.body.dataset.drawn);
  for (const text of ['Position across · ball', 'Glider', 'Time (s)', '1 s', 'Position across'])
    expect(drawn).toContain(`|${text}|`);
});
