import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filtersCollide } from '../../filters/rule';
import { reelOf } from '../../scene/tape/reel';
import { reelScene } from '../../scene/tape/scenes';
import { buildTape, tapeBody } from '../../scene/tape/testing/build';
import { Playback } from './playback';

const someBits = fc.constantFrom(0, 1, 2, 3, 0x80000000, 0xffffffff);
const filter = fc.record({ category: someBits, mask: someBits, group: fc.constantFrom(-1, 0, 1) });

test('of bodies in one place, every pair that does not collide passes through', () => {
  const property = fc.property(fc.array(filter, { maxLength: 5 }), (filters) => {
    const atHit = filters.map((bits, slot) => tapeBody(slot, 'box', {}, bits));
    const reel = reelOf(buildTape({ atHit, moves: atHit.map(({ slot }) => [slot]) }, {}), 'id');
    const playback = new Playback(reel);
    const passed = [];
    const onPass = ({ a, b }) => passed.push(a.id + b.id);
    playback.advance(playback.begin(reelScene(reel, {}), { heard: null, onPass, playback }));
    const apart = filters.flatMap((a, first) =>
      filters.flatMap((b, second) =>
        first < second && !filtersCollide(a, b) ? `${first}${second}` : [],
      ),
    );
    expect(new Set(passed)).toEqual(new Set(apart));
  });
  fc.assert(property, { seed: 19, numRuns: 200 });
});
