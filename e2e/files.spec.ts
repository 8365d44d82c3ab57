import { readFile, writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { readSource } from '../src/formats/source';
import { frozenText } from '../src/formats/testing/frozen';
import { press } from './support/editor';
import { expect, openScene, test } from './support/test';
import {
  chooseFromFileMenu,
  crateScene,
  cutCrate,
  expectTitle,
  idsOf,
  savedFromFileMenu,
} from './support/work';

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const data = new DataTransfer();
      data.items.add(new File([file.text], file.name));
      return data;
    },
    { name, text },
  );
  await page
    .getByLabel('Scene', { exact: true })
    .dispatchEvent('drop', { dataTransfer, clientX: 400, clientY: 300 });
}

async function downloadBy(page: Page, act: () => Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent('download'), act()]);
  const { start } = readSource(await readFile(await file.path())).recording;
  return { name: file.suggestedFilename(), start, ids: start.bodies.map(({ id }) => id) };
}

test('the File menu opens a file, and saves it tidy and as a picture', async ({ app }) => {
  const picking = app.waitForEvent('filechooser');
  await chooseFromFileMenu(app, 'Open');
  const buffer = Buffer.from(`\ufeff${frozenText('typed.json')}`, 'utf16le');
  await (await picking).setFiles({ name: 'typed.json', mimeType: 'application/json', buffer });
  await expectTitle(app, 'Every field · 箱');

  expect(String(await savedFromFileMenu(app, 'Save as .json'))).toBe(frozenText('saved.json'));
  expect((await savedFromFileMenu(app, 'Save as PNG')).toString('latin1', 1, 4)).toBe('PNG');
  await chooseFromFileMenu(app, 'New');
  await app.getByRole('button', { name: 'Sandbox' }).click();
  await expect.poll(() => idsOf(app)).toEqual([]);
});

test('the file chooser takes files from disk, names their faults, and takes one twice', async ({
  app,
}, testInfo) => {
  async function pick(item: string, name: string, text: string): Promise<void> {
    const path = testInfo.outputPath(name);
    await writeFile(path, text);
    const picking = app.waitForEvent('filechooser');
    await chooseFromFileMenu(app, item);
    await (await picking).setFiles(path);
  }
  const alert = app.getByRole('alert');
  const scene = JSON.stringify(crateScene('Picked'));
  await pick('Open', 'a.json', scene.slice(0, 70));
  await expect(alert).toHaveText(/^a\.json: .*cut short/);
  await pick('Open', 'a.json', scene);
  await expectTitle(app, 'Picked');

  const drawing = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>';
  await pick('Import SVG', 'b.svg', '<!doctype html><title>404 Not Found</title>');
  await expect(alert).toHaveText(/^b\.svg: This is an HTML web page.*404 Not Found/);
  await pick('Import SVG', 'b.svg', drawing.slice(0, 50));
  await expect(alert).toHaveText(/^b\.svg: .*cut short/);
  await pick('Import SVG', 'b.svg', drawing);
  await expect.poll(() => idsOf(app)).toHaveLength(3);

  await pick('Open', 'c.txt', frozenText('replay-link.txt'));
  await expect(app.getByText('This is a replay')).toBeVisible();
});

test('each saved file says what it holds, and Share’s holds what its link does', async ({
  app,
}) => {
  const notes = Array.from({ length: 400 }, (_, at) => Math.sqrt(at)).join();
  await openScene(app, { ...crateScene('Cut'), notes });
  await cutCrate(app);
  const start = await downloadBy(app, () => chooseFromFileMenu(app, 'Save as .json'));
  expect(start).toMatchObject({ name: 'cut.json', ids: ['floor', 'crate'] });
  await expect(app.getByText('Cuts and drags are not in that file')).toBeVisible();
  const moment = await downloadBy(app, () => press(app, 'Save this moment'));
  expect(moment).toMatchObject({ name: 'cut-moment.json', ids: await idsOf(app) });

  await press(app, 'Share');
  const field = app.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(/#v1/);
  await app.evaluate(() => window.bitslice.step(10));
  const shared = await downloadBy(app, () => press(app, 'Save as a file'));
  expect(shared.name).toBe('cut-moment.json');
  expect(shared.start).toEqual(readSource(await field.inputValue()).recording.start);
});

test('where the clipboard is refused, a link and code are selected instead', async ({
  app,
  context,
}) => {
  // Whatever is not granted is then denied.
  await context.grantPermissions([]);
  const selected = () => app.evaluate(() => String(getSelection()));
  await press(app, 'Share');
  await expect(app.getByText('Copy the selected link yourself')).toBeVisible();
  await expect.poll(selected).toBe(await app.getByRole('textbox', { name: 'Link' }).inputValue());
  await press(app, 'Close');

  await app.getByRole('tab', { name: 'Code' }).click();
  await press(app, 'Copy');
  await expect(app.getByText('The code is selected')).toBeVisible();
  expect(await selected()).toContain('collisionFilter');
});

test('scenes and drawings can be dropped or pasted, and a bad one changes nothing', async ({
  app,
  clipboard,
}) => {
  await drop(app, 'a.json', JSON.stringify(crateScene('Dropped')));
  await expectTitle(app, 'Dropped');
  await drop(app, 'b.json', JSON.stringify(crateScene('Bad')).replace('static', 'statik'));
  await expect(app.getByRole('alert')).toHaveText(
    'b.json: bodies[0] "floor": unknown field "statik"; did you mean "static"?',
  );
  await expectTitle(app, 'Dropped');
  await drop(
    app,
    'c.svg',
    '<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>',
  );
  await expect.poll(() => idsOf(app)).toHaveLength(3);

  for (const [text, title] of [
    [JSON.stringify(crateScene('Pasted')), 'Pasted'],
    [frozenText('start-link.txt'), 'Every field · 箱'],
  ] as const) {
    await clipboard.write(text);
    await app.keyboard.press('ControlOrMeta+V');
    await expectTitle(app, title);
  }
  await expect(app.getByRole('alert')).toHaveCount(0);
});

test('dropped code goes to the Code panel, if it holds filters', async ({ app }) => {
  await drop(app, 'hello.js', 'console.log("hello");');
  await expect(app.getByRole('alert')).toHaveText(
    'hello.js: No collision filters were found in it.',
  );
  const code = 'const hero = { collisionFilter: { category: 0x0002, mask: 0x0001 } };';
  const field = app.getByRole('tabpanel', { name: 'Code' }).getByRole('textbox');
  await drop(app, 'game.js', code);
  await expect(field).toHaveValue(code);
  const page = `<!doctype html><script>${code}</script>`;
  await drop(app, 'game.html', page);
  await expect(field).toHaveValue(page);
});

test('the site serves the JSON Schema, and its policy stops inline script', async ({
  app,
  problems,
}) => {
  const response = await app.request.get('./scene.schema.json');
  expect(await response.json()).toMatchObject({ required: ['version', 'bodies'] });

  const ran = await app.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = 1' }),
    );
    return 'ran' in window;
  });
  expect(ran).toBe(false);
  await expect.poll(() => problems).toEqual([expect.stringContaining('Content Security Policy')]);
  problems.splice(0);
});
