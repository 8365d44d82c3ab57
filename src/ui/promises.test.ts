import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addParts,
  deleteSelection,
  dropSvg,
  duplicateSelection,
  nudgeSelection,
  select,
} from '../canvas/state/selection';
import { newBody } from '../canvas/tools/new-body';
import {
  applyProposal,
  pinPair,
  proposeCategoryRemoval,
  proposeFlip,
  proposeRepair,
} from '../editor/actions/fixes';
import { keepAsStart } from '../editor/actions/restart';
import { createApi } from '../editor/api/api';
import { edit } from '../editor/commands/edit';
import { grip } from '../editor/commands/play';
import { openEditor, recordingOf } from '../editor/testing/work';
import { filterPairs, pairKey } from '../filters/change';
import { planEvenFlip, planFlip } from '../filters/flip';
import { filtersCollide } from '../filters/rule';
import { lintScene } from '../scene/diagnosis/lint';
import { RULE_PHASES } from '../scene/model/rules';
import { parseScene } from '../scene/schema/parse';
import { box, FLOOR } from '../sim/testing/shapes';
import {
  addFilterWithCategory,
  assignFilter,
  changeFilter,
  duplicateFilter,
  renameFilter,
  saveCategory,
} from './bits/actions';
import { gridColumns } from './bits/columns';
import { beginStroke } from './bits/stroke';
import { chooseFilter } from './bits/view-state';
import { bodiesSubject } from './inspector/subject';

// Whatever is done, from wherever on the timeline and through whichever control, a preview is true
// and Undo loses nothing.

const NAMES = ['hero', 'enemy', 'boss', 'coin'];
const KEYS = ['KeyA', 'KeyD'];
const SCENE = parseScene({
  version: 1,
  categories: ['default', ...NAMES].map((name, bit) => ({ name, bit })),
  filters: NAMES.map((name, place) => ({
    name,
    category: 2 << place,
    mask: [13, 3, 27, 5][place],
  })),
  bodies: [
    FLOOR,
    ...NAMES.map((id, place) => ({
      id,
      filter: id,
      shape: box(60),
      position: [80 * place - 120, -90],
    })),
    { id: 'wheel', shape: box(30), position: [400, -300] },
    {
      id: 'lift',
      shape: box(30),
      position: [600, -300],
      static: true,
      motion: { travel: [0, 90] },
    },
  ],
  joints: [
    {
      id: 'axle',
      type: 'pin',
      a: 'wheel',
      anchorB: [400, -300],
      motor: { speed: 5, maxTorque: 50, keys: KEYS },
    },
  ],
  rules: [{ id: 'landings', on: 'start', a: 'hero', do: 'count' }],
});
/** The run that must survive is this many steps long. */
const END = 30;
const LAST_LABEL = 'end of the first run';
/** What a user may rightly be told. */
const REFUSALS = /later edit|already|cannot be (deleted|renamed)|no static/i;

const PLATFORMS = [
  { fixedRotation: true },
  { surfaceSpeed: 80 },
  { oneWay: true },
  { static: true, motion: { travel: [40, 0], period: 1, spin: 1 } },
];
const JOINTS = [
  { type: 'weld', collide: false },
  { type: 'slider', limits: [-20, 20], motor: { speed: 50, maxForce: 99, keys: KEYS } },
  { type: 'rope', pulleys: [[0, -400]] },
];
const ACTIONS = [{ do: 'remove' }, { do: 'shatter' }, { do: 'count' }];

const pick = (list, n) => list[n % list.length];

function collidingPairs(filters) {
  const pairs = filterPairs(filters).filter(([a, b]) => filtersCollide(a, b));
  return new Set(pairs.map(([a, b]) => pairKey({ a: a.name, b: b.name })));
}

