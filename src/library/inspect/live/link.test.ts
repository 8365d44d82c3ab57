import Matter from 'matter-js';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { liveMessage } from '../../../formats/tape/live';
import { GameMessageReader } from '../../../formats/tape/live-reader';
import { readTape } from '../../../formats/tape/read';
import { inspectIn } from '../inspect';
import { newGame } from '../testing/game';

const { Body, Engine, Runner, Sleeping } = Matter;
const ORIGIN = 'https://bitslice.test';
const ALL = { category: 1, mask: 0xffffffff, group: 0 };
const BULLET = { name: 'bullet', ...ALL };

let warn;
beforeEach(() => void (warn = vi.spyOn(console, 'warn').mockImplementation(() => {})));
afterEach(() => warn.mockRestore());
const said = () => warn.mock.calls.join('\n');

/** A game in a page of our own making, whose viewers check all that they are sent. */
function linked(options = {}) {
  const [viewers, timers] = [[], new Set()];
  const page = Object.assign(new EventTarget(), {
    setInterval: (tick) => (timers.add(tick), tick),
    clearInterval: (tick) => timers.delete(tick),
    open(address) {
      const reader = new GameMessageReader();
      const viewer = {
        address,
        heard: [],
        focus: vi.fn(),
        postMessage(message, origin) {
          expect(origin).toBe(ORIGIN);
          viewer.heard.push(reader.read(structuredClone(message)));
        },
      };
      viewers.push(viewer);
      return viewer;
    },
  });
  const game = newGame();
  const inspector = inspectIn(page, `${ORIGIN}/app/`, Matter, game.engine, options);
  const post = (data, from = {}) =>
    page.dispatchEvent(
      Object.assign(new Event('message'), { source: viewers.at(-1), origin: ORIGIN, data }, from),
    );
  return {
    ...game,
    ...inspector,
    page,
    viewers,
    post,
    say: (message) => post(liveMessage(message)),
    /** What the newest viewer has heard since this was last asked. */
    news: () => viewers.at(-1).heard.splice(0),
    wait: (seconds) => Array.from({ length: seconds }, () => timers.forEach((tick) => tick())),
  };
}

function paired(options) {
  const game = linked(options);
  game.open();
  game.say({ type: 'ready' });
  game.news();
  return game;
}

describe('the stream', () => {
  it('begins with all that is held, and adds up to the recording', () => {
    const { add, run, open, say, news, viewers, recording } = linked({ categories: { shot: 4 } });
    add('crate', 0, 80);
    run(5);
    expect(open()).toBe(true);
    expect(viewers[0].address).toBe(`${ORIGIN}/app/?live=`);
    run();
    expect(news()).toEqual([]);
    say({ type: 'ready' });
    const [tape, status] = news();
    expect(tape).toMatchObject({ type: 'tape', seconds: 30, categories: [{}, { bit: 2 }] });
    expect(status).toEqual({ type: 'status', pause: 'running', changes: [] });
    for (let count = 0; count < 3; count++) {
      run(4);
      say({ type: 'ack' });
    }
    const later = news().flatMap(({ steps }) => steps);
    expect([...tape.steps, ...later]).toEqual(readTape(recording()).steps);
  });

  it('waits for a slow viewer, which starts again if it misses more than is kept', () => {
    const { run, say, news } = paired({ seconds: 0.5 });
    run(500);
    expect(news()).toEqual([]);
    say({ type: 'ack' });
    expect(news()).toMatchObject([{ type: 'tape', steps: { length: 31 } }]);
  });

  it('ignores other windows, other origins and all that is malformed', () => {
    const { add, post, say, news } = paired();
    const bullet = add('bullet', 0, 0);
    const change = liveMessage({ type: 'filter', filter: BULLET, bits: { ...ALL, mask: 0 } });
    post(change, { source: {} });
    post(change, { origin: 'https://other.test' });
    for (const data of [null, 'ready', { type: 'ready' }, { ...change, bitslice: 2 }]) post(data);
    for (const mask of ['0', -1, 0.5, NaN, undefined]) post({ ...change, bits: { ...ALL, mask } });
    say({ type: 'pause', paused: 'yes' });
    say({ type: 'run', code: 'alert(1)' });
    expect(news()).toEqual([]);
    post({ ...change, bits: { ...ALL, mask: 2, extra: 1 } });
    expect(bullet.collisionFilter).toEqual({ ...ALL, mask: 2 });
  });
});

