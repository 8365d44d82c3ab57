import { expect, test } from 'vitest';
import { numberFromText, numberToText } from './number-text';

test.each([
  ['1.5', 1.5],
  ['1,5', 1.5],
  [' −,25 ', -0.25],
  ['0,125', 0.125],
  ['1,25', 1.25],
  ['1,0005', 1.0005],
  ['1.000', 1],
  ['2e3', 2000],
  ['3 kg', 3],
])('reads %j', (text, value) => {
  expect(numberFromText(text, {}, 'kg')).toBe(value);
});

test.each(['', ' ', 'abc', '1,2,3', '0x10', 'Infinity', '1e999', '3 m'])('refuses %j', (text) => {
  expect(() => numberFromText(text, {}, 'kg')).toThrow('Enter a number.');
});

test.each([
  ['1,000', 'could mean 1000 or 1.'],
  [' −12,500 kg', 'could mean -12500 or -12.5.'],
  ['1,000.5', 'Leave out the thousands separator.'],
  ['1.000,5', 'Leave out the thousands separator.'],
  ['1,000,000', 'Leave out the thousands separator.'],
  ['1 000', 'Leave out the thousands separator.'],
  ["1'000", 'Leave out the thousands separator.'],
])('does not guess at %j', (text, reason) => {
  for (const range of [{}, { integer: true }])
    expect(() => numberFromText(text, range, 'kg')).toThrow(reason);
});

test('names the limit that a number breaks', () => {
  expect(() => numberFromText('0', { positive: true })).toThrow('more than 0');
  expect(() => numberFromText('-1', { min: 0 })).toThrow('at least 0.');
  expect(() => numberFromText('11', { max: 10 }, 'm')).toThrow('at most 10 m.');
  expect(() => numberFromText('1,5', { integer: true })).toThrow('whole number');
});

test.each([
  [0.1 + 0.2, '0.3'],
  [-1e-14, '0'],
  [0.00012345, '0.000123'],
  [-2147483648, '-2147483648'],
])('writes %d as %s', (value, text) => {
  expect(numberToText(value)).toBe(text);
});

test('hides jitter below the decimals asked for', () => {
  expect(numberToText(-0.00008, { decimals: 2 })).toBe('0');
});

test('gives a small number the digits asked for', () => {
  expect(numberToText(1 / 120, { digits: 4 })).toBe('0.008333');
});
