import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, openScene, PHONE, test } from './support/test';
import { button, sceneOf } from './support/work';

const RANGE = {
  version: 1,
  world: { gravity: [0, 0] },
  filters: [{ name: 'bullet' }, { name: 'enemy' }],
  bodies: [
    {
      id: 'shot',
      filter: 'bullet',
      shape: { type: 'circle', radius: 10 },
      position: [-200, 0],
      velocity: [600, 0],
    },
    { id: 'foe', filter: 'enemy', shape: { type: 'box', width: 100, height: 100 } },
  ],
};

const RULES = [
  { id: 'spend', on: 'start', a: 'bullet', b: 'enemy', do: 'remove' },
  { id: 'break', on: 'start', a: 'enemy', b: 'bullet', minSpeed: 200, do: 'shatter' },
  { id: 'hits', on: 'start', a: 'bullet', do: 'count', label: '<b>Hits</b>', count: 4 },
  { id: 'tire', on: 'ongoing', after: 2, a: 'enemy', do: 'setFilter', to: 'default' },
];

const counts = (page: Page) => page.getByRole('status', { name: 'Counts' });
const step = (page: Page, steps: number) =>
  page.evaluate((count) => window.bitslice.step(count), steps);

test('rules are written as sentences, act, count, and are named in the log', async ({ app }) => {
  await openScene(app, RANGE);
  await app.getByRole('tab', { name: 'Rules' }).click();
  await expect(app.getByText('No rules yet')).toBeVisible();
  const blank = (rule: number, name: string) =>
    app.getByRole('listitem', { name: `rule ${rule}` }).getByLabel(name, { exact: true });

  for (const rule of [1, 2]) {
    await button(app, 'Add a rule').press('Enter');
    await expect(blank(rule, 'Filter')).toBeFocused();
    await blank(rule, 'Filter').selectOption('bullet');
    await blank(rule, 'Other filter').selectOption('enemy');
  }
  await blank(2, 'Action').selectOption('remove it');
  await blank(2, 'Event').selectOption('hits');
  await blank(2, 'Least speed').fill('3');
  await app.keyboard.press('Enter');
  const meeting = { on: 'start', a: 'bullet', b: 'enemy' };
  expect((await sceneOf(app)).rules).toEqual([
    { id: 'rule 1', ...meeting, do: 'count', label: 'Score' },
    { id: 'rule 2', ...meeting, minSpeed: 300, do: 'remove' },
  ]);

  await expect(counts(app)).toHaveText('Score 0');
  await step(app, 30);
  await expect(counts(app)).toHaveText('Score 1');
  await expect(app.getByRole('log')).toContainText('removed by rule 2');
  await expectAccessible(app, 'aside, main');
  await button(app, 'Restart').click();
  await expect(counts(app)).toHaveText('Score 0');
});

test('deleting a filter lists its rules, and Undo brings them back', async ({ app }) => {
  await openScene(app, { ...RANGE, rules: RULES });
  await app.getByRole('rowheader', { name: 'enemy' }).first().click();
  await button(app, 'Filter actions').click();
  await app.getByRole('menuitem', { name: 'Delete…' }).click();
  const dialog = app.getByRole('dialog');
  await expect(dialog.getByRole('listitem')).toHaveText([
    'spend: When a bullet starts touching an enemy, remove it.',
    'break: When an enemy hits a bullet, shatter it.',
    'tire: When an enemy keeps touching anything, turn it into a default.',
  ]);
  await dialog.getByRole('button', { name: 'Delete' }).click();
  expect((await sceneOf(app)).rules).toEqual([RULES[2]]);
  await button(app, 'Undo').click();
  expect((await sceneOf(app)).rules).toEqual(RULES);
});

test('a moment link carries a count to a phone, where the rules fit', async ({
  app,
  freshPage,
}) => {
  await openScene(app, { ...RANGE, rules: RULES }, 30);
  const link = await app.evaluate(() => window.bitslice.link('moment'));
  const phone = await freshPage(link, { ...PHONE, viewport: { width: 390, height: 664 } });
  await expect(counts(phone)).toHaveText('<b>Hits</b> 5');
  await phone.getByRole('tab', { name: 'Rules' }).tap();
  const panel = phone.getByRole('tabpanel', { name: 'Rules' });
  await expect(panel.getByRole('listitem')).toHaveCount(RULES.length);
  await expectNoSidewaysScroll(phone);
  expect(await panel.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  await app.getByRole('tab', { name: 'Rules' }).click();
  await app.getByRole('listitem', { name: 'tire' }).waitFor();
});
