import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../scene/examples/catalogue';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import type { Scene } from '../../scene/model/types';
import type { Edit } from '../../scene/run/commands';
import { runFold } from '../../scene/run/run';
import { parseScene } from '../../scene/schema/parse';
import type { View } from '../../scene/view/view';
import { Session } from '../../sim/session';
import { box, circle, FLOOR } from '../../sim/testing/shapes';
import { Simulation } from '../../sim/testing/simulation';
import { keepAsStart, restart } from '../actions/restart';
import { seek, step } from '../actions/time';
import { edit } from '../commands/edit';
import { grip } from '../commands/play';
import type { Editor } from '../editor';
import {
  change,
  CRATE_SCENE,
  currentStep,
  cutAt,
  live,
  liveIds,
  openEditor,
  openScene,
  recordingOf,
} from '../testing/work';
import { redo, rollBack, undo } from './undo';

let editor: Editor;
beforeEach(async () => {
  editor = await openEditor();
});

const scene = () => editor.work.getState().scene;
const runTypes = () => editor.work.getState().run.map(({ type, step: at }) => `${type}@${at}`);

describe('Restart', () => {
  it('keeps edits, and forgets play with the edits to what play made', async () => {
    await step(editor, 20);
    await change(editor, 'crate', { friction: 0.7 });
    await cutAt(editor, 0);
    await change(editor, 'crate.1', { restitution: 1 });
    await restart(editor);
    expect([currentStep(editor), runTypes()]).toEqual([0, []]);
    expect(live(editor, 'crate')).toEqual({ ...CRATE_SCENE.bodies[1], friction: 0.7 });
  });

  it('can be undone, as can Keep as start and opening another scene', async () => {
    await step(editor, 20);
    await cutAt(editor, 0);
    const before = editor.live.getState().view.motions;
    for (const action of [restart, keepAsStart, () => openScene(editor, EXAMPLES[0]!.scene)]) {
      await action(editor);
      expect(currentStep(editor)).toBe(0);
      await undo(editor);
      expect([currentStep(editor), editor.live.getState().view.motions]).toEqual([20, before]);
    }
  });
});

describe('undoing an edit', () => {
  it('leaves time alone, and returns a body to where it was in the world and in the start', async () => {
    await step(editor, 10);
    const falling = live(editor, 'crate');
    await edit(editor, 'delete', [{ type: 'removeBody', id: 'crate' }]);
    await step(editor, 5);
    await undo(editor);
    expect([currentStep(editor), live(editor, 'crate'), scene()]).toEqual([
      15,
      falling,
      CRATE_SCENE,
    ]);
  });

  it('gives a body that was made static its motion back', async () => {
    await step(editor, 10);
    const falling = live(editor, 'crate');
    await change(editor, 'crate', { static: true });
    await undo(editor);
    expect(live(editor, 'crate')).toEqual(falling);
    await redo(editor);
    await change(editor, 'crate', { static: false });
    expect(live(editor, 'crate').velocity).toEqual([0, 0]);
  });

  describe.each([
    ['made while rewound', [() => seek(editor, 5), undo]],
    [
      'moved back by a new command',
      [undo, () => seek(editor, 5), () => change(editor, 'floor', { friction: 1 })],
    ],
    [
      'of an edit that was moved back',
      [() => seek(editor, 5), () => change(editor, 'floor', { friction: 1 }), undo, undo],
    ],
  ])('with the undo %s', (_name, actions) => {
    it('brings back no piece of a cut that was dropped', async () => {
      await step(editor, 10);
      await cutAt(editor, 0);
      await edit(editor, 'delete', [{ type: 'removeBody', id: 'crate.1' }]);
      for (const action of actions) await action(editor);
      expect([currentStep(editor), liveIds(editor)]).toEqual([5, ['floor', 'crate']]);
    });

    it('leaves a body where it was at that step', async () => {
      await step(editor, 5);
      const early = live(editor, 'crate');
      await step(editor, 15);
      await change(editor, 'crate', { position: [300, -300], velocity: [0, 0] });
      for (const action of actions) await action(editor);
      expect([live(editor, 'crate'), scene().bodies[1]]).toEqual([early, CRATE_SCENE.bodies[1]]);
    });
  });

  it('takes a whole gesture at once, and a cancelled one leaves nothing', async () => {
    const slide = async (gesture = {}) => {
      for (const friction of [0.2, 0.3, 0.4])
        await edit(editor, 'slide', [{ type: 'updateBody', id: 'crate', patch: { friction } }], {
          gesture,
        });
      return gesture;
    };
    await slide();
    await undo(editor);
    expect(live(editor, 'crate').friction).toBe(0.1);
    await rollBack(editor, await slide());
    expect(scene()).toEqual(CRATE_SCENE);
    expect(editor.work.getState()).toMatchObject({ undoLabel: null, redoLabel: 'slide' });
  });
});

