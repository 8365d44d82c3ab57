import Matter from 'matter-js';
import { inspect } from '../src/library/inspect';
import { categories, createGame, WIDTH } from './game';
import { BURST_MS, paint, type Burst } from './paint';

const DIRECTIONS: Record<string, number> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };

const canvas = document.querySelector('canvas')!;
let bursts: Burst[] = [];

const game = createGame((outcome, { x, y }) => {
  const count = document.getElementById(outcome)!;
  count.textContent = String(Number(count.textContent) + 1);
  const time = game.engine.timing.timestamp;
  bursts = [...bursts.filter((old) => time - old.time < BURST_MS), { x, y, outcome, time }];
});

// This is all that a game needs for Bitslice.
const inspector = inspect(Matter, game.engine, { categories, url: '../' });
document.querySelector('button')!.addEventListener('click', () => {
  document.getElementById('blocked')!.hidden = inspector.open();
});

const held = new Set<string>();

function steer(): void {
  const direction = DIRECTIONS[[...held].at(-1) ?? ''] ?? 0;
  game.target = game.player.position.x + direction * WIDTH;
}

addEventListener('keydown', ({ code }) => code in DIRECTIONS && held.add(code) && steer());
addEventListener('keyup', ({ code }) => held.delete(code) && steer());
addEventListener('blur', () => {
  held.clear();
  steer();
});
for (const type of ['pointerdown', 'pointermove'] as const) {
  canvas.addEventListener(type, ({ buttons, offsetX }) => {
    if (buttons) game.target = (offsetX / canvas.clientWidth) * WIDTH;
  });
}

function frame(): void {
  paint(canvas, game.engine, bursts);
  requestAnimationFrame(frame);
}

Matter.Runner.run(Matter.Runner.create(), game.engine);
frame();
