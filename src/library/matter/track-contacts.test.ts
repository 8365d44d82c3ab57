import fc from 'fast-check';
import Matter20 from 'matter-js';
import Matter19 from 'matter-js-0.19';
import { describe, expect, test, vi } from 'vitest';
import { slice, trackContacts, type ContactEvent } from '../matter';

type Body = Matter.Body;
type Heard = ContactEvent<Body>;

describe.each([
  ['0.19', Matter19],
  ['0.20', Matter20],
])('trackContacts on Matter %s', (_version, Matter: typeof Matter20) => {
  const { Bodies, Body, Composite, Engine, Events, Sleeping } = Matter;
  const box = (label: string, x: number, y: number, options = {}) =>
    Bodies.rectangle(x, y, 40, 40, { label, ...options });

  /** The floor's top is at y = 100. */
  function setUp(make: () => (Body | Matter.Composite)[], enableSleeping = false) {
    const engine = Engine.create({ enableSleeping });
    const floor = Bodies.rectangle(0, 150, 2000, 100, { label: 'floor', isStatic: true });
    Composite.add(engine.world, [floor, ...make()]);
    const events: Heard[] = [];
    const game = { listener: (_event: Heard): unknown => undefined };
    const tracking = trackContacts(Matter, engine, (event) => {
      events.push(event);
      game.listener(event);
    });
    const run = (updates: number, delta = 1000 / 60) => {
      for (let count = 0; count < updates; count++) Engine.update(engine, delta);
    };
    /** The starts and ends since the last call. */
    const news = () =>
      events
        .splice(0)
        .filter(({ phase }) => phase !== 'ongoing')
        .map(({ phase, a, b, reason }) => `${phase} ${a.label} ${b.label} ${reason ?? ''}`.trim());
    const named = (label: string) =>
      Composite.allBodies(engine.world).find((body) => body.label === label)!;
    return { engine, world: engine.world, floor, events, game, run, news, named, ...tracking };
  }

  function resting(enableSleeping = false) {
    const lab = setUp(() => [box('box', 0, 80)], enableSleeping);
    lab.run(200);
    expect(lab.news()).toEqual(['start floor box']);
    return { ...lab, crate: lab.named('box') };
  }

  test('a compound starts once, and goes on at every update of a frame', () => {
    const table = () => Body.create({ label: 'table', parts: [box('', -50, 80), box('', 50, 80)] });
    const { run, events, contacts, floor, named } = setUp(() => [table()]);
    run(8, 1000 / 240);
    expect(events.map(({ phase }) => phase)).toEqual(['start', ...Array(7).fill('ongoing')]);
    expect(contacts()).toEqual([{ a: floor, b: named('table'), sensor: false }]);
  });

  test('a contact is a sensor only while nothing solid touches', () => {
    const parts = () => [box('', 0, 50), box('', 0, 81, { isSensor: true })];
    const { run, events } = setUp(() => [Body.create({ parts: parts() })]);
    run(60);
    expect(events.filter(({ phase }) => phase !== 'ongoing')).toHaveLength(1);
    expect([events[0]!.sensor, events.at(-1)!.sensor]).toEqual([true, false]);
  });

  test.each([false, true])('each end has its reason, with sleeping %s', (sleeps) => {
    const causes: [string, (lab: ReturnType<typeof resting>) => unknown][] = [
      ['separated', ({ crate }) => Body.setPosition(crate, { x: 0, y: -500 })],
      ['separated', ({ floor }) => Body.translate(floor, { x: 0, y: 500 })],
      ['filter', ({ crate }) => (crate.collisionFilter.mask = 0)],
      ['changed', ({ crate }) => Body.setStatic(crate, true)],
      ['removed', ({ world }) => Composite.clear(world, true)],
    ];
    for (const [reason, cause] of causes) {
      const lab = resting(sleeps);
      expect(lab.crate.isSleeping).toBe(sleeps);
      cause(lab);
      lab.run(1);
      expect(lab.news()).toEqual([`end floor box ${reason}`]);
      expect(lab.contacts()).toEqual([]);
    }
  });

  test('a removal is heard at once, from any composite, and also while time stands still', () => {
    const { engine, run, news, named, world } = setUp(() => [
      Composite.create({ bodies: [box('inner', 0, 80)] }),
      box('outer', 100, 80),
    ]);
    run(3);
    news();
    engine.timing.timeScale = 0;
    Composite.remove(world.composites[0]!, named('inner'));
    expect(news()).toEqual(['end floor inner removed']);
    Composite.remove(world, named('outer'));
    expect(news()).toEqual(['end floor outer removed']);
    run(3);
    expect(news()).toEqual([]);
  });

  test('a cut ends the contact with the pieces in place, and they start their own', () => {
    const { engine, world, game, run, news } = resting();
    const counts: number[] = [];
    game.listener = () => counts.push(world.bodies.length);
    slice(Matter, engine, { x: 0, y: 0 }, { x: 0, y: 120 });
    expect(news()).toEqual(['end floor box sliced']);
    expect(counts).toEqual([3]);
    run(2);
    expect(news()).toEqual(['start floor box', 'start floor box']);
  });

  describe.each(['beforeUpdate', 'collisionActive', 'afterUpdate'])('cut in %s', (moment) => {
    function cutThen(act: (lab: ReturnType<typeof resting>) => void) {
      const lab = resting();
      const cut = () => {
        const [cuts] = slice(Matter, lab.engine, { x: 0, y: 0 }, { x: 0, y: 120 });
        for (const piece of cuts!.pieces) Composite.remove(lab.world, piece);
        act(lab);
      };
      // So that the update makes a new list of bodies.
      Composite.add(lab.world, box('other', 0, -900));
      Events.on(lab.engine, moment, cut);
      lab.run(1);
      Events.off(lab.engine, moment, cut);
      expect(lab.news()).toEqual(['end floor box sliced']);
      return lab;
    }

    test('a pooled body comes back with no past', () => {
      const { world, crate, run, news } = cutThen(() => {});
      Composite.add(world, crate);
      run(2);
      Composite.remove(world, crate);
      expect(news()).toEqual(['start floor box', 'end floor box removed']);
    });

    test('a body that is used again at once was still sliced', () => {
      const { crate, run, news } = cutThen((lab) => {
        Body.setPosition(lab.crate, { x: 300, y: 0 });
        Composite.add(lab.world, lab.crate);
      });
      run(90);
      Body.setPosition(crate, { x: 300, y: 0 });
      run(1);
      expect(news()).toEqual(['start floor box', 'end floor box separated']);
    });
  });

  test("a body that Matter's own listener removes still starts, and ends in that update", () => {
    const { engine, world, run, news, named } = setUp(() => [box('shot', 0, 81)]);
    Events.on(engine, 'collisionStart', () => Composite.remove(world, named('shot')));
    run(1);
    expect(news()).toEqual(['start floor shot', 'end floor shot removed']);
  });

  test('a sleeper stays in contact, through being woken by a call or by a blow', () => {
    const { world, crate, run, news, events } = resting(true);
    run(5);
    expect(events).toHaveLength(5);
    Sleeping.set(crate, false);
    run(200);
    expect(crate.isSleeping).toBe(true);
    const woke = vi.fn();
    Events.on(crate, 'sleepEnd', woke);
    Composite.add(world, box('weight', 0, -100));
    run(60);
    expect(woke).toHaveBeenCalled();
    expect(news().filter((line) => line.includes('floor'))).toEqual([]);
  });

  test('a listener that throws loses nothing, and its error is shown', () => {
    const shown = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const { game, run, news } = setUp(() => [box('one', 0, 80), box('two', 100, 80)]);
    const error = new Error('A slip in the game');
    game.listener = () => {
      throw error;
    };
    run(1);
    const calls = [...shown.mock.calls];
    shown.mockRestore();
    expect(news()).toEqual(['start floor one', 'start floor two']);
    expect(calls).toEqual([[error], [error]]);
  });

  test('nothing goes on with a body that the listener has removed', () => {
    const { world, floor, game, run, events } = setUp(() => [box('', 0, 80), box('', 100, 80)]);
    run(1);
    game.listener = () => Composite.remove(world, floor);
    run(1);
    expect(events.map(({ phase }) => phase).join(' ')).toBe('start start ongoing end end');
  });

  test('stop leaves the engine and its composites as they were, also from the listener', () => {
    const { engine, world, game, run, events, stop, contacts } = setUp(() => [
      Composite.create({ bodies: [box('', 0, 80), box('', 100, 80)] }),
    ]);
    game.listener = stop;
    run(3);
    stop();
    expect(events).toHaveLength(1);
    expect(contacts()).toEqual([]);
    expect(Reflect.get(engine, 'events')).toEqual(Reflect.get(Engine.create(), 'events'));
    expect([world, ...world.composites].filter((composite) => 'events' in composite)).toEqual([]);
  });

  test('bodies may have ids that are not numbers', () => {
    const { run, news } = setUp(() => ['x', 'y'].map((id, at) => box(id, 99 * at, 80, { id })));
    run(5);
    expect(news()).toHaveLength(2);
  });

  test('starts and ends alternate for each pair, whatever the game and the listener do', () => {
    const deed = fc.tuple(fc.nat(5), fc.nat(30), fc.boolean());
    fc.assert(
      fc.property(fc.array(deed, { minLength: 20 }), fc.boolean(), (deeds, sleeps) => {
        const pile = () => [0, 1, 2, 3, 4, 5].map((at) => box('', 39 * (at % 3), at < 3 ? 80 : 40));
        const { engine, world, game, run, contacts } = setUp(pile, sleeps);
        const live = new Set<string>();
        const key = ({ a, b }: { a: Body; b: Body }) => `${a.id} ${b.id}`;
        const faults: string[] = [];
        const later: (() => unknown)[] = [];
        game.listener = (event) => {
          if (live.has(key(event)) === (event.phase === 'start')) faults.push(key(event));
          if (event.phase === 'end') live.delete(key(event));
          else live.add(key(event));
          later.pop()?.();
        };
        for (const [kind, pick, inListener] of deeds) {
          const body = world.bodies[1 + (pick % (world.bodies.length - 1))] ?? box('', 0, 0);
          const { x } = body.position;
          const act = [
            () => Composite.remove(world, body),
            () => Composite.add(world, box('', 4 * pick, 0)),
            () => slice(Matter, engine, { x, y: -99 }, { x, y: 120 }, { bodies: [body] }),
            () => (body.collisionFilter.mask = ~body.collisionFilter.mask!),
            () => Sleeping.set(body, !body.isSleeping),
            () => Engine.update(engine, 4),
          ][kind]!;
          if (inListener) later.push(act);
          else act();
          run(3);
          expect(contacts().map(key).toSorted()).toEqual([...live].toSorted());
        }
        expect(faults).toEqual([]);
      }),
      { seed: 18, numRuns: 15 },
    );
  });

  test('a bad argument is named, and nothing is hooked', () => {
    const engine = Engine.create();
    const bad = undefined as never;
    expect(() => trackContacts(engine as never, engine, () => 0)).toThrow(/^Matter must be/);
    expect(() => trackContacts(Matter, engine.world as never, () => 0)).toThrow(/^engine must be/);
    expect(() => trackContacts(Matter, engine, bad)).toThrow(/^listener must be a function/);
    expect(Object.keys(Reflect.get(engine, 'events'))).toEqual([]);
  });
});
