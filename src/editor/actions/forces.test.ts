import { describe, expect, it } from 'vitest';
import { writeSave } from '../../formats/save/write';
import { parseScene } from '../../scene/schema/parse';
import { BLOCK, NO_GRAVITY, POND, WORLDS } from '../../sim/forces/testing';
import { circle } from '../../sim/testing/shapes';
import { createApi } from '../api/api';
import { edit } from '../commands/edit';
import { openEditor, recordingOf, standingNotices } from '../testing/work';
import { keepAsStart } from './restart';

const SCENE = {
  version: 1,
  filters: [{ name: 'dust', category: 2, mask: 0 }],
  bodies: [POND, BLOCK],
  emitters: [
    {
      id: 'spray',
      every: 12,
      scatter: { position: 50, angle: 3, speed: 0.5 },
      body: { shape: circle(5), position: [-400, 0], velocity: [80, 0], filter: 'dust' },
    },
  ],
  forces: [
    { id: 'push', type: 'push', body: 'block', force: [5, 0], from: 0.2, until: 0.9, period: 0.7 },
    { id: 'thrust', type: 'push', body: 'block', force: [0, 2], keys: ['KeyW'] },
    { id: 'pull', type: 'attraction', body: 'block', strength: 5, mask: 2 },
    { id: 'water', type: 'fluid', body: 'pond', density: 0, drag: 0.01, flow: [30, 0] },
  ],
};

describe.each(WORLDS)('a scene of forces on $engine', (world) => {
  async function open() {
    const editor = await openEditor(parseScene({ ...SCENE, world: { ...world, ...NO_GRAVITY } }));
    const api = createApi(editor, () => 'https://example.org/');
    const bodies = async () => (await api.state()).bodies;
    return { editor, api, bodies };
  }

  it('rewinds, undoes and replays from a link, bit for bit', async () => {
    const { editor, api, bodies } = await open();
    await api.key('KeyW', true);
    await api.step(20);
    const [whole, forces] = [await bodies(), editor.live.getState().view.forces];
    await api.slice([-200, -10], [200, -20]);
    await api.step(10);
    await edit(editor, 'change', [{ type: 'updateForce', id: 'pull.1', patch: { strength: -9 } }]);
    await api.step(40);
    const [end, link] = [await bodies(), await api.link('replay')];

    await api.seek(3);
    await api.seek(70);
    expect(await bodies()).toEqual(end);
    await api.undo();
    await api.undo();
    expect([await bodies(), editor.live.getState().view.forces]).toEqual([whole, forces]);
    await api.open(link);
    await api.seek(70);
    expect([await bodies(), standingNotices(editor)]).toEqual([end, []]);
  });

  it('carries on from a moment link, a save and Keep as start', async () => {
    const { editor, api, bodies } = await open();
    const placesAfter = async (steps: number) => {
      await api.step(steps);
      return (await bodies()).flatMap(({ centre }) => centre);
    };
    const wanted = (await placesAfter(70)).map((value) => expect.closeTo(value, 0));
    await api.seek(31);
    const link = await api.link('moment');
    const { moment } = writeSave(
      { ...recordingOf(editor), view: editor.live.getState().view, playing: false },
      { stamp: '', savedAt: 0, status: 'edited', revision: 1 },
    );
    await keepAsStart(editor);
    expect(await placesAfter(39)).toEqual(wanted);
    for (const source of [link, moment!]) {
      await api.open(source);
      expect(await placesAfter(39)).toEqual(wanted);
    }
  });
});

it('Restart says that it drops an edit to the attraction of a piece', async () => {
  const editor = await openEditor(parseScene({ ...SCENE, emitters: [] }));
  const api = createApi(editor, () => '');
  await api.slice([-200, -10], [200, -20]);
  await edit(editor, 'change', [{ type: 'updateForce', id: 'pull.1', patch: { strength: -9 } }]);
  await api.restart();
  expect((await api.scene()).forces).toMatchObject(SCENE.forces);
  expect(standingNotices(editor)).toMatchObject([{ text: expect.stringContaining('1 edit') }]);
});
