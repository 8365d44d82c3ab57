import type { Page } from '@playwright/test';
import Matter from 'matter-js';
import { expectAccessible } from './support/accessibility';
import { clickAt } from './support/pointer';
import { expect, openApp, openScene, test } from './support/test';
import { sceneOf, stateOf } from './support/work';

const box = (width: number, height: number) => ({ type: 'box', width, height });
const BALL = { type: 'circle', radius: 20 };
const SCENE = {
  version: 1,
  world: { gravity: [0, 0] },
  filters: [{ name: 'ghost', mask: 0 }],
  bodies: [
    { id: 'crate', shape: box(100, 50), position: [100, 100], friction: 0.3 },
    { id: 'ball', shape: BALL, position: [300, 100] },
    { id: 'wheel', shape: BALL, position: [500, 300], angularVelocity: 1 },
  ],
  joints: [{ id: 'coil', type: 'spring', a: 'ball', anchorB: [300, 0], stiffness: 40 }],
  emitters: [{ id: 'tap', every: 60, delay: 6000, limit: 5, body: { shape: BALL } }],
};

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const choice = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name });
const expectScene = (page: Page) => expect.poll(() => sceneOf(page));
const expectBody = (page: Page, index: number) =>
  expect.poll(async () => (await sceneOf(page)).bodies[index]);

