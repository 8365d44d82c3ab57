import { describe, expect, it, onTestFinished } from 'vitest';
import { restart } from '../../editor/actions/restart';
import { seek, step } from '../../editor/actions/time';
import { createApi } from '../../editor/api/api';
import { undo } from '../../editor/history/undo';
import { live, openEditor } from '../../editor/testing/work';
import { vecDistance } from '../../geometry/vec';
import { parseScene } from '../../scene/schema/parse';
import { stillView } from '../../scene/view/still-view';
import { box } from '../../sim/testing/shapes';
import { cameraStore, panBy, visibleCentre, zoomBy } from './camera';
import { attachFollower } from './follow';
import { followedBody } from './followed';

describe('the followed body', () => {
  const among = (sizes: Record<string, number>, id: string, joints: object[] = []) => {
    const bodies = Object.entries(sizes).map(([own, size]) => ({ id: own, shape: box(size) }));
    return followedBody(stillView(parseScene({ version: 1, bodies, joints })), id);
  };

  it('is the larger piece, and stays within it however small the next cut makes that', () => {
    expect(among({ 'car.1': 40, 'car.2': 50, cart: 90 }, 'car')).toBe('car.2');
    expect(among({ 'car.1': 40, 'car.2.1': 34, 'car.2.2': 36 }, 'car')).toBe('car.2.2');
  });

  it('is the piece with the motor', () => {
    const motor = { speed: 1, maxTorque: 1 };
    const axle = { id: 'axle', type: 'pin', a: 'wheel', b: 'car.1', motor };
    expect(among({ 'car.1': 40, 'car.2': 50, wheel: 10 }, 'car', [axle])).toBe('car.1');
  });

  it('is the whole before the cut, and none once every piece has gone', () => {
    expect(among({ car: 40 }, 'car.2.1')).toBe('car');
    expect(among({ cart: 40, 'car.x': 40 }, 'car')).toBeUndefined();
  });
});

describe('the camera', () => {
  async function following(speed: number) {
    cameraStore.setState(cameraStore.getInitialState());
    const editor = await openEditor();
    const hand = { pressed: false };
    const lifetime = new AbortController();
    onTestFinished(() => lifetime.abort());
    attachFollower(editor, () => hand.pressed, lifetime.signal);
    const api = createApi(editor, () => 'https://example.org/');
    await api.open({
      version: 1,
      world: { gravity: [0, 0] },
      overlays: { follow: 'car' },
      bodies: [{ id: 'car', shape: box(50), position: [900, 0], velocity: [speed, 0], airDrag: 0 }],
    });
    const gap = () => vecDistance(visibleCentre(), live(editor, 'car').position);
    async function moves(steps: number) {
      const shifts: number[] = [];
      while (shifts.length < steps) {
        const [before] = visibleCentre();
        await step(editor);
        shifts.push(visibleCentre()[0] - before);
      }
      return shifts;
    }
    return { editor, api, hand, gap, moves };
  }

  it('opens on the body, gathers speed smoothly, and keeps up through seeks', async () => {
    const { editor, gap, moves } = await following(300);
    expect(gap()).toBeCloseTo(0);
    const shifts = await moves(60);
    expect(shifts).toEqual(shifts.toSorted((a, b) => a - b));
    expect(shifts[0]).toBeLessThan(1);
    expect(shifts.at(-1)).toBeCloseTo(5, 1);
    await seek(editor, 600);
    expect(gap()).toBeCloseTo(0);
    await restart(editor);
    expect(gap()).toBeCloseTo(0);
  });

  it('keeps a fast body in view at the zoom that the user chose', async () => {
    const { gap, moves } = await following(3000);
    zoomBy(2);
    await moves(30);
    expect([gap(), cameraStore.getState().scale]).toEqual([expect.closeTo(75), 2]);
  });

  it('stands still during a press, and then catches up without a jump', async () => {
    const { hand, gap, moves } = await following(600);
    hand.pressed = true;
    expect(new Set(await moves(40))).toEqual(new Set([0]));
    hand.pressed = false;
    expect(Math.max(...(await moves(40)))).toBeLessThan(45);
    expect(gap()).toBeLessThan(150);
  });

  it('stays where it is put while paused, and where it was when the body goes', async () => {
    const { editor, api, gap, moves } = await following(300);
    panBy([200, 0]);
    await api.updateBody('car', { friction: 0 });
    expect(gap()).toBeCloseTo(200);
    await api.removeBody('car');
    expect(await moves(1)).toEqual([0]);
    await api.open(await api.link('start'));
    await undo(editor);
    await undo(editor);
    await step(editor, 300);
    expect(gap()).toBeCloseTo(0);
  });

  it.each(['start', 'moment', 'replay'] as const)('travels in a %s link', async (kind) => {
    const { api } = await following(0);
    await api.slice([890, -50], [890, 50]);
    await api.open(await api.link(kind));
    expect(visibleCentre()[0]).toBeCloseTo(kind === 'start' ? 900 : 907.5, 1);
    expect((await api.scene()).overlays).toMatchObject({ follow: 'car' });
  });
});
