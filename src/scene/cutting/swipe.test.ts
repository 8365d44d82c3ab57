import { describe, expect, it } from 'vitest';
import { polygon, rectangle, ring } from '../../geometry/testing/shapes';
import { simulate } from '../../sim/testing/simulation';
import { cutCommand, cutOnPieces } from './plan';
import { swipeAdvance, swipeStart } from './swipe';

const SQUARE = polygon(rectangle(0, 0, 100, 100));
const FRAME = polygon(SQUARE.outline, rectangle(40, 40, 20, 20));
const U = polygon(ring('0,0 20,0 20,80 80,80 80,0 100,0 100,100 0,100'));
const part = (shape, x, y) => ({ shape, offset: [x, y] });
const APART = { type: 'compound', parts: [part(SQUARE, 0, 0), part(SQUARE, 200, 0)] };
const NESTED = {
  type: 'compound',
  parts: [part(FRAME, 0, 0), part(polygon(rectangle(0, 0, 10, 10)), 45, 45)],
};

/** The areas left by a swipe. With `late`, the picture never shows the cuts already made. */
async function swiped(body, path, { steps = 0, late = false } = {}) {
  const sim = await simulate({ world: { gravity: [0, 0] }, bodies: [{ id: 'a', ...body }] });
  const first = sim.view();
  const [start, ...points] = ring(path);
  let swipe = swipeStart(first, start);
  for (const point of points) {
    const next = swipeAdvance(swipe, late ? first : sim.step(steps).view(), point);
    swipe = next.swipe;
    await sim.session.apply(cutOnPieces(sim.view(), cutCommand(next.cuts, [])));
  }
  return sim
    .bodies()
    .map(({ area }) => Math.round(area))
    .sort((a, b) => a - b);
}

describe('a swipe', () => {
  it.each([
    ['cuts in one move', SQUARE, '-9,30 109,30', [3000, 7000]],
    [
      'cuts straight from where it went in to where it left',
      SQUARE,
      '-9,30 9,30 50,90 90,30 109,30',
      [3000, 7000],
    ],
    ['cuts one part of two', APART, '30,-9 30,50 30,109', [3000, 17_000]],
    ['cuts a part from a gap', APART, '150,10 250,110', [800, 19_200]],
    ['cuts a part in a hole with what is round it', NESTED, '-9,50 50,50 109,50', [4850, 4850]],
    ['cuts nothing until it leaves', SQUARE, '-9,30 50,30 99,30', [10_000]],
    ['cuts nothing on its way out of where it began', SQUARE, '50,30 109,30', [10_000]],
    [
      'cuts nothing if it leaves by the edge that it came in by',
      SQUARE,
      '-9,30 50,50 -9,70',
      [10_000],
    ],
    [
      'cuts its own pieces',
      SQUARE,
      '-9,50 109,50 109,-9 50,-9 50,25 50,75 50,109',
      [2500, 2500, 2500, 2500],
    ],
    ['cuts a frame as one, though it rests in the hole', FRAME, '-9,50 50,50 109,50', [4800, 4800]],
    ['takes both arms off a U', U, '-9,40 10,40 90,40 109,40', [800, 800, 3600]],
    ['cuts a ball', { type: 'circle', radius: 50 }, '-70,3 -20,3 20,3 70,3', [3627, 4227]],
  ])('%s', async (_, shape, path, areas) => {
    expect(await swiped({ shape }, path)).toEqual(areas);
  });

  it('reaches pieces that are not in the picture yet', async () => {
    expect(await swiped({ shape: U }, '-9,40 50,40 109,40', { late: true })).toEqual([
      800, 800, 3600,
    ]);
  });

  it('takes a shallow cap off a large ball', async () => {
    const shape = { type: 'circle', radius: 2000 };
    expect(await swiped({ shape }, '-300,1995 0,1995 300,1995')).toHaveLength(2);
  });

  it('severs a rod that swings through a blade held still, but not one that is rewound', async () => {
    const sim = await simulate({
      bodies: [
        { id: 'bob', shape: { type: 'circle', radius: 5 }, position: [0, 200], velocity: [600, 0] },
      ],
      joints: [{ id: 'rod', type: 'rod', a: 'bob', anchorB: [0, 0] }],
    });
    const [early, late] = [sim.view(), sim.step(3).view()];
    const severed = (from, to, blade) => swipeAdvance(swipeStart(from, blade), to, blade).joints;
    expect(severed(early, late, [5, 100])).toMatchObject([{ id: 'rod' }]);
    expect(severed(early, late, [50, 100])).toEqual([]);
    expect(severed(late, early, [5, 100])).toEqual([]);
  });

  it('cuts a body that flies through a blade held still', async () => {
    const body = { shape: SQUARE, velocity: [0, 3600] };
    expect(await swiped(body, '30,130 30,130 30,130 30,130', { steps: 1 })).toEqual([3000, 7000]);
  });
});
