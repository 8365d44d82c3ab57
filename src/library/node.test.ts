import { describe, expect, onTestFinished, test } from 'vitest';
import { parseOptions } from '../../bin/options.js';
import type { Body, SceneFile, Shape } from '../editor/api/types';
import { EMPTY_SCENE } from '../scene/model/defaults';
import type { EngineName } from '../scene/model/types';
import { createSandbox, type Sandbox, type SandboxOptions } from './node';

const CLOSED = 'The sandbox has been closed.';
const CRATE: Shape = { type: 'box', width: 60, height: 60 };
const FLOOR: Body = { id: 'floor', shape: { ...CRATE, width: 4000 }, static: true };

async function sandboxForTest(options?: SandboxOptions): Promise<Sandbox> {
  const sandbox = await createSandbox(options);
  onTestFinished(() => sandbox.close());
  return sandbox;
}

function tower(engine: EngineName, crates: number): SceneFile {
  const bodies = Array.from({ length: crates }, (_, at) => ({
    id: `crate${at}`,
    shape: CRATE,
    position: [at * 7, -100 - at * 70] as const,
    angle: at / 10,
  }));
  return { version: 1, world: { engine }, bodies: [FLOOR, ...bodies] };
}

/** Each call goes to all the sandboxes before any gets the next, so their work interleaves. */
async function playOut(scenes: readonly SceneFile[]) {
  const sandboxes = await Promise.all(scenes.map(() => sandboxForTest()));
  const all = <T>(call: (sandbox: Sandbox, at: number) => Promise<T>): Promise<T[]> =>
    Promise.all(sandboxes.map(call));
  await all((sandbox, at) => sandbox.open(scenes[at]!));
  for (let step = 0; step < 25; step++) await all((sandbox) => sandbox.step());
  const pieces = await all((sandbox) => sandbox.slice([5, -1000], [5, 0]));
  for (const step of [60, 10, 90]) await all((sandbox) => sandbox.seek(step));
  return all(async (sandbox, at) => ({
    pieces: pieces[at],
    state: await sandbox.state(),
    events: await sandbox.events(),
  }));
}

test('starts with an empty scene, paused, and nothing to undo', async () => {
  const sandbox = await sandboxForTest();
  await sandbox.undo();
  expect(await sandbox.scene()).toEqual(EMPTY_SCENE);
  expect(await sandbox.state()).toEqual({ step: 0, playing: false, bodies: [], counts: {} });
  await sandbox.addBody({ id: 'crate', shape: CRATE });
  await sandbox.step();
  expect(await sandbox.state()).toMatchObject({ step: 1, bodies: [{ id: 'crate' }] });
});

test.each([
  ['matter', 'matter'],
  ['box2d', 'box2d'],
  ['matter', 'box2d'],
] as const)('sandboxes on %s and %s at once each equal a run alone', async (first, second) => {
  const scenes = [tower(first, 3), tower(second, 5)];
  const alone = [];
  for (const scene of scenes) alone.push(...(await playOut([scene])));
  for (const { pieces, events } of alone) {
    expect(pieces).not.toEqual([]);
    expect(events).not.toEqual([]);
  }
  expect(await playOut(scenes)).toEqual(alone);
});

describe('link', () => {
  test.each([
    ['https://example.com/', 'player', 'https://example.com/?view=player'],
    ['https://example.com/?a=b%20c?', 'player', 'https://example.com/?a=b%20c?&view=player'],
    ['https://example.com/?view=player', 'player', 'https://example.com/?view=player'],
    ['https://example.com/?view=player&viewer=2', 'editor', 'https://example.com/?viewer=2'],
    ['https://example.com/?view=player', undefined, 'https://example.com/'],
  ] as const)('from %s, with the view %s, points to %s', async (url, view, address) => {
    const sandbox = await sandboxForTest({ url });
    const [, fragment] = (await sandbox.link('start')).split('#');
    expect(await sandbox.link('start', { view })).toBe(`${address}#${fragment}`);
  });

  test.each([
    [{ view: 'Player' }, `A link's view is "editor" or "player", not "Player".`],
    [{ view: null }, `A link's view is "editor" or "player", not null.`],
    [{ veiw: 'player' }, 'Unknown option "veiw": there is only "view".'],
    ['player', 'options must be an object, not "player".'],
  ])('refuses the options %j', async (options, message) => {
    const sandbox = await sandboxForTest();
    await expect(sandbox.link('start', options as never)).rejects.toThrow(message);
  });

  test('points to where the command serves the app', async () => {
    const { host, ports } = parseOptions([]);
    const [address] = (await (await sandboxForTest()).link()).split('#');
    expect(address).toBe(`http://${host}:${ports[0]}/`);
  });

  test('points to `url`, without its fragment, and opens in another sandbox', async () => {
    const sender = await sandboxForTest({ url: 'https://example.com/lab/?class=2#old' });
    await sender.open(tower('matter', 2));
    const link = await sender.link();
    expect(link.split('#')).toEqual(['https://example.com/lab/?class=2', expect.any(String)]);
    const receiver = await sandboxForTest();
    await receiver.open(link);
    expect(await receiver.scene()).toEqual(await sender.scene());
  });
});

test.each([
  [null, 'options must be an object, not null.'],
  [{ ulr: '' }, 'Unknown option "ulr": there is only "url".'],
  [{ url: 4860 }, 'url must be a whole address'],
  [{ url: 'example.com' }, 'url must be a whole address'],
])('refuses the options %j', async (options, message) => {
  await expect(createSandbox(options as SandboxOptions)).rejects.toThrow(message);
});

describe('close', () => {
  test('refuses later calls, may be repeated, and leaves other sandboxes alone', async () => {
    const [closed, other] = [await sandboxForTest(), await sandboxForTest()];
    await closed.close();
    await closed.close();
    const calls = [closed.state(), closed.step(), closed.play(), closed.open(tower('matter', 1))];
    await Promise.all(calls.map((call) => expect(call).rejects.toThrow(CLOSED)));
    await other.step(3);
    expect((await other.state()).step).toBe(3);
  });

  test('ends a call that is under way, and those behind it', async () => {
    const sandbox = await sandboxForTest();
    await sandbox.open(tower('matter', 3));
    sandbox.onContact(() => sandbox.close());
    const calls = [sandbox.step(10_000), sandbox.state()];
    await Promise.all(calls.map((call) => expect(call).rejects.toThrow(CLOSED)));
  });
});
