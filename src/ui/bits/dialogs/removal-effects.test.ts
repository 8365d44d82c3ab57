import { expect, test } from 'vitest';
import { parseScene } from '../../../scene/schema/parse';
import { removalEffects } from './removal-effects';

const sceneWith = (mask) =>
  parseScene({
    version: 1,
    filters: [
      { name: 'enemy', category: 4 },
      { name: 'boss', category: 4 | 32 },
      { name: 'shot', category: 8, mask: 4 },
      { name: 'ghost', category: 16, mask: ~4 },
    ],
    knife: { mask },
    bodies: [],
  });

test('each effect of deleting a category has a sentence, the knife included', () => {
  expect(removalEffects(sceneWith(4 | 32), 2)).toEqual([
    'It is taken out of the category of enemy and boss.',
    'It is taken out of the mask of the knife and shot.',
    'It is no longer left out of the mask of ghost.',
    'The knife stops cutting enemy.',
  ]);
});

test('a category that only the knife speaks of still has an effect', () => {
  expect(removalEffects(sceneWith(~64), 6)).toEqual([
    'It is no longer left out of the mask of the knife.',
  ]);
  expect(removalEffects(sceneWith('all'), 6)).toEqual([]);
});