function actionsOn(editor, tally) {
  const api = createApi(editor, () => 'https://example.test/');
  const work = () => editor.work.getState();
  const view = () => editor.live.getState().view;
  const filter = (n) => pick(work().settings.filters, n);
  const own = (n) =>
    pick(
      work().settings.filters.filter(({ name }) => name !== 'default'),
      n,
    )?.name;
  const body = (n) => pick(view().bodies, n)?.id ?? 'none';
  const withBody = (n, act) => {
    select({ bodies: [body(n)] });
    return act(editor);
  };

  async function announced(proposal, purpose = []) {
    if (typeof proposal === 'string') return expect(work().later.edits).toBeGreaterThan(0);
    const { scene, renaming, later } = work();
    const name = (shown) => renaming?.forth.names.get(shown) ?? shown;
    const expected = collidingPairs(scene.filters);
    for (const { a, b, collide } of [...purpose, ...proposal.fix.others]) {
      const key = pairKey({ a: name(a), b: name(b) });
      expect(expected.has(key), key).toBe(!collide);
      expected[collide ? 'add' : 'delete'](key);
    }
    await applyProposal(editor, proposal);
    expect(collidingPairs(work().scene.filters)).toEqual(expected);
    expect(collidingPairs(view().settings.filters)).toEqual(expected);
    if (later.edits > 0) tally.rewoundPreviews++;
  }

  const flip = (plan) => (n, m) => {
    const [a, b] = [filter(n), filter(m)];
    const pair = { a: a.name, b: b.name, collide: !filtersCollide(a, b) };
    return announced(proposeFlip(work().basis, pair, plan), [pair]);
  };

  return {
    whyFlip: flip(planFlip),
    matrixFlip: flip(planEvenFlip),
    deleteCategory: (n) => announced(proposeCategoryRemoval(work().basis, n % 5)),
    async fix(n) {
      const { basis, settings } = work();
      const { categories, filters, expectations } = settings;
      const finding = pick(lintScene({ ...basis, categories, filters, expectations }), n);
      if (!finding?.planFix) return;
      const proposal = proposeRepair(basis, lintScene(basis), finding);
      const pair = proposal.fix?.purpose;
      const collide = pair && !collidingPairs(basis.filters).has(pairKey(pair));
      await announced(proposal, pair ? [{ ...pair, collide }] : []);
    },
    step: (n) => api.step(n % 6),
    seek: (n) => api.seek(n % (editor.live.getState().end + 1)),
    back: () => api.seek(Math.max(0, view().step - 1)),
    undo: () => work().undoLabel !== LAST_LABEL && api.undo(),
    redo: () => api.redo(),
    restart: () => api.restart(),
    keepAsStart: () => keepAsStart(editor),
    cut: (n) => api.slice([7 * (n % 40) - 140, -500], [7 * (n % 40) - 140, 10]),
    async drag(n, m) {
      const hold = grip(editor, body(n), [0, 0]);
      await hold.drag([0, -200]);
      await api.step(2);
      await (m % 2 ? hold.release() : hold.cancel());
    },
    async paint(n, m) {
      const { name, mask } = filter(n);
      const columns = gridColumns(work().settings.categories);
      const stroke = beginStroke({
        editor,
        row: { field: 'mask', filter: name },
        bits: mask,
        columns,
        x: m % 4,
      });
      stroke.reach(m % 4);
      stroke.reach(4);
      if (n % 3 === 0) stroke.cancel();
      await api.state();
    },
    type: (n, m) => changeFilter(editor, 'change bits', filter(n).name, { mask: m % 32 }),
    rename: (n, m) => own(n) && renameFilter(editor, own(n), pick([...NAMES, 'foe', 'pal'], m)),
    deleteFilter: (n) =>
      own(n) &&
      edit(editor, 'delete filter', [
        { type: 'removeFilter', name: own(n), replacement: 'default' },
      ]),
    newFilter: (n) => addFilterWithCategory(editor, pick([...NAMES, 'ghost'], n)),
    copyFilter: (n) => duplicateFilter(editor, filter(n).name),
    moveCategory(n, m) {
      const category = pick(work().settings.categories, n);
      return category && saveCategory(editor, category.bit, category.name, m % 7);
    },
    pin: (n, m) => pinPair(editor, { a: filter(n).name, b: filter(m).name }, n % 2 === 0),
    assign: (n, m) => assignFilter(editor, filter(n).name, [body(m)]),
    inspect: (n, m) =>
      bodiesSubject(editor, view(), [body(m)])?.update('filter', () => ({
        filter: filter(n).name,
      })),
    draw(n) {
      chooseFilter(filter(n).name);
      return addParts(editor, 'new box', (now) => ({
        bodies: [newBody(now, 'box', box(20), [n, -300])],
      }));
    },
    drop(n) {
      chooseFilter(filter(n).name);
      return dropSvg(editor, '<svg><rect width="9" height="9"/></svg>', [n, -600]);
    },
    nudge: (n) => withBody(n, () => nudgeSelection(editor, [3, -3])),
    duplicate: (n) => withBody(n, duplicateSelection),
    remove: (n) => withBody(n, deleteSelection),
    script: (n, m) => api.setFilter(pick(NAMES, n), { mask: m % 32 }),
    key: (n, m) => api.key(pick(KEYS, n), m % 3 > 0),
    platform: (n, m) => api.updateBody(body(m), pick(PLATFORMS, n)),
    join: (n, m) =>
      edit(editor, 'join', (scene) => {
        const id = `joint ${tally.joints++}`;
        const [a, b] = [pick(scene.bodies, n)?.id, pick(scene.bodies, m)?.id];
        if (a === b || !view().indexOf.has(a) || !view().indexOf.has(b)) return [];
        const joints = [{ id, a, b, ...pick(JOINTS, n + m) }];
        return [{ type: 'addJoint', joint: parseScene({ ...scene, joints }).joints[0]! }];
      }),
    rule: (n, m) =>
      edit(editor, 'change rule', () => {
        const action = pick([...ACTIONS, { do: 'setFilter', to: filter(m).name }], m);
        const rule = { id: 'rule', on: pick(RULE_PHASES, n), a: filter(n).name, ...action };
        return [{ type: 'updateSettings', patch: { rules: [rule] } }];
      }),
    paste: (n) =>
      api.importFilters(
        `const shot = Bodies.circle(0, 0, 5, { collisionFilter: { category: 64, mask: ${n % 32} } });`,
      ),
  };
}

