// The entry as the site serves it, for a game's console: see scripts/recorder-scripts.ts.
import { inspectIn } from './inspect';

export { capture } from './capture';

/** Where this script came from. The build knows how each kind of script finds that out. */
declare const SCRIPT_URL: string;

export const inspect = inspectIn.bind(null, globalThis, new URL('.', SCRIPT_URL).href);
