import * as z from 'zod/mini';
import { list, name, tidied } from './fields';
import { readKeyCode } from './key-codes';

export const keyCode = tidied(readKeyCode, name);

export const keysSchema = list(keyCode, 2, 'keys').check(
  z.minLength(1, { abort: true, error: 'must be [forward] or [forward, reverse]' }),
  z.refine(([forward, reverse]) => forward !== reverse, {
    abort: true,
    error: 'forward and reverse must be different keys',
  }),
);
