import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, openScene, test } from './support/test';

const fixture = (name: string) =>
  readFileSync(new URL(`../src/formats/svg/fixtures/${name}`, import.meta.url), 'utf8');

/** For each colour, the px² that the browser paints in it and that the scene's bodies cover. */
function paintedAndBuilt(page: Page, svg: string) {
  return page.evaluate(async (text) => {
    const ZOOM = 3;
    const image = new Image();
    // With hard edges, each pixel has one shape's colour or none.
    const crisp = text.replace('<svg ', '<svg shape-rendering="crispEdges" ');
    image.src = `data:image/svg+xml,${encodeURIComponent(crisp)}`;
    await image.decode();
    const [width, height] = [image.width * ZOOM, image.height * ZOOM];
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.drawImage(image, 0, 0, width, height);
    const painted = new Map<number, number>();
    const { data } = context.getImageData(0, 0, width, height);
    for (let at = 0; at < data.length; at += 4) {
      const color = (data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!;
      if (data[at + 3]! > 0)
        painted.set(color, (painted.get(color) ?? 0) + data[at + 3]! / 255 / ZOOM ** 2);
    }

    await window.bitslice.importSvg(text);
    const [scene, state] = [await window.bitslice.scene(), await window.bitslice.state()];
    return [...painted]
      .filter(([, area]) => area > 50)
      .map(([color, area]) => {
        const hex = `#${color.toString(16).padStart(6, '0')}`;
        const bodies = state.bodies.filter((_, index) => scene.bodies[index]!.color === hex);
        return { hex, painted: area, built: bodies.reduce((sum, body) => sum + body.area, 0) };
      });
  }, svg);
}

test.beforeEach(({ app }) => openScene(app, { version: 1, bodies: [] }));

for (const [name, colors] of [
  ['curves.svg', 8],
  ['structure.svg', 11],
  ['strokes.svg', 12],
  ['masks.svg', 8],
] as const) {
  test(`each colour of ${name} gets the area that the browser paints, to 1%`, async ({ app }) => {
    const areas = await paintedAndBuilt(app, fixture(name));
    expect(areas).toHaveLength(colors);
    expect(areas.filter(({ painted, built }) => Math.abs(built / painted - 1) > 0.01)).toEqual([]);
  });
}

test('a pasted icon arrives large, with a report, and nothing in it runs or loads', async ({
  app,
}) => {
  const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" onload="console.error('ran')">
    <style>@import url(https://example.invalid/a.css);</style><script>console.error('ran')</script>
    <rect width="24" height="12" fill="tomato"/><text>hello</text>
    <image href="https://example.invalid/a.png"/></svg>`;
  await app.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, icon);

  await expect(app.getByText('Added 1 body. Skipped 1 piece of text and 1 image.')).toBeVisible();
  const { bodies } = await app.evaluate(() => window.bitslice.state());
  expect(bodies.map(({ area }) => area)).toEqual([240 * 120]);
});
