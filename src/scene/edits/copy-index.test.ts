import fc from 'fast-check';
import { expect, test } from 'vitest';
import { livingCopies } from '../model/copies';
import { EMPTY_SCENE } from '../model/defaults';
import { parseBody } from '../schema/parse';
import { Draft } from './draft';

const BALL = parseBody({ id: 'ball', shape: { type: 'circle', radius: 5 } });
const anyId = fc.constantFrom('one', 'one.1', 'one.2', 'one.2.1', 'two', 'two.1', 'two.2');
const anyChange = fc.record({
  id: anyId,
  removed: fc.boolean(),
  emitter: fc.constantFrom('left', 'left', 'right', undefined),
  before: fc.option(anyId, { nil: undefined, freq: 2 }),
});

test("an emitter's copies stay in the scene's order, however their pieces lie", () => {
  const inOrder = fc.property(fc.array(anyChange, { minLength: 30, maxLength: 40 }), (changes) => {
    const draft = new Draft(EMPTY_SCENE);
    for (const { id, removed, emitter, before } of changes) {
      draft.setBody(id, removed ? undefined : { ...BALL, id, emitter }, before);
      const wanted = livingCopies(draft.bodies.list()).get('left') ?? [];
      expect([...draft.copies.of('left')]).toEqual([...wanted]);
    }
  });
  fc.assert(inOrder, { seed: 21, numRuns: 200 });
});
