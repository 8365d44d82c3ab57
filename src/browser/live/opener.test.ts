import Matter from 'matter-js';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { applyProposal } from '../../editor/actions/fixes';
import { keepAsStart } from '../../editor/actions/restart';
import { createApi } from '../../editor/api/api';
import { redo, undo } from '../../editor/history/undo';
import { goLive } from '../../editor/live/actions';
import { openEditor, standingNotices } from '../../editor/testing/work';
import { liveMessage } from '../../formats/tape/live';
import { inspectIn } from '../../library/inspect/inspect';
import { newGame } from '../../library/inspect/testing/game';
import { lintScene } from '../../scene/diagnosis/lint';
import { watchOpener } from './opener';
import { watchedStore } from './watched';

const [GAME, APP] = ['https://game.test', 'https://bitslice.test'];
const ALL = 0xffffffff;

function newPage(origin) {
  const timers = new Set();
  return Object.assign(new EventTarget(), {
    origin,
    closed: false,
    targets: [],
    setInterval: (tick) => (timers.add(tick), tick),
    clearInterval: (tick) => timers.delete(tick),
    wait: (seconds) => Array.from({ length: seconds }, () => timers.forEach((tick) => tick())),
    unload() {
      this.isUnloading = true;
      this.dispatchEvent(new Event('pagehide'));
    },
    receive(data, source, from = source.origin) {
      this.dispatchEvent(Object.assign(new Event('message'), { data, source, origin: from }));
    },
  });
}

/** The real recorder and the real viewer, in two pages of our own making. */
async function watched(options = {}) {
  const [gamePage, viewer] = [newPage(GAME), newPage(APP)];
  let flying = 0;
  for (const [to, from] of [
    [gamePage, viewer],
    [viewer, gamePage],
  ]) {
    to.postMessage = (data, target) => {
      to.targets.push(target);
      const copy = structuredClone(data);
      flying++;
      const source = from.isUnloading ? null : from;
      setImmediate(() => (flying--, to.receive(copy, source, from.origin)));
    };
  }
  Object.assign(gamePage, { open: () => viewer });
  Object.assign(viewer, { opener: gamePage });
  const game = newGame();
  const shot = game.add('shot', 0, 90);
  const inspector = inspectIn(gamePage, APP, Matter, game.engine, options);
  game.run(5);
  inspector.open();
  const editor = await openEditor();
  const api = createApi(editor, () => APP);
  const settle = async () => {
    do {
      await editor.schedule(() => {});
      await new Promise(setImmediate);
      await editor.schedule(() => {});
    } while (flying > 0);
  };
  watchOpener(editor, viewer);
  await settle();
  const { link } = watchedStore.getState().watched;
  return {
    ...game,
    gamePage,
    viewer,
    editor,
    api,
    link,
    shot,
    inspector,
    settle,
    run: async (updates) => {
      game.run(updates);
      await settle();
    },
    step: async () => (await api.state()).step,
    masks: async () => (await api.scene()).filters.map(({ name, mask }) => [name, mask]).slice(1),
    said: () => standingNotices(editor).map(({ text }) => text),
  };
}

