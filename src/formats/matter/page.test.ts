import { runInNewContext } from 'node:vm';
import Matter from 'matter-js';
import { expect, it, vi } from 'vitest';
import { parseScene } from '../../scene/schema/parse';
import { writeMatterPage } from './page';

it('steps and draws the scene, whatever its filters are named', () => {
  const names = ['scene', 'render', 'view', 'due', 'show', 'document', 'inner width'];
  const scene = parseScene({
    version: 1,
    filters: names.map((name) => ({ name })),
    bodies: [{ id: 'bob', shape: { type: 'circle', radius: 10 }, position: [0, 100] }],
    joints: [{ id: 'coil', type: 'spring', a: 'bob', anchorB: [5, 0], stiffness: 1 }],
  });
  const page = writeMatterPage(scene, { minX: -1, minY: -2, maxX: 3, maxY: 4 }, '', {});
  const context = { beginPath() {}, moveTo: vi.fn(), lineTo: vi.fn(), stroke() {} };
  const Render = {
    create: vi.fn(() => ({ context })),
    lookAt: vi.fn(),
    world() {},
    startViewTransform() {},
    endViewTransform() {},
  };
  const frames: ((now: number) => void)[] = [];
  runInNewContext(/<script type="module">(.*?)<\/script>/s.exec(page)![1]!, {
    Matter: { ...Matter, Render },
    document: { body: 'the body' },
    innerWidth: 800,
    innerHeight: 600,
    requestAnimationFrame: (frame: (now: number) => void) => frames.push(frame),
  });
  frames[0]!(1000);

  expect(Render.create.mock.calls).toMatchObject([
    [{ element: 'the body', options: { width: 800, height: 600 } }],
  ]);
  expect(Render.lookAt.mock.calls[0]![1]).toEqual({ min: { x: -1, y: -2 }, max: { x: 3, y: 4 } });
  expect(context.moveTo.mock.calls[0]![1]).toBeGreaterThan(100);
  expect(context.lineTo).toHaveBeenCalledWith(5, 0);
  expect(frames).toHaveLength(2);
});
