import { expect, test } from 'vitest';
import { EXAMPLES } from '../../scene/examples/catalogue';
import { searchExamples } from './search';

const found = (search) => searchExamples(EXAMPLES, search).map(({ name }) => name);

test.each(['NEWTON’S CRADLE', "newton's cradle", 'newtons crad', ' crâdle,  Néwton '])(
  '"%s" finds the cradle alone',
  (search) => {
    expect(found(search)).toEqual(['newtons-cradle']);
  },
);

test.each(['10000', '10,000', '10.000 bodies', '10 000'])('"%s" finds the tiles', (search) => {
  expect(found(search)).toEqual(['mosaic']);
});

test('a search reads summaries and topics', () => {
  expect(found('bombs')).toEqual(['fruit-toss']);
  expect(found('machines')).toEqual(expect.arrayContaining(['car', 'crane']));
});

test('every example is found first by its title, so that Enter opens it', () => {
  for (const { name, scene } of EXAMPLES) expect(found(scene.title)[0]).toBe(name);
  expect(found('pend')[0]).toBe('pendulum');
});

test('no words find everything, and a word that is nowhere finds nothing', () => {
  expect(found('  ')).toHaveLength(EXAMPLES.length);
  expect(found('pendulum zebra')).toEqual([]);
  expect(found('振り子')).toEqual([]);
});