describe('a watched game', () => {
  it('is followed, paused and let go, and the earlier work is an undo away', async () => {
    const { run, step, api, editor, settle, link, engine, said } = await watched();
    await run(10);
    expect(await step()).toBe(15);
    await api.seek(3);
    await settle();
    await run(10);
    expect([await step(), link.state.getState().pause]).toEqual([3, 'physics']);
    await goLive(editor);
    await settle();
    await run(1);
    expect(await step()).toBe(16);

    await api.pause();
    await undo(editor);
    await settle();
    expect((await api.scene()).bodies.map(({ id }) => id)).toContain('crate');
    await run(4);
    expect(engine.timing.timestamp).toBeCloseTo(20_000 / 60);
    expect(said()).toEqual([expect.stringMatching('not on show')]);
    await standingNotices(editor)[0].action.run();
    await settle();
    expect([await step(), said()]).toEqual([20, []]);
  });

  it('takes bits while rewound, lists one filter for them, and undoes them', async () => {
    const { run, api, editor, settle, link, shot, masks, add } = await watched();
    await api.seek(1);
    await Promise.all([api.setFilter('shot', { mask: 6 }), api.setFilter('shot', { mask: 2 })]);
    await goLive(editor);
    await settle();
    const late = add('shot', 50, 90);
    await run(40);
    expect([shot, late].map(({ position }) => position.y > 200)).toEqual([true, true]);
    expect(await masks()).toEqual([
      ['floor', ALL],
      ['shot', 2],
    ]);
    expect(link.state.getState().changes).toMatchObject([{ filter: { mask: ALL } }]);

    for (const [act, mask] of [
      [undo, 6],
      [undo, ALL],
      [redo, 6],
      [() => link.takeBack(link.state.getState().changes[0]), ALL],
      [undo, 6],
    ]) {
      await act(editor);
      await settle();
      await run(1);
      expect([shot.collisionFilter.mask, (await masks()).slice(1)]).toEqual([
        mask,
        [['shot', mask]],
      ]);
    }
  });

  it('keeps a changed body’s filter and colour, with the bits of each step, in its file too', async () => {
    const { run, api, editor, settle, engine, add, inspector, shot } = await watched({
      categories: { stone: 1, ghost: 2 },
    });
    const nameless = add('Body', 50, 0);
    await run(30);
    const filters = () => editor.live.getState().view.settings.filters;
    const before = filters();
    await api.setFilter('shot', { mask: 2 });
    await api.setFilter('stone', { category: 2 });
    await settle();
    Matter.Events.on(engine, 'afterUpdate', () => add('shot', 500, 0));
    await run(2);
    Matter.Composite.remove(engine.world, shot);
    await run(1);
    const after = before.map((one) => ({
      ...one,
      ...{ shot: { mask: 2 }, stone: { category: 2 } }[one.name],
    }));
    expect([filters(), (await api.scene()).filters]).toEqual([after, after]);

    await api.open(inspector.recording());
    await api.seek(38);
    const { bodies } = await api.state();
    expect(bodies.find(({ id }) => id === `${nameless.id}`).filter).toBe('stone');
    expect(filters()).toEqual(after);
    expect((await api.explain(bodies[0].id, `${shot.id}`)).collides).toBe(true);
    await api.seek(35);
    expect(filters()).toEqual(before);
  });

  it('continues as a scene with a change that no update has met yet', async () => {
    const { api, editor, masks } = await watched();
    await api.pause();
    await api.setFilter('shot', { mask: 2 });
    await keepAsStart(editor);
    expect(editor.work.getState().tape).toBeUndefined();
    expect((await masks()).slice(1)).toEqual([['shot', 2]]);
  });

  it('keeps only its seconds, and never drops the moment that is paused at', async () => {
    const { run, step, api, editor, settle } = await watched({ seconds: 0.5 });
    for (let count = 0; count < 5; count++) await run(20);
    expect(editor.work.getState().tape.steps.length).toBeLessThanOrEqual(32);
    await api.seek(80);
    await keepAsStart(editor);
    await settle();
    for (let count = 0; count < 3; count++) await run(25);
    await undo(editor);
    await settle();
    expect(await step()).toBe(80);
    await goLive(editor);
    await settle();
    expect(editor.live.getState().view.step).toBe(editor.live.getState().end);
    expect(editor.work.getState().undoLabel).toBe('open');
  });

  it('says so if it cannot be paused, and the picture stands still', async () => {
    const { api, editor, engine, settle, step, said } = await watched();
    const update = Matter.Engine.update.bind(Matter.Engine);
    await api.pause();
    await settle();
    update(engine, 10);
    await settle();
    expect([await step(), said()]).toEqual([5, [expect.stringMatching('cannot be paused')]]);
    await goLive(editor);
    await settle();
    expect([await step(), said()]).toEqual([6, []]);
  });

  it('takes a finding’s fix', async () => {
    const { api, editor, settle, shot } = await watched();
    await api.setFilter('shot', { mask: 0 });
    const { basis } = editor.work.getState();
    const fix = lintScene(basis)
      .find(({ planFix }) => planFix)
      .planFix();
    await applyProposal(editor, { fix, basis });
    await settle();
    expect(shot.collisionFilter.mask & 1).toBe(1);
  });

  it('leaves its recording and its changes when it closes', async () => {
    const { run, api, editor, settle, link, gamePage, viewer, masks, said } = await watched();
    await api.setFilter('shot', { mask: 2 });
    await settle();
    await run(2);
    gamePage.closed = true;
    viewer.wait(1);
    await settle();
    expect(said()).toEqual([expect.stringMatching('reloaded or closed')]);
    expect(link.state.getState().changes).toHaveLength(1);
    await undo(editor);
    await redo(editor);
    expect((await masks()).slice(1)).toEqual([['shot', ALL]]);
    await expect(api.setFilter('shot', { mask: 4 })).rejects.toThrow('This is a recording');
  });
});