describe('undoing play', () => {
  it('rewinds to the cut, and redo makes the same pieces there', async () => {
    await step(editor, 10);
    const pieces = await cutAt(editor, 0);
    await step(editor, 30);
    await undo(editor);
    expect([currentStep(editor), liveIds(editor), runTypes()]).toEqual([
      10,
      ['floor', 'crate'],
      [],
    ]);
    await step(editor, 7);
    await redo(editor);
    expect([currentStep(editor), liveIds(editor)]).toEqual([10, ['floor', ...pieces]]);
  });

  it('rewinds to the cut again after a redo', async () => {
    await step(editor, 10);
    await cutAt(editor, 0);
    for (const action of [undo, redo, undo]) await action(editor);
    expect([currentStep(editor), runTypes()]).toEqual([10, []]);
  });

  it('takes a drag as one step', async () => {
    const held = grip(editor, 'crate', [0, 0]);
    await held.drag([0, -200]);
    await step(editor, 5);
    await held.drag([300, -300]);
    await step(editor, 20);
    await held.release();
    const thrown = live(editor, 'crate');
    await undo(editor);
    expect([currentStep(editor), runTypes()]).toEqual([0, []]);
    await redo(editor);
    expect([currentStep(editor), live(editor, 'crate')]).toEqual([25, thrown]);
  });

  it('does not bring the later poses of undone edits back with it', async () => {
    await edit(editor, 'add', [
      { type: 'addBody', body: { ...live(editor, 'crate'), id: 'other', position: [500, -900] } },
    ]);
    await step(editor, 5);
    const early = live(editor, 'other');
    await cutAt(editor, 0);
    await step(editor, 40);
    await change(editor, 'other', { position: [900, -50] });
    await undo(editor);
    await undo(editor);
    expect(live(editor, 'other')).toEqual(early);
  });
});

describe('while rewound', () => {
  beforeEach(async () => {
    await step(editor, 20);
    await cutAt(editor, 0);
    await step(editor, 10);
    await edit(editor, 'filter', [{ type: 'putFilter', filter: { ...DEFAULT_FILTER, group: 3 } }]);
    await seek(editor, 10);
  });

  it('panels show the settings of that moment, and the scene has every edit', () => {
    expect(editor.work.getState().settings.filters[0]!.group).toBe(0);
    expect(scene().filters[0]!.group).toBe(3);
  });

  it('a new command drops later play, and moves later edits to now', async () => {
    await change(editor, 'crate', { friction: 0.5 });
    expect(runTypes()).toEqual(['edit@10', 'edit@10']);
    expect(editor.live.getState()).toMatchObject({
      end: 10,
      view: { settings: { filters: [{ group: 3 }] } },
    });
    await undo(editor);
    expect(runTypes()).toEqual(['cut@20', 'edit@30']);
    await undo(editor);
    await undo(editor);
    expect(editor.work.getState().undoLabel).toBeNull();
  });

  it('a refused edit, a stroke that misses and a new title change nothing of the run', async () => {
    await expect(change(editor, 'nobody', { friction: 1 })).rejects.toThrow(
      'There is no body "nobody".',
    );
    await cutAt(editor, 900);
    await edit(editor, 'title', [{ type: 'updateSettings', patch: { title: 'Hello' } }]);
    expect(runTypes()).toEqual(['cut@20', 'edit@30']);
    expect(editor.live.getState().view.settings).toMatchObject({
      title: 'Hello',
      filters: [{ group: 0 }],
    });
  });
});