async function firstRun(editor, actions) {
  const opening = [
    ['step', 5],
    ['type', 1, 7],
    ['step', 5],
    ['cut', 3],
    ['key', 0, 1],
    ['step', 5],
    ['rename', 1, 4],
    ['moveCategory', 1, 6],
    ['step', 5],
    ['cut', 26],
    ['key', 0, 0],
    ['rename', 2, 1],
    ['step', 5],
  ];
  for (const [name, ...numbers] of opening) await actions[name](...numbers);
  await edit(editor, LAST_LABEL, [{ type: 'updateBody', id: FLOOR.id, patch: { friction: 0.3 } }]);
  await actions.step(5);
}

test('each announced list of pairs is the real change, and undoing everything restores the run', async () => {
  const names = Object.keys(actionsOn(await openEditor(), {}));
  // A third of the moves go back in time, which is where previews could lie.
  const move = fc.oneof(
    { arbitrary: fc.constantFrom(...names), weight: 2 },
    { arbitrary: fc.constantFrom('seek', 'back', 'undo'), weight: 1 },
  );
  const moves = fc.array(fc.tuple(move, fc.nat(99), fc.nat(99)), { minLength: 6, maxLength: 18 });
  const tally = { rewoundPreviews: 0, joints: 0 };

  const holds = async (sequence, from) => {
    const editor = await openEditor(SCENE);
    const api = createApi(editor, () => '');
    const actions = actionsOn(editor, tally);
    const lastMoment = async () => {
      await api.seek(END - 1);
      return { state: await api.state(), events: await api.events(), scene: await api.scene() };
    };
    await firstRun(editor, actions);
    const { run } = recordingOf(editor);
    const before = await lastMoment();

    await api.seek(from);
    for (const [name, n, m] of sequence) {
      await Promise.resolve(actions[name](n, m)).catch((error) => {
        if (error.name === 'AssertionError' || !REFUSALS.test(error.message)) throw error;
      });
    }
    while (editor.work.getState().undoLabel !== LAST_LABEL) await api.undo();

    expect(recordingOf(editor).end).toBeGreaterThanOrEqual(END);
    expect(recordingOf(editor).run.filter(({ step }) => step < END)).toEqual(run);
    expect(await lastMoment()).toEqual(before);
    editor.close();
  };
  await fc.assert(fc.asyncProperty(moves, fc.integer({ min: 0, max: END }), holds), {
    seed: 13,
    numRuns: 100,
  });
  expect(tally.rewoundPreviews).toBeGreaterThan(10);
}, 120_000);