describe('the guards', () => {
  const END = liveMessage({ type: 'end', reason: 'stopped' });

  it('hear no other window and no other origin, and post only to the game’s', async () => {
    const { viewer, gamePage, link, said } = await watched();
    viewer.receive(END, newPage(GAME));
    viewer.receive(END, gamePage, 'https://other.test');
    viewer.receive({ ...END, token: 'guess' }, null, GAME);
    viewer.receive(END, null, GAME);
    for (const junk of [null, 'end', [], { type: 'end' }]) viewer.receive(junk, gamePage);
    expect([link.state.getState().phase, said()]).toEqual(['live', []]);
    expect(gamePage.targets[0]).toBe('*');
    expect(new Set(gamePage.targets.slice(1))).toEqual(new Set([GAME]));
    viewer.receive(END, gamePage);
    expect(link.state.getState().phase).toBe('ended');
  });

  it('know a page that is unloading, though its message has no source', async () => {
    const first = await watched();
    first.gamePage.unload();
    await first.settle();
    expect(first.said()).toEqual([expect.stringMatching('reloaded or closed')]);

    const { api, settle, viewer, gamePage, engine, run } = await watched();
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    await api.pause();
    await settle();
    const { timestamp } = engine.timing;
    gamePage.receive(liveMessage({ type: 'leave', token: 'another viewer’s' }), null, APP);
    await run(1);
    expect(engine.timing.timestamp).toBe(timestamp);
    viewer.unload();
    await settle();
    await run(1);
    expect(engine.timing.timestamp).toBeGreaterThan(timestamp);
  });

  it.each([
    [{ type: 'steps', steps: [{ delta: -1, motions: new Float64Array() }] }, 'delta'],
    [{ type: 'status', pause: 'running', changes: 'all' }, 'changes'],
    [{ type: 'run', code: '1' }, 'type'],
    [{ bitslice: 2 }, 'newer'],
  ])('name the fault in %o, and the link recovers', async (message, cause) => {
    const { viewer, gamePage, said, settle, run, step } = await watched();
    viewer.receive(liveMessage(message), gamePage);
    expect(said()).toEqual([expect.stringContaining(cause)]);
    await settle();
    await run(2);
    expect(await step()).toBe(7);
  });

  it('say so when there is no opener, or it is silent', async () => {
    const editor = await openEditor();
    watchOpener(editor, newPage(APP));
    const page = Object.assign(newPage(APP), { opener: { postMessage: vi.fn() } });
    watchOpener(editor, page);
    page.wait(20);
    expect(editor.notices.map(({ text }) => text)).toEqual([
      expect.stringMatching('No game is connected'),
      expect.stringMatching('has not answered'),
    ]);
    expect(editor.work.getState().tape).toBeUndefined();
  });
});
