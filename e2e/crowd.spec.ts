import type { Page } from '@playwright/test';
import { pileScene } from '../src/sim/testing/pile';
import { expect, test } from './support/test';
import { button, stateOf } from './support/work';

async function openCrowd(page: Page): Promise<void> {
  const scene = pileScene(1100, 'box2d', { sleep: true, substeps: 1, gravity: [0, 0] });
  Object.assign(scene.bodies[0]!, { surfaceSpeed: 200 });
  Object.assign(scene.bodies[500]!, { velocity: [400, 300] });
  const kept = page.waitForResponse(/\/solids-/);
  await page.evaluate(`bitslice.open(${JSON.stringify(scene)})`);
  await kept;
}

/** How many pixels change when the whole picture is drawn afresh, as it is for a new theme. */
function stalePixels(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const canvas = document.querySelector<HTMLCanvasElement>('main canvas')!;
    const picture = async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data;
    };
    const kept = await picture();
    const { dataset } = document.documentElement;
    dataset.theme = `${dataset.theme}`;
    // An edge that a clip crosses may be shaded a little differently.
    return (await picture()).filter((value, at) => Math.abs(value - kept[at]!) > 40).length;
  });
}

test('a crowd’s picture keeps no stale pixel, whatever changes', async ({ app }) => {
  await openCrowd(app);
  for (const change of [
    'step(1)',
    'step(12)',
    'slice([300, -700], [700, -10])',
    'removeBody("b3")',
    'updateBody("b4", { color: "#ff0000" })',
    'updateBody("wall1", { angle: 0.1 })',
    'setFilter("default", { color: "#00aa00" })',
    'step(5)',
    'seek(4)',
  ]) {
    await app.evaluate(`bitslice.${change}`);
    expect(await stalePixels(app), change).toBe(0);
  }
  await button(app, 'Zoom in').click();
  expect(await stalePixels(app), 'zoom').toBe(0);
});

test('a crowd is selected and dragged as one edit', async ({ app }) => {
  await openCrowd(app);
  await button(app, 'Move').click();
  await app.keyboard.press('ControlOrMeta+a');
  const before = (await stateOf(app)).bodies.map(({ position }) => position[0]);
  const screen = (x: number) => app.evaluate((at) => window.bitslice.toScreen([at, 100]), x);
  await app.mouse.move(...(await screen(300)));
  await app.mouse.down();
  await app.mouse.move(...(await screen(400)), { steps: 3 });
  await app.mouse.up();
  const shifts = async () => {
    const { bodies } = await stateOf(app);
    return [...new Set(bodies.map(({ position }, at) => Math.round(position[0] - before[at]!)))];
  };
  await expect.poll(shifts).toEqual([100]);
  await button(app, 'Undo').click();
  await expect.poll(async () => (await shifts()).map(Math.abs)).toEqual([0]);
});
