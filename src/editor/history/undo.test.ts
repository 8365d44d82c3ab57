import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import type { Edit } from '../../scene/run/commands';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import { EXAMPLES } from '../../scene/examples/catalogue';
import { runFold } from '../../scene/run/run';
import type { Scene } from '../../scene/model/types';
import type { View } from '../../scene/view/view';
import { Session } from '../../sim/session';
import { Simulation } from '../../sim/testing/simulation';
import { edit } from '../commands/edit';
import { beginGesture } from './gesture';
import { redo, undo } from './undo';
import { logStore } from '../../store/log-state';
import { grab } from '../commands/play';
import { currentRecording, frameStore, sceneStore } from '../state';
import { connectInProcess } from '../worker/in-process-port';
import { change, CRATE_SCENE, currentStep, cutAt, live, liveIds } from '../testing/work';
import { seek, step } from '../actions/time';
import { keepAsStart, openScene, restart } from '../actions/open';

connectInProcess();
beforeEach(() => openScene(CRATE_SCENE));

const scene = () => sceneStore.getState().scene;
const runTypes = () => sceneStore.getState().run.map(({ type, step: at }) => `${type}@${at}`);

describe('Restart', () => {
  it('keeps edits, and forgets play with the edits to what play made', async () => {
    await step(20);
    await change('crate', { friction: 0.7 });
    await cutAt(0);
    await change('crate.1', { restitution: 1 });
    await restart();
    expect([currentStep(), runTypes()]).toEqual([0, []]);
    expect(live('crate')).toEqual({ ...CRATE_SCENE.bodies[1], friction: 0.7 });
  });

  it('can be undone, as can Keep as start and opening another scene', async () => {
    await step(20);
    await cutAt(0);
    const before = frameStore.getState().view.motions;
    for (const action of [restart, keepAsStart, () => openScene(EXAMPLES[0]!.scene)]) {
      await action();
      expect(currentStep()).toBe(0);
      await undo();
      expect([currentStep(), frameStore.getState().view.motions]).toEqual([20, before]);
    }
  });
});

describe('undoing an edit', () => {
  it('leaves time alone, and returns a body to where it was in the world and in the start', async () => {
    await step(10);
    const falling = live('crate');
    await edit('delete', [{ type: 'removeBody', id: 'crate' }]);
    await step(5);
    await undo();
    expect([currentStep(), live('crate'), scene()]).toEqual([15, falling, CRATE_SCENE]);
  });

  it('gives a body that was made static its motion back', async () => {
    await step(10);
    const falling = live('crate');
    await change('crate', { static: true });
    await undo();
    expect(live('crate')).toEqual(falling);
    await redo();
    await change('crate', { static: false });
    expect(live('crate').velocity).toEqual([0, 0]);
  });

  describe.each([
    ['made while rewound', [() => seek(5), undo]],
    ['moved back by a new command', [undo, () => seek(5), () => change('floor', { friction: 1 })]],
    [
      'of an edit that was moved back',
      [() => seek(5), () => change('floor', { friction: 1 }), undo, undo],
    ],
  ])('with the undo %s', (_name, actions) => {
    it('brings back no piece of a cut that was dropped', async () => {
      await step(10);
      await cutAt(0);
      await edit('delete', [{ type: 'removeBody', id: 'crate.1' }]);
      for (const action of actions) await action();
      expect([currentStep(), liveIds()]).toEqual([5, ['floor', 'crate']]);
    });

    it('leaves a body where it was at that step', async () => {
      await step(5);
      const early = live('crate');
      await step(15);
      await change('crate', { position: [300, -300], velocity: [0, 0] });
      for (const action of actions) await action();
      expect([live('crate'), scene().bodies[1]]).toEqual([early, CRATE_SCENE.bodies[1]]);
    });
  });

  it('takes a whole gesture at once, and a cancelled one leaves nothing', async () => {
    const slide = async (gesture = beginGesture()) => {
      for (const friction of [0.2, 0.3, 0.4])
        await edit('slide', [{ type: 'updateBody', id: 'crate', patch: { friction } }], gesture);
      return gesture;
    };
    await slide();
    await undo();
    expect(live('crate').friction).toBe(0.1);
    (await slide()).cancel();
    await step(0);
    expect(scene()).toEqual(CRATE_SCENE);
    expect(sceneStore.getState()).toMatchObject({ undoLabel: 'open', redoLabel: null });
  });
});

describe('undoing play', () => {
  it('rewinds to the cut, and redo makes the same pieces there', async () => {
    await step(10);
    const pieces = await cutAt(0);
    await step(30);
    await undo();
    expect([currentStep(), liveIds(), runTypes()]).toEqual([10, ['floor', 'crate'], []]);
    await step(7);
    await redo();
    expect([currentStep(), liveIds()]).toEqual([10, ['floor', ...pieces]]);
  });

  it('takes a drag as one step', async () => {
    const grip = grab('crate', [0, 0], [0, -200]);
    await step(5);
    grip.drag([300, -300]);
    await step(20);
    grip.release();
    await step(0);
    const thrown = live('crate');
    await undo();
    expect([currentStep(), runTypes()]).toEqual([0, []]);
    await redo();
    expect([currentStep(), live('crate')]).toEqual([25, thrown]);
  });

  it('does not bring the later poses of undone edits back with it', async () => {
    await edit('add', [
      { type: 'addBody', body: { ...live('crate'), id: 'other', position: [500, -900] } },
    ]);
    await step(5);
    const early = live('other');
    await cutAt(0);
    await step(40);
    await change('other', { position: [900, -50] });
    await undo();
    await undo();
    expect(live('other')).toEqual(early);
  });
});

