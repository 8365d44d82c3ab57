import { readSource } from '../src/formats/source';
import { expectAccessible } from './support/accessibility';
import { expect, openScene, PHONE, test } from './support/test';
import { crateScene } from './support/work';

test.use(PHONE);

const TITLE = '"><img src=x> & <b>Crate</b>';

test('on a phone, Share offers the player with its tools, a preview, a code and a frame', async ({
  app,
}) => {
  await openScene(app, crateScene(TITLE));
  await app.getByRole('button', { name: 'Share' }).click();
  const dialog = app.getByRole('dialog', { name: 'Send a link' });
  const field = dialog.getByRole('textbox', { name: 'Link' });
  await dialog.getByRole('tab', { name: 'Embed' }).click();
  await expect(dialog.getByRole('radio', { name: 'The player' })).toBeChecked();
  await dialog.getByText('Tools', { exact: true }).click();
  await dialog.getByRole('checkbox', { name: 'Knife' }).click();
  await expect(dialog.getByText('Move, Knife')).toBeVisible();
  await expect(field).toHaveValue(/\/\?view=player#v1\./);
  const link = await field.inputValue();
  expect(readSource(link).recording.start.player).toEqual({ tools: ['move', 'knife'] });

  const pasted = await dialog
    .getByRole('textbox', { name: 'HTML to embed' })
    .evaluate(({ value }: HTMLTextAreaElement) => {
      const { body } = new DOMParser().parseFromString(
        value.replace(/ style="[^"]*"/, ''),
        'text/html',
      );
      return [...body.querySelectorAll('*')].map((one) => [
        one.localName,
        one.getAttribute('title'),
        one.getAttribute('src'),
      ]);
    });
  expect(pasted).toEqual([['iframe', TITLE, link]]);
  await expect(dialog.getByRole('button', { name: 'Copy link' })).toBeInViewport();
  expect(await dialog.evaluate((own) => own.scrollWidth - own.clientWidth)).toBe(0);
  await expectAccessible(app, 'dialog');

  await dialog.getByRole('tab', { name: 'QR code' }).click();
  await dialog.getByRole('button', { name: 'Enlarge' }).click();
  const code = app.getByRole('dialog', { name: 'Scan to open' }).getByRole('img');
  await expect(code).toBeInViewport({ ratio: 1 });
  expect((await code.boundingBox())!.width).toBeGreaterThan(0.8 * PHONE.viewport.width);
  await app.keyboard.press('Escape');

  await dialog.getByRole('tab', { name: 'Preview' }).click();
  await dialog.locator('iframe').scrollIntoViewIfNeeded();
  const preview = dialog.locator('iframe').contentFrame();
  await expect(preview.getByText(TITLE).first()).toBeVisible();
  await expect(preview.getByText('Open in the editor')).toBeAttached();
});
