import { runInNewContext } from 'node:vm';
import Matter from 'matter-js';
import { expect, it, vi } from 'vitest';
import { parseScene } from '../../scene/schema/parse';
import { writeMatterPage } from './page';

const bob = { id: 'bob', shape: { type: 'circle', radius: 10 }, position: [0, 100] };

/** Runs the page's script on stock Matter.js, with a renderer that draws nothing. */
function openPage(fields) {
  const scene = parseScene({ version: 1, bodies: [bob], ...fields });
  const page = writeMatterPage(scene, { minX: -1, minY: -2, maxX: 3, maxY: 4 }, '', {});
  const context = { beginPath() {}, lineTo: vi.fn(), fillText: vi.fn(), stroke() {} };
  const bounds = { min: { x: 0, y: 0 }, max: { x: 800, y: 600 } };
  const Render = {
    create: vi.fn(() => ({ context, bounds })),
    lookAt: vi.fn(),
    world() {},
    startViewTransform() {},
    endViewTransform() {},
  };
  const frames: ((now: number) => void)[] = [];
  const listeners: Record<string, (event: object) => void> = {};
  runInNewContext(/<script type="module">(.*?)<\/script>/s.exec(page)![1]!, {
    Matter: { ...Matter, Render },
    document: { body: 'the body' },
    innerWidth: 800,
    innerHeight: 600,
    addEventListener: (type, listener) => (listeners[type] = listener),
    requestAnimationFrame: (frame: (now: number) => void) => frames.push(frame),
  });
  return { Render, context, bounds, frames, listeners };
}

it('steps and draws the scene, whatever its filters are named', () => {
  const names = ['scene', 'render', 'view', 'due', 'show', 'document', 'inner width'];
  const { Render, context, frames } = openPage({
    filters: names.map((name) => ({ name })),
    joints: [{ id: 'coil', type: 'spring', a: 'bob', anchorB: [5, 0], stiffness: 1 }],
  });
  frames[0]!(1000);

  expect(Render.create.mock.calls).toMatchObject([
    [{ element: 'the body', options: { width: 800, height: 600 } }],
  ]);
  expect(Render.lookAt.mock.calls[0]![1]).toEqual({ min: { x: -1, y: -2 }, max: { x: 3, y: 4 } });
  expect(context.lineTo.mock.calls[0]![1]).toBeGreaterThan(100);
  expect(context.lineTo).toHaveBeenCalledWith(5, 0);
  expect(frames).toHaveLength(2);
});

it('takes keys, follows a body, and draws ropes and counts', () => {
  const motor = { speed: 600, maxForce: 1000, keys: ['KeyD'] };
  const { context, bounds, frames, listeners } = openPage({
    overlays: { follow: 'bob' },
    rules: [{ id: '</script>', on: 'start', a: 'default', do: 'count', count: 7 }],
    joints: [
      { id: 'rail', type: 'slider', a: 'bob', motor },
      { id: 'line', type: 'rope', a: 'bob', pulleys: [[7, 8]], length: 900 },
    ],
  });
  frames[0]!(1000);
  expect(bounds.min.x).toBeCloseTo(-400);
  listeners.keydown!({ code: 'KeyD' });
  frames[1]!(1050);
  expect(bounds.min.x).toBeGreaterThan(-390);
  expect(context.lineTo).toHaveBeenCalledWith(7, 8);
  expect(context.fillText.mock.calls[0]![0]).toBe('</script>: 7');
});
