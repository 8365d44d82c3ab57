import { beforeEach, describe, expect, it, vi } from 'vitest';
import type { Editor } from '../editor';
import { currentStep, liveIds, openEditor } from '../testing/work';
import { createApi } from './api';

let editor: Editor;
let api: ReturnType<typeof createApi>;
beforeEach(async () => {
  editor = await openEditor();
  api = createApi(editor, () => 'https://example.org/');
});

/** Steps: long enough to be cut short. */
const LONG = 6000;

describe('calls that are not awaited', () => {
  it('see the seek before them, although another follows', async () => {
    await api.step(50);
    const [, state] = await Promise.all([api.seek(5), api.state(), api.seek(20)]);
    expect([state.step, currentStep(editor)]).toEqual([5, 20]);
  });

  it('see all of a long step, although a restart follows', async () => {
    const [, state] = await Promise.all([api.step(LONG), api.state(), api.restart()]);
    expect([state.step, currentStep(editor)]).toEqual([LONG, 0]);
  });

  it('undo an edit after all of a long step', async () => {
    await Promise.all([api.removeBody('crate'), api.step(LONG), api.undo()]);
    expect([currentStep(editor), liveIds(editor)]).toEqual([LONG, ['floor', 'crate']]);
  });

  it('still let a seek replace one that would never end', async () => {
    await Promise.all([api.state(), api.seek(1e12), api.seek(3)]);
    expect(currentStep(editor)).toBe(3);
  });

  it('keep their order, although some load code first', async () => {
    const link = await api.link('start');
    const [, , , { bodies }] = await Promise.all([
      api.open(link),
      api.importSvg('<svg><rect id="late" width="9" height="9"/></svg>'),
      api.removeBody('late'),
      api.scene(),
      api.removeBody('crate'),
    ]);
    expect([bodies.length, liveIds(editor)]).toEqual([2, ['floor']]);
  });

  it('do not let a listener hear the step that was asked for before it', async () => {
    const listener = vi.fn();
    const stepping = api.step(90);
    api.onContact(listener);
    await stepping;
    expect(listener).not.toHaveBeenCalled();
  });
});

it.each(['pause', 'restart', 'open'] as const)(
  "lets a listener's %s end the step",
  async (call) => {
    const scene = await api.scene();
    const stop = api.onContact(() => {
      stop();
      return api[call](scene);
    });
    await api.step(LONG);
    const [landing] = await api.events();
    expect(currentStep(editor)).toBe(call === 'pause' ? landing!.step : 0);
  },
);

it('lets pause stop an endless seek that a listener began at the last step', async () => {
  await api.step(60);
  const stop = api.onContact(() => {
    stop();
    return api.seek(1e12);
  });
  const stepping = api.step();
  await vi.waitUntil(() => editor.work.getState().travel?.to === 1e12, { timeout: 30_000 });
  await Promise.all([api.pause(), stepping]);
  expect(editor.work.getState().travel).toBeNull();
});

it('lets a listener undo an edit without ending the step, and seek to end it', async () => {
  await api.updateBody('crate', { color: '#102030' });
  const stopUndoing = api.onContact(() => {
    stopUndoing();
    return api.undo();
  });
  await api.step(90);
  expect([currentStep(editor), (await api.scene()).bodies[1]!.color]).toEqual([90, undefined]);

  const stopSeeking = api.onContact(() => {
    stopSeeking();
    return Promise.all([api.state(), api.seek(2)]);
  });
  await api.step(LONG);
  expect((await api.state()).step).toBe(2);
});

it('lets a listener act at its step, while later calls wait in order for the last step', async () => {
  const stop = api.onContact(({ phase }) => phase === 'start' && api.removeBody('crate'));
  const stepping = api.step(90);
  const durations = api.events().then((events) => events.map(({ steps }) => steps));
  void api.importSvg('<svg><rect id="late" width="9" height="9"/></svg>');
  await stepping;
  stop();
  expect((await api.state()).bodies.map(({ id }) => id)).toEqual(['floor', 'late']);
  expect(await durations).toEqual([undefined, 0]);
});

it('takes a body or a filter from scene() back as a patch', async () => {
  const { bodies, filters } = await api.scene();
  await api.updateBody('crate', { ...bodies[1], friction: 0.5 });
  await api.setFilter('default', { ...filters[0], group: 2 });
  expect(await api.scene()).toMatchObject({
    bodies: [bodies[0], { ...bodies[1], friction: 0.5 }],
    filters: [{ ...filters[0], group: 2 }],
  });
});

it.each(['open', 'seek', 'slice', 'addBody', 'updateBody', 'setFilter', 'importSvg'])(
  'says that an argument of %s is missing',
  async (call) => {
    await expect(Reflect.get(api, call)()).rejects.toThrow('is missing');
  },
);
