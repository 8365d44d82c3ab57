import { expect, it } from 'vitest';
import { boundsOverlap } from '../../geometry/bounds';
import { BoundsList } from './bounds-list';

it('finds what a plain list would, in order, while items come and go', () => {
  const list = new BoundsList();
  let plain = [];
  for (let n = 0; n < 600; n++) {
    const [x, y] = [(n * 37) % 101, (n * 53) % 97];
    const item = { n, bounds: { minX: x, minY: y, maxX: x + 12, maxY: y + 12 } };
    const near = plain.filter(({ bounds }) => boundsOverlap(bounds, item.bounds));
    expect(list.overlapping(item.bounds)).toEqual(near);
    if (n % 3 === 0) {
      list.delete(near[0]);
      plain = plain.filter((one) => one !== near[0]);
    }
    list.add(item);
    plain.push(item);
  }
});
