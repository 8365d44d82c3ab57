import { expect, it } from 'vitest';
import { Pacer } from './pacer';

/** Plays on a pretend clock, with each step costing so many ms. Gives the steps taken. */
function play(pacer: Pacer, from: number, to: number, cost: number) {
  let steps = 0;
  for (let now = from + pacer.wait(from); now < to; now += pacer.wait(now)) {
    now += cost;
    pacer.stepped(now);
    steps++;
  }
  return steps;
}

it.each([
  [0.1, 6],
  [1, 60],
  [4, 240],
])('at %s× takes %s steps a second', (speed, steps) => {
  const pacer = new Pacer(speed, 0);
  expect(play(pacer, 0, 9999, 1)).toBe(10 * steps);
  expect(pacer.lagging).toBe(false);
});

it('does not catch up after a long sleep', () => {
  const pacer = new Pacer(1, 0);
  play(pacer, 0, 1000, 1);
  expect(play(pacer, 60_000, 61_000, 1)).toBeLessThanOrEqual(65);
});

it('says when it cannot keep up, and when it can again', () => {
  const pacer = new Pacer(1, 0);
  play(pacer, 0, 2000, 40);
  expect(pacer.lagging).toBe(true);
  play(pacer, 2000, 5000, 5);
  expect(pacer.lagging).toBe(false);
});

it('says nothing of one slow second', () => {
  const pacer = new Pacer(1, 0);
  play(pacer, 0, 1000, 40);
  expect(pacer.lagging).toBe(false);
  play(pacer, 1000, 2100, 5);
  expect(pacer.lagging).toBe(false);
});
