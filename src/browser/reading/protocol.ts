import type { Format, Input } from '../../editor/reading/formats';

export interface Request<F extends Format = Format> {
  readonly format: F;
  readonly input: Input<F>;
}

/** Any number of shares, and then a result or the words of an error. */
export type Reply<Result> =
  | { readonly share: number }
  | { readonly result: Result }
  | { readonly error: string };
