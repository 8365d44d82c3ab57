import { Refusal } from '../scene/edits/refusal';

/** Waits for code that is not in the first picture's. `purpose` ends "The code for …". */
export function fetchCode<T>(purpose: string, arrival: Promise<T>): Promise<T> {
  return arrival.catch((cause: unknown) => {
    throw new Refusal(
      `The code for ${purpose} could not be loaded, so nothing has changed. Check the connection and reload the page.`,
      { cause },
    );
  });
}
