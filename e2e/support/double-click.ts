import type { Locator } from '@playwright/test';
import { expect } from './test';

/**
 * A double click or tap whose second half lands once the first has brought `next` under the
 * pointer. The events are stamped 150 ms apart, however long that takes.
 */
export async function doubleClick(
  target: Locator,
  next: Locator,
  pointer: 'mouse' | 'finger' = 'mouse',
): Promise<void> {
  await target.scrollIntoViewIfNeeded();
  const box = (await target.boundingBox())!;
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const devtools = await target.page().context().newCDPSession(target.page());
  const began = Date.now() / 1000;

  async function click(clickCount: number): Promise<void> {
    const timestamp = began + 0.15 * (clickCount - 1);
    if (pointer === 'finger') {
      const send = (type: 'touchStart' | 'touchEnd', touchPoints: (typeof point)[]) =>
        devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      await send('touchStart', [point]);
      await send('touchEnd', []);
      return;
    }
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      const event = { ...point, type, button: 'left', clickCount, timestamp } as const;
      await devtools.send('Input.dispatchMouseEvent', event);
    }
  }

  await click(1);
  const isUnder = () =>
    next.evaluate((element, { x, y }) => element.contains(document.elementFromPoint(x, y)), point);
  await expect.poll(isUnder).toBe(true);
  await click(2);
  await devtools.detach();
}
