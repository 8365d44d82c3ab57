// A failure in the worker reaches the page as text alone, so these go by the words.

/** What Chromium, Firefox, WebKit and Vite say when a script or a style sheet does not arrive. */
const BROWSERS_OWN =
  /^(Failed to fetch dynamically imported module|error loading dynamically imported module|Importing a module script failed|'[^']*' is not a valid JavaScript MIME type|Unable to preload CSS)/;
const OURS = /^(The simulation stopped\. Its script|The [\w. ]+ engine) could not be loaded/;

export const LOAD_FAILURE =
  'A part of Bitslice could not be loaded: the connection is down, or the site has been updated.';

/** Whether the browser's words need putting plainly. */
export function isFailedImport(error: unknown): boolean {
  return (
    error instanceof Error && (BROWSERS_OWN.test(error.message) || error.message === LOAD_FAILURE)
  );
}

/** Whether code did not arrive, which says nothing against the link, file or save that needed it. */
export function isLoadFailure(error: unknown): boolean {
  return isFailedImport(error) || (error instanceof Error && OURS.test(error.message));
}
