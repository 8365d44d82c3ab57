import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commentText, createNamer, stringLiteral } from './identifier';

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('class', 'eval', '', '1st', 'a b', 'a-b', 'aB2', '__proto__', '*/', 'x\u2028y'),
);

test('names keep their words in each style', () => {
  const name = createNamer('javascript');
  expect(name('Énemy shot', 'constant')).toBe('ENEMY_SHOT');
  expect(name('ENEMY_SHOT', 'camel')).toBe('enemyShot');
  expect(name('enemyShot', 'snake')).toBe('enemy_shot');
  expect(name('enemy-shot', 'camel')).toBe('enemyShot2');
});

test('keywords, built-in names and taken names are avoided', () => {
  expect(createNamer('c')('null', 'constant')).toBe('MY_NULL_VALUE');
  expect(createNamer('python')('lambda', 'snake')).toBe('my_lambda_value');
  expect(createNamer('javascript', ['engine'])('engine', 'camel')).toBe('engine2');
});

test('any names can be declared side by side, with their text in comments and strings', () => {
  fc.assert(
    fc.property(fc.array(anyText), (texts) => {
      const name = createNamer('javascript');
      const identifiers = texts.map((text) => name(text, 'camel'));
      const lines = texts.map((text, i) => {
        const comment = commentText(text);
        return `const ${identifiers[i]} = /* ${comment} */ ${stringLiteral(text)}; // ${comment}`;
      });
      const code = ['"use strict";', ...lines, `[${identifiers.join()}]`].join('\n');
      expect([...runInNewContext(code)]).toEqual(texts);
    }),
    { seed: 8 },
  );
});

test('a comment cannot swallow the next line of C', () => {
  expect(commentText('path\\')).toBe('path/');
  expect(commentText('what??/')).toBe('what?? /');
});