async function enter(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

async function pick(page: Page, id: string) {
  await button(page, 'Pick from a list').click();
  await page.getByRole('searchbox', { name: 'Find a body' }).fill(id);
  await page.keyboard.press('Enter');
}

test.beforeEach(async ({ app }) => {
  await openScene(app, SCENE);
  await app.getByRole('tab', { name: 'Body' }).click();
});

test('a body is edited in SI units, and a bad value is refused in place', async ({ app }) => {
  await pick(app, 'crate');
  await expect(field(app, 'Mass')).toHaveValue('5');
  await enter(app, 'Width', '2');
  await enter(app, 'Mass', '2,5');
  await enter(app, 'Angle', '90');
  await enter(app, 'Velocity x', '-1.1');
  await enter(app, 'Label', 'Cargo');
  await choice(app, 'Filter').selectOption('ghost');
  await app.getByLabel('Colour', { exact: true }).fill('#112233');
  await expectBody(app, 0).toMatchObject({
    shape: box(200, 50),
    density: 0.00025,
    angle: expect.closeTo(Math.PI / 2, 12),
    velocity: [-110, 0],
    label: 'Cargo',
    filter: 'ghost',
    color: '#112233',
  });
  await button(app, "Use the filter's colour").click();
  await expectBody(app, 0).not.toHaveProperty('color');

  const before = await sceneOf(app);
  await enter(app, 'Mass', '-3');
  await expect(field(app, 'Mass')).toHaveAccessibleDescription('Must be more than 0.');
  await enter(app, 'Mass', '1,000');
  await expect(field(app, 'Mass')).toHaveAccessibleDescription(/could mean 1000 or 1\./);
  await field(app, 'Mass').fill('2,000');
  await field(app, 'Mass').press('ArrowUp');
  await expect(field(app, 'Mass')).toHaveAccessibleDescription(/could mean 2000 or 2\./);
  await field(app, 'Mass').press('Escape');
  await expect(field(app, 'Mass')).toHaveValue('2.5');
  await field(app, 'Friction').fill('sticky');
  await field(app, 'Friction').blur();
  await expect(field(app, 'Friction')).toHaveValue('0.3');
  await expect(field(app, 'Friction')).toHaveAccessibleDescription('Enter a number.');
  expect(await sceneOf(app)).toEqual(before);

  await button(app, 'Attach one').click();
  await enter(app, 'Offset y', '0.25');
  await enter(app, 'Id', 'ball');
  await expect(field(app, 'Id')).toHaveAccessibleDescription(/ball/);
  await enter(app, 'Id', 'feet');
  await expectBody(app, 0).toMatchObject({ sensors: [{ id: 'feet', offset: [0, -25] }] });
  await expectAccessible(app, 'aside');
  await button(app, 'Remove').click();
  await expectBody(app, 0).toMatchObject({ sensors: [] });
});

test('typing replaces a number that changed after its field got the focus', async ({ app }) => {
  await pick(app, 'crate');
  await enter(app, 'Width', '2');
  await expect(field(app, 'Mass')).toHaveValue('10');
  await field(app, 'Mass').focus();
  await app.keyboard.press('ControlOrMeta+z');
  await expect(field(app, 'Mass')).toHaveValue('5');
  await app.keyboard.type('3');
  await expect(field(app, 'Mass')).toHaveValue('3');
});

test("a piece's Position is where the piece is, and moves it there", async ({ app }) => {
  await app.evaluate(() => window.bitslice.slice([100, 0], [100, 200]));
  const places = [];
  for (const id of ['crate.1', 'crate.2']) {
    await pick(app, id);
    await expect(field(app, 'Label')).toHaveValue(id);
    places.push(await field(app, 'Position x').inputValue());
  }
  expect(places.toSorted()).toEqual(['0.75', '1.25']);

  await enter(app, 'Angle', '90');
  await enter(app, 'Position x', '2');
  await enter(app, 'Position y', '-3');
  await expect(field(app, 'Position x')).toHaveValue('2');
  await button(app, 'Move').first().click();
  await clickAt(app, [400, 200]);
  await expect(field(app, 'Label')).toBeHidden();
  await clickAt(app, [200, 300]);
  await expect(field(app, 'Label')).toHaveValue('crate.2');
});

test("Matter's units can be copied into a stock game, and back", async ({ app }) => {
  const thrown = { velocity: [300, -200], angularVelocity: 1.5, airDrag: 0.3, density: 0.002 };
  await openScene(app, {
    version: 1,
    world: { gravity: [0, 981], substeps: 1 },
    bodies: [
      { id: 'floor', shape: box(2000, 40), position: [0, 300], static: true, friction: 1 },
      { id: 'crate', shape: box(80, 50), angle: 0.25, friction: 0.05, restitution: 0.4, ...thrown },
    ],
  });
  await button(app, 'Matter.js units').click();
  const copy = async (name: string) => Number(await field(app, name).inputValue());
  const copyVector = async (name: string) => ({
    x: await copy(`${name} x`),
    y: await copy(`${name} y`),
  });
  async function copyBox(id: string, isStatic: boolean) {
    await pick(app, id);
    await expect(field(app, 'Label')).toHaveValue(id);
    const { x, y } = await copyVector('Position');
    return Matter.Bodies.rectangle(x, y, await copy('Width'), await copy('Height'), {
      isStatic,
      angle: await copy('Angle'),
      density: await copy('Density'),
      friction: await copy('Friction'),
      frictionAir: await copy('frictionAir'),
      restitution: await copy('Restitution'),
    });
  }

  const engine = Matter.Engine.create();
  Object.assign(engine.gravity, await copyVector('Gravity'));
  const [floor, crate] = [await copyBox('floor', true), await copyBox('crate', false)];
  Matter.Body.setVelocity(crate, await copyVector('Velocity'));
  Matter.Body.setAngularVelocity(crate, await copy('Spin'));
  Matter.Composite.add(engine.world, [floor, crate]);
  expect(crate.mass).toBe(await copy('Mass'));

  // It flies, bounces and slides.
  for (let step = 0; step < 120; step++) Matter.Engine.update(engine, 1000 / 60);
  await app.evaluate(() => window.bitslice.step(120));
  expect(await app.evaluate(() => window.bitslice.events())).not.toEqual([]);
  const { x, y } = crate.position;
  expect((await stateOf(app)).bodies[1]!.position).toEqual([
    expect.closeTo(x, 0),
    expect.closeTo(y, 0),
  ]);

  await enter(app, 'frictionAir', '0.01');
  await expectBody(app, 1).toMatchObject({ airDrag: 0.6 });
  await openApp(app);
  await app.getByRole('tab', { name: 'Body' }).click();
  await expect(button(app, 'Matter.js units')).toHaveAttribute('aria-pressed', 'true');
});

test('several bodies change together, in one undo step', async ({ app }) => {
  const before = await sceneOf(app);
  await button(app, 'Pick from a list').click();
  await app.getByRole('checkbox', { name: 'Select crate too' }).check();
  await app.getByRole('checkbox', { name: 'Select ball too' }).check();
  await expectAccessible(app, 'aside');
  await app.keyboard.press('Escape');
  await expect(field(app, 'Friction')).toHaveAttribute('placeholder', 'Mixed');
  await enter(app, 'Mass', '3');
  const masses = () =>
    app.evaluate(async () => (await window.bitslice.state()).bodies.map(({ mass }) => mass));
  await expect.poll(masses).toEqual([3, 3, 0.4 * Math.PI].map((mass) => expect.closeTo(mass)));
  await button(app, 'Undo').click();
  await expectScene(app).toEqual(before);
});

test('typing is left alone while values change, and goes to the body it began on', async ({
  app,
}) => {
  await pick(app, 'wheel');
  await button(app, 'Play').click();
  await field(app, 'Friction').fill('0,');
  await expect(field(app, 'Angle')).not.toHaveValue(await field(app, 'Angle').inputValue());
  await app.keyboard.type('7');
  await expect(field(app, 'Friction')).toHaveValue('0,7');
  await app.keyboard.press('Enter');
  await expectBody(app, 2).toMatchObject({ friction: 0.7, angle: 0 });

  await button(app, 'Pause').click();
  await button(app, 'Move').first().click();
  await field(app, 'Restitution').fill('0.9');
  await clickAt(app, [100, 100]);
  await expect(field(app, 'Label')).toHaveValue('crate');
  await expectScene(app).toMatchObject({ bodies: [{ restitution: 0 }, {}, { restitution: 0.9 }] });
});

test('the world, a joint and an emitter are edited too', async ({ app }) => {
  await app.getByRole('radio', { name: 'Earth' }).click();
  await expect(field(app, 'Gravity y')).toHaveValue('-9.81');
  await enter(app, 'Substeps', '17');
  await expect(field(app, 'Substeps')).toHaveAccessibleDescription('Must be at most 16.');
  await enter(app, 'Substeps', '8');
  await choice(app, 'Engine').selectOption({ label: 'Precise' });
  await enter(app, 'Title', 'Hooke');
  await field(app, 'Notes').fill('Pull the ball.');
  await expectAccessible(app, 'aside');

  await pick(app, 'coil');
  await expect(app.getByText('is clamped')).toBeHidden();
  await enter(app, 'Stiffness', '1e9');
  await expect(app.getByText('is clamped')).toBeVisible();
  await choice(app, 'Body B').selectOption('crate');

  await pick(app, 'tap');
  await enter(app, 'Every', '0,5');
  await enter(app, 'Radius', '0.1');
  await expectScene(app).toMatchObject({
    title: 'Hooke',
    notes: 'Pull the ball.',
    world: { engine: 'box2d', gravity: [0, 981], substeps: 8 },
    joints: [{ stiffness: 1e9, b: 'crate', anchorB: [0, 0] }],
    emitters: [{ every: 30, body: { shape: { radius: 10 } } }],
  });
});

test("a game's Matter.js values are folded away, and can be changed or removed", async ({
  app,
}) => {
  const matter = { slop: 0.5, centre: [10, 0] };
  const rod = { id: 'tie', type: 'rod', a: 'crate', anchorB: [0, 0], matter: { stiffness: 0.01 } };
  await openScene(app, { ...SCENE, bodies: [{ ...SCENE.bodies[0], matter }], joints: [rod] });
  await pick(app, 'crate');
  await expect(field(app, 'slop')).toBeHidden();
  await app.getByText('Matter.js values').click();
  await enter(app, 'frictionStatic', '2');
  await expectBody(app, 0).toMatchObject({ matter: { ...matter, frictionStatic: 2 } });
  await expectAccessible(app);
  await button(app, 'Remove these values').click();
  await expectBody(app, 0).not.toHaveProperty('matter');
});
