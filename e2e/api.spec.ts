import { box, FLOOR } from '../src/sim/testing/shapes';
import { expect, openScene, test } from './support/test';

// A script's `open` has to stop the example that it replaces.
test.use({ playing: true });

const SCENE = {
  version: 1,
  bodies: [FLOOR, { id: 'crate', shape: box(100), position: [0, -100] }],
};

const BAD_CALLS = {
  'open(42)': /scene|42/,
  'open({ version: 1 })': /bodies/,
  'step(-1)': /whole number/,
  'step(1.5)': /1\.5/,
  'seek("soon")': /"soon"/,
  'slice([0, NaN], [1, 1])': /from .*NaN/,
  'slice([0, 0])': /to must be a point/,
  'addBody({ id: "crate", shape: { type: "circle", radius: 5 } })': /"crate" is already in use/,
  'addBody({ id: "new", shape: { type: "circle", radius: -5 } })': /radius/,
  'addBody({ id: "new", shape: { type: "circle", radius: 5 }, filter: "nope" })': /"nope"/,
  'updateBody("nobody", { friction: 1 })': /"nobody"/,
  'updateBody("crate", { restitusion: 1 })': /did you mean "restitution"/,
  'updateBody("crate", { id: "box" })': /cannot change the id "crate"/,
  'slice([0, -1e18], [0, 0])': /limit of ±100,000 px/,
  'removeBody()': /id must be text/,
  'setFilter("new", { mask: "nope" })': /nope/,
  'setFilter("default", { mask: 2 ** 32 })': /32 bits/,
  'explain("crate", "nobody")': /"nobody"/,
  'importFilters(5)': /text/,
  'exportFilters("unity")': /unity/,
  'exportMatter({ portable: true })': /portable/,
  'importSvg("hello")': /SVG|XML/,
  'link("tomorrow")': /tomorrow/,
};

test('a bad argument rejects with its cause in the first line, and changes nothing', async ({
  app,
}) => {
  await openScene(app, SCENE, 30);
  const everything = () =>
    app.evaluate('Promise.all([bitslice.scene(), bitslice.state(), bitslice.events()])');
  const before = await everything();
  for (const [call, cause] of Object.entries(BAD_CALLS)) {
    const line = await app.evaluate(
      `bitslice.${call}.then(() => "accepted", (error) => error.message.split("\\n")[0])`,
    );
    expect.soft(line, call).toMatch(cause);
  }
  expect(await everything()).toEqual(before);
  await expect(app.evaluate('bitslice.open(`{"version": 2}`)')).rejects.toThrow(/newer Bitslice/);
  await expect(app.getByRole('alert')).toContainText('newer Bitslice');
});

test('calls take effect in order without being awaited, and results are copies', async ({
  app,
}) => {
  const result = await app.evaluate(`(async () => {
    bitslice.open(${JSON.stringify(SCENE)});
    bitslice.setFilter('hero', { category: 2 });
    bitslice.updateBody('crate', { filter: 'hero' });
    bitslice.step(10);
    bitslice.slice([0, -300], [0, -5]);
    (await bitslice.scene()).bodies.length = 0;
    return [await bitslice.state(), (await bitslice.scene()).bodies.length];
  })()`);
  const bodies = [
    { id: 'floor' },
    { id: 'crate.1', filter: 'hero' },
    { id: 'crate.2', filter: 'hero' },
  ];
  expect(result).toMatchObject([{ step: 10, bodies }, 2]);
});

test('calls wait for a step that was not awaited, while a listener acts within it', async ({
  app,
}) => {
  const result = await app.evaluate(`(async () => {
    await bitslice.open(${JSON.stringify(SCENE)});
    const heard = [];
    bitslice.onContact(({ phase, step }) => {
      if (phase === 'start') heard.push(bitslice.state().then((state) => state.step - step));
    });
    bitslice.step(90);
    const { step } = await bitslice.state();
    const endless = bitslice.step(200000);
    await bitslice.pause();
    await endless;
    return { step, delays: await Promise.all(heard), stopped: (await bitslice.state()).step < 200000 };
  })()`);
  expect(result).toEqual({ step: 90, delays: [0], stopped: true });
});
