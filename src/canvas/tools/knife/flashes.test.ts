import { expect, test, vi } from 'vitest';
import { createFlashes } from './flashes';

const FLASH = {
  lines: [
    [
      [140, 0],
      [160, 0],
    ],
  ],
  stroke: [
    [0, 0],
    [300, 0],
  ],
};

/** The x of every point that is drawn so many ms after the cut, and whether more frames are wanted. */
function drawnAfter(ms, reducedMotion) {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const flashes = createFlashes();
  flashes.add(FLASH);
  clock.mockRestore();
  const xs = [];
  const visit = (x) => xs.push(x);
  const context = { beginPath() {}, fill() {}, stroke() {}, moveTo: visit, lineTo: visit };
  const animate = vi.fn();
  flashes.draw({ context, palette: {}, pixel: 1, now: ms, reducedMotion, animate });
  return { xs, animating: animate.mock.calls.length > 0 };
}

test('a flash spans the whole stroke, runs to its end, and is soon gone', () => {
  const { xs, animating } = drawnAfter(0, false);
  expect([Math.min(...xs), Math.max(...xs), animating]).toEqual([0, 300, true]);
  expect(Math.min(...drawnAfter(160, false).xs)).toBe(75);
  expect(drawnAfter(320, false)).toEqual({ xs: [], animating: false });
});

test('reduced motion has no flash', () => {
  expect(drawnAfter(0, true)).toEqual({ xs: [], animating: false });
});
