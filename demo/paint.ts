import type Matter from 'matter-js';
import { HEIGHT, WIDTH, type Kind, type Outcome } from './game';

export interface Burst extends Matter.Vector {
  readonly outcome: Outcome;
  /** The engine's time, ms. */
  readonly time: number;
}

export const BURST_MS = 600;

const COLORS: Record<Kind | Outcome, string> = {
  wall: '#0000',
  ship: '#a99fff',
  shot: '#ff8c98',
  rock: '#8189ad',
  star: '#ffd666',
  rocks: '#aab1d1',
  caught: '#ffd666',
};

const SPECKS = Array.from({ length: 70 }, () => [Math.random() * WIDTH, Math.random() * HEIGHT]);

function around(
  { x, y }: Matter.Vector,
  count: number,
  radius: (index: number) => number,
  turn = 0,
): Matter.Vector[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = turn + (2 * Math.PI * index) / count;
    return { x: x + radius(index) * Math.sin(angle), y: y - radius(index) * Math.cos(angle) };
  });
}

export function paint(
  canvas: HTMLCanvasElement,
  engine: Matter.Engine,
  bursts: readonly Burst[],
): void {
  const scale = (canvas.clientWidth * devicePixelRatio) / WIDTH;
  const width = Math.round(WIDTH * scale);
  if (canvas.width !== width) Object.assign(canvas, { width, height: HEIGHT * scale });
  const context = canvas.getContext('2d')!;
  const now = engine.timing.timestamp;
  context.reset();
  context.scale(scale, scale);

  context.fillStyle = '#fff4';
  for (const [x, y] of SPECKS) context.fillRect(x!, (y! + now / 80) % HEIGHT, 1.5, 1.5);

  context.lineJoin = 'round';
  context.lineWidth = 3;
  for (const { label, position, vertices } of engine.world.bodies) {
    const outline =
      label === 'star'
        ? around(position, 10, (index) => (index % 2 ? 7 : 15), now / 700)
        : vertices;
    context.fillStyle = context.strokeStyle = COLORS[label as Kind];
    context.beginPath();
    for (const { x, y } of outline) context.lineTo(x, y);
    context.closePath();
    context.fill();
    context.stroke();
  }

  for (const burst of bursts) {
    const age = (now - burst.time) / BURST_MS;
    context.globalAlpha = Math.max(0, 1 - age);
    context.fillStyle = COLORS[burst.outcome];
    for (const { x, y } of around(burst, 10, () => 12 + 44 * Math.sqrt(age)))
      context.fillRect(x - 2, y - 2, 4, 4);
  }
}