it('refuses an id that only the start still has', async () => {
  const crate = live(editor, 'crate');
  await cutAt(editor, 0);
  await expect(edit(editor, 'add', [{ type: 'addBody', body: crate }])).rejects.toThrow(
    'already in use',
  );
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
        edit(editor, 'edit', (start, view) => [make(n, start, view)]).catch(() => undefined),
    ),
    (n: number) => step(editor, n % 15),
    (n: number) => seek(editor, n % 15),
    (n: number) => cutAt(editor, n),
    () => restart(editor),
    async (n: number) => {
      for (let left = n % 4; left > 0 && editor.work.getState().undoLabel !== 'open'; left--) {
        await undo(editor);
      }
    },
    () => redo(editor),
    async (n: number) => {
      const held = grip(editor, pick(['floor', ...liveIds(editor)], n), [3, 4]);
      await held.drag([n, 0]);
      await step(editor, n % 4);
      await held.drag([0, n]);
      await step(editor, 3);
      await held.release();
    },
  ];
  const sequences = fc.array(fc.tuple(fc.nat(actions.length - 1), fc.nat(999)), {
    minLength: 8,
    maxLength: 20,
  });
  /** One of everything that the actions pick from, with a plank that most cuts hit. */
  const first = parseScene({
    version: 1,
    filters: [
      { name: 'crate', category: 2 },
      { name: 'ghost', category: 4, mask: 1 },
    ],
    bodies: [
      FLOOR,
      { id: 'plank', shape: { type: 'box', width: 700, height: 20 }, position: [450, -12] },
      { id: 'crate', shape: box(60), position: [300, -54], filter: 'crate' },
      { id: 'wheel', shape: box(80), position: [600, -200] },
      { id: 'bob', shape: circle(20), position: [900, -200], filter: 'crate' },
      { id: 'pool', shape: box(100), position: [50, -50], static: true, sensor: true },
    ],
    joints: [
      {
        id: 'axle',
        type: 'pin',
        a: 'wheel',
        anchorB: [600, -200],
        motor: { speed: 1, maxTorque: 200 },
      },
      { id: 'rope', type: 'rope', a: 'bob', anchorB: [800, -300] },
    ],
    emitters: ['crate', 'ghost'].map((filter, place) => ({
      id: `${filter} source`,
      every: 20,
      limit: 2,
      body: { shape: circle(10), position: [30 + 40 * place, -105], filter },
    })),
    forces: [{ id: 'water', type: 'fluid', body: 'pool', density: 0.0025, drag: 12 }],
  });
  const engines = new Map();

  async function expectConsistent() {
    const recording = recordingOf(editor);
    expect(scene()).toEqual(runFold(recording.start, recording.run));
    const fresh = new Simulation(
      await Session.open(JSON.parse(JSON.stringify(recording)), engines),
    ).seek(currentStep(editor));
    expect(editor.live.getState().view.motions).toEqual(fresh.view().motions);
    expect(editor.log.getState().log.entries()).toEqual(fresh.events());
  }

  // Forty sequences from one seed, ten to a test: `path` is the number of the first.
  it.each(['0', '10', '20', '30'])(
    'undone gives the first scene, redone gives the last, and always replays bit for bit (from %s)',
    (path) =>
      fc.assert(
        fc.asyncProperty(sequences, async (sequence) => {
          await openScene(editor, first);
          for (const [action, n] of sequence) await actions[action]!(n);
          await expectConsistent();
          while (editor.work.getState().redoLabel !== null) await redo(editor);
          const last = scene();
          while (editor.work.getState().undoLabel !== 'open') await undo(editor);
          expect(scene()).toEqual(first);
          await expectConsistent();
          while (editor.work.getState().redoLabel !== null) await redo(editor);
          expect(scene()).toEqual(last);
          await expectConsistent();
        }),
        { seed: 6, path, numRuns: 10 },
      ),
  );
});