describe('while rewound', () => {
  beforeEach(async () => {
    await step(20);
    await cutAt(0);
    await step(10);
    await edit('filter', [{ type: 'putFilter', filter: { ...DEFAULT_FILTER, group: 3 } }]);
    await seek(10);
  });

  it('panels show the settings of that moment, and the scene has every edit', () => {
    expect(sceneStore.getState().settings.filters[0]!.group).toBe(0);
    expect(scene().filters[0]!.group).toBe(3);
  });

  it('a new command drops later play, and moves later edits to now', async () => {
    await change('crate', { friction: 0.5 });
    expect(runTypes()).toEqual(['edit@10', 'edit@10']);
    expect(frameStore.getState()).toMatchObject({
      end: 10,
      view: { settings: { filters: [{ group: 3 }] } },
    });
    await undo();
    await undo();
    expect(sceneStore.getState().undoLabel).toBe('open');
  });

  it('a refused edit, a stroke that misses and a new title change nothing of the run', async () => {
    await expect(change('nobody', { friction: 1 })).rejects.toThrow('There is no body "nobody".');
    await cutAt(900);
    await edit('title', [{ type: 'updateSettings', patch: { title: 'Hello' } }]);
    expect(runTypes()).toEqual(['cut@20', 'edit@30']);
    expect(frameStore.getState().view.settings).toMatchObject({
      title: 'Hello',
      filters: [{ group: 0 }],
    });
  });
});

it('refuses an id that only the start still has', async () => {
  const crate = live('crate');
  await cutAt(0);
  await expect(edit('add', [{ type: 'addBody', body: crate }])).rejects.toThrow('already in use');
});

describe('any sequence of actions', () => {
  type Maker = (n: number, start: Scene, view: View) => Edit;
  const pick = <T>(items: readonly T[], n: number) => items[n % items.length]!;
  const makers: Maker[] = [
    (n, _, view) => ({
      type: 'addBody',
      body: {
        ...CRATE_SCENE.bodies[1]!,
        id: `new ${n}`,
        position: [n, 0],
        filter: pick(view.settings.filters, n).name,
      },
    }),
    (n, _, view) => ({ type: 'removeBody', id: pick(view.bodies, n).id }),
    (n, _, view) => ({
      type: 'updateBody',
      id: pick(view.bodies, n).id,
      patch: { position: [n, 99], color: '#123456', static: n % 2 === 0 },
    }),
    (n, _, view) => ({
      type: 'addJoint',
      joint: {
        id: `j${n}`,
        type: 'rod',
        a: pick(view.bodies, n).id,
        anchorA: [0, 0],
        anchorB: [n, 0],
        length: 200,
      },
    }),
    (n, _, view) => ({ type: 'removeJoint', id: pick(view.joints, n).id }),
    (n, start) => ({
      type: 'updateEmitter',
      id: pick(start.emitters, n).id,
      patch: { every: 5 + (n % 9) },
    }),
    (n, start) => ({ type: 'removeEmitter', id: pick(start.emitters, n).id }),
    (n, start) => ({
      type: 'putFilter',
      filter: { ...pick(start.filters, n), mask: n, ...(n % 3 === 0 && { name: `f${n}` }) },
    }),
    (n, start) => ({ type: 'renameFilter', name: pick(start.filters, n).name, to: `r${n}` }),
    (n, start) => ({
      type: 'removeFilter',
      name: pick(start.filters, n).name,
      replacement: 'default',
    }),
    (n, start) => ({
      type: 'updateSettings',
      patch: {
        title: `t${n}`,
        view: null,
        world: { ...start.world, engine: n % 4 === 0 ? 'box2d' : 'matter', substeps: 1 + (n % 3) },
      },
    }),
  ];
  const actions = [
    // Some are refused, or have nothing to pick from, which must change nothing.
    ...makers.map(
      (make) => (n: number) =>
        edit('edit', (start, view) => [make(n, start, view)]).catch(() => undefined),
    ),
    (n: number) => step(n % 15),
    (n: number) => seek(n % 15),
    (n: number) => cutAt(n),
    () => restart(),
    async (n: number) => {
      for (let left = n % 4; left > 0 && sceneStore.getState().undoLabel !== 'open'; left--) {
        await undo();
      }
    },
    () => redo(),
    async (n: number) => {
      const grip = grab(pick(['floor', ...liveIds()], n), [3, 4], [n, 0]);
      await step(n % 4);
      grip.drag([0, n]);
      await step(3);
      grip.release();
      await step(0);
    },
  ];
  const sequences = fc.array(fc.tuple(fc.nat(actions.length - 1), fc.nat(999)), {
    minLength: 8,
    maxLength: 20,
  });
  const playground = EXAMPLES.find(({ name }) => name === 'playground')!.scene;

  async function expectConsistent() {
    const recording = currentRecording();
    expect(scene()).toEqual(runFold(recording.start, recording.run));
    const fresh = new Simulation(await Session.open(JSON.parse(JSON.stringify(recording)))).seek(
      currentStep(),
    );
    expect(frameStore.getState().view.motions).toEqual(fresh.view().motions);
    expect(logStore.getState().log.entries()).toEqual(fresh.events());
  }

  it('undone gives the first scene, redone gives the last, and always replays bit for bit', () =>
    fc.assert(
      fc.asyncProperty(sequences, async (sequence) => {
        await openScene(playground);
        for (const [action, n] of sequence) await actions[action]!(n);
        await expectConsistent();
        while (sceneStore.getState().redoLabel !== null) await redo();
        const last = scene();
        while (sceneStore.getState().undoLabel !== 'open') await undo();
        expect(scene()).toEqual(playground);
        await expectConsistent();
        while (sceneStore.getState().redoLabel !== null) await redo();
        expect(scene()).toEqual(last);
        await expectConsistent();
      }),
      { seed: 6, numRuns: 40 },
    ));
});
