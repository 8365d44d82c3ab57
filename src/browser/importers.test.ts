import { expect, test } from 'vitest';
import { frozenText } from '../formats/testing/frozen';
import { importKind } from './importers';

const PAGE = '<!doctype html><title>Not Found</title>';

test.each([
  [PAGE, 'scene.json', 'page'],
  [PAGE, 'drawing.svg', 'page'],
  [PAGE, 'game.js', 'page'],
  [PAGE, undefined, 'page'],
  ['<?xml version="1.0"?>\n<!-- Gener', undefined, 'drawing'],
  ['<!-- x --><svg/>', 'scene.json', 'drawing'],
  [`<ann> ${frozenText('start-link.txt')}`, undefined, 'scene'],
  ['{"version": 1, "bod', undefined, 'scene'],
])('text %# with the name %s goes to the %s importer', (text, name, kind) => {
  expect(importKind(text, name)).toBe(kind);
});
