// What an exported page adds to the module. See helpers.ts.
import type { Bounds } from '../../geometry/types';
import type { Spring } from './helpers';

type Built = {
  engine: Matter.Engine;
  bodies: Record<string, Matter.Body>;
  step: () => void;
  springs?: Spring[];
  linkPaths?: () => Matter.Vector[][];
  key?: (code: string, down: boolean) => void;
  counts?: Record<string, number>;
};

declare const Matter: typeof import('matter-js') & {
  Render: Record<'startViewTransform' | 'endViewTransform', (render: Matter.Render) => void>;
};

export function show(scene: Built, view: Bounds, element: HTMLElement, followedId?: string): void {
  const render = Matter.Render.create({
    element,
    engine: scene.engine,
    options: { width: innerWidth, height: innerHeight, wireframes: false, background: '#16171d' },
  });
  const corners = { min: { x: view.minX, y: view.minY }, max: { x: view.maxX, y: view.maxY } };
  Matter.Render.lookAt(render, corners, { x: 20, y: 20 });

  addEventListener('keydown', ({ code }) => scene.key?.(code, true));
  addEventListener('keyup', ({ code }) => scene.key?.(code, false));

  function follow({ bounds }: Matter.Render): void {
    const body = followedId && scene.bodies[followedId];
    if (!body) return;
    const middle = Matter.Vector.div(Matter.Vector.add(bounds.min, bounds.max), 2);
    Matter.Bounds.translate(bounds, Matter.Vector.sub(body.position, middle));
  }

  function drawJoints({ context }: Matter.Render): void {
    const springs = (scene.springs ?? []).map(({ ends }) => ends().map(({ point }) => point));
    Matter.Render.startViewTransform(render);
    context.strokeStyle = '#ffffff';
    for (const path of [...springs, ...(scene.linkPaths?.() ?? [])]) {
      context.beginPath();
      for (const { x, y } of path) context.lineTo(x, y);
      context.stroke();
    }
    Matter.Render.endViewTransform(render);
  }

  function drawCounts({ context }: Matter.Render): void {
    Object.assign(context, { fillStyle: '#ffffff', font: '20px sans-serif' });
    Object.entries(scene.counts ?? {}).forEach(([name, count], row) => {
      context.fillText(name + ': ' + count, 20, 36 + 28 * row);
    });
  }

  // Steps are 1/60 s whatever the screen's rate, and time lost in a hidden tab is let go.
  let due = 0;
  requestAnimationFrame(function frame(now) {
    for (due = Math.max(due, now - 50); due <= now; due += 1000 / 60) scene.step();
    follow(render);
    Matter.Render.world(render);
    drawJoints(render);
    drawCounts(render);
    requestAnimationFrame(frame);
  });
}