describe('a change to a filter', () => {
  const refilter = (game, from, to) =>
    game.say({ type: 'filter', filter: { ...BULLET, ...from }, bits: { ...ALL, ...to } });

  it('reaches its bodies and new ones like them, but not others that share their object', () => {
    const game = paired();
    const shared = Object.freeze({ ...ALL, category: 4 });
    const [bullet, rock] = ['bullet', 'rock'].map((label, at) =>
      Object.assign(game.add(label, at * 50, 90), { collisionFilter: shared }),
    );
    Sleeping.set(bullet, true);
    refilter(game, { category: 4 }, { category: 4, mask: 0 });
    const late = game.add('bullet', 100, 90);
    late.collisionFilter.category = 4;
    game.run(30);
    expect([bullet, late, rock].map(({ position }) => position.y > 150)).toEqual([
      true,
      true,
      false,
    ]);
    game.stop();
    expect(bullet.collisionFilter).toBe(shared);
    expect(late.collisionFilter).toEqual(shared);
  });

  it('can be changed again and taken back', () => {
    const game = paired({ categories: { shot: 1, ghost: 2 } });
    const body = game.add('Body', 0, 0);
    refilter(game, { name: 'shot' }, { category: 2 });
    refilter(game, { name: 'shot' }, { category: 2, group: -1 });
    expect(game.news().at(-1).changes).toEqual([
      { filter: { ...ALL, name: 'shot' }, bits: { ...ALL, category: 2, group: -1 } },
    ]);
    refilter(game, { name: 'shot' }, {});
    expect(game.news().at(-1).changes).toEqual([]);
    expect(body.collisionFilter).toEqual(ALL);
  });

  it('holds when the game writes the same bits again, and yields when it writes others', () => {
    const game = paired();
    const bullet = game.add('bullet', 0, 0);
    refilter(game, {}, { mask: 2 });
    bullet.collisionFilter.mask = -1;
    game.run();
    expect(bullet.collisionFilter.mask).toBe(2);
    bullet.collisionFilter.category = 8;
    game.run();
    expect(bullet.collisionFilter).toEqual({ category: 8, mask: -1, group: 0 });
  });
});

describe('a pause', () => {
  it("holds a Runner and a loop of the game's own, and no other engine", () => {
    const functions = Object.values(Engine);
    const { engine, add, run, say, news } = paired();
    const [other, crate, runner] = [newGame(), add('crate', 0, 0), Runner.create()];
    say({ type: 'pause', paused: true });
    for (let frame = 1; frame < 5; frame++) {
      Body.applyForce(crate, crate.position, { x: 1, y: 0 });
      Runner.tick(runner, engine, frame * 17);
      run();
      other.run();
    }
    expect([engine.timing.timestamp, other.engine.timing.timestamp > 0]).toEqual([0, true]);
    say({ type: 'pause', paused: false });
    run();
    expect(crate.position).toEqual({ x: 0, y: expect.closeTo(0.28) });
    expect(news().map(({ pause }) => pause)).toEqual(['physics', 'running']);
    expect(Object.values(Engine)).toEqual(functions);
  });

  it('holds the scene of a Phaser game', () => {
    const { add, say, news } = paired();
    const sys = { isActive: () => true, isPaused: () => true, pause: vi.fn(), resume: vi.fn() };
    for (const x of [0, 50]) add('hero', x, 0).gameObject = { scene: { sys } };
    say({ type: 'pause', paused: true });
    expect([news()[0].pause, sys.pause.mock.calls.length]).toEqual(['paused', 1]);
    say({ type: 'leave' });
    expect(sys.resume).toHaveBeenCalledOnce();
  });

  it('says so if the game keeps its own reference to the update', () => {
    const update = Engine.update.bind(Engine);
    const { engine, say, news } = paired();
    say({ type: 'pause', paused: true });
    update(engine);
    expect(news().map(({ pause }) => pause)).toEqual(['physics', 'unstoppable']);
  });
});

describe('a broken link', () => {
  it('is reported if the pop-up is blocked, or never answers', () => {
    const { page, open, viewers, wait } = linked();
    vi.spyOn(page, 'open').mockReturnValueOnce(null);
    expect(open()).toBe(false);
    expect(said()).toMatch('blocked');
    open();
    wait(30);
    expect(warn.mock.calls.slice(1)).toEqual([[expect.stringMatching('No answer.*npx bitslice')]]);
    open();
    expect(viewers).toHaveLength(2);
  });

  it('frees the game when the viewer closes, and a second open has it all again', () => {
    const { engine, run, open, say, news, viewers, wait } = paired();
    run(3);
    open();
    expect([viewers.length, viewers[0].focus.mock.calls.length]).toEqual([1, 1]);
    say({ type: 'pause', paused: true });
    viewers[0].closed = true;
    wait(3);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('The viewer was closed. ')]]);
    run();
    expect(engine.timing.timestamp).toBeCloseTo(4000 / 60);
    open();
    say({ type: 'ready' });
    expect(news()[0].steps).toHaveLength(5);
  });

  it('sends it all again to a viewer that is reloaded', () => {
    const { run, say, news } = paired();
    say({ type: 'leave' });
    run(2);
    expect([said(), news()]).toEqual([expect.stringContaining('reloaded'), []]);
    say({ type: 'ready' });
    expect(news()[0]).toMatchObject({ type: 'tape', steps: { length: 3 } });
  });

  it.each([
    ['unloaded', ({ page }) => page.dispatchEvent(new Event('pagehide'))],
    ['stopped', ({ stop }) => stop()],
  ])('tells the viewer when the game is %s, and hears no more', (reason, end) => {
    const game = paired();
    end(game);
    game.say({ type: 'ready' });
    expect(game.news()).toEqual([{ type: 'end', reason }]);
  });
});
