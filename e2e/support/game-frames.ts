import type { Page } from '@playwright/test';
import { expect } from './test';

/** From its next load, the page has frames only when asked, so a game costs nothing meanwhile. */
export async function holdFrames(game: Page): Promise<void> {
  await game.addInitScript(() => {
    const waiting: FrameRequestCallback[] = [];
    let time = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    const runFrames = (count: number): void => {
      for (let frame = 0; frame < count; frame++) {
        time = Math.max(time + 1000 / 60, performance.now());
        for (const callback of waiting.splice(0)) callback(time);
      }
    };
    Object.assign(window, { runFrames });
  });
}

export async function runFrames(game: Page, count: number): Promise<void> {
  await game.evaluate(`runFrames(${count})`);
}

/** Plays a third of a second at a time, until the expression is true in the game's page. */
export async function playUntil(game: Page, expression: string): Promise<void> {
  await expect
    .poll(() => game.evaluate(`runFrames(20), ${expression}`), { intervals: [0] })
    .toBe(true);
}
