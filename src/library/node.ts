import { openSample } from '../editor/actions/open';
import { createApi } from '../editor/api/api';
import type { Bitslice } from '../editor/api/types';
import { createEditor } from '../editor/editor';
import { inProcessReader } from '../editor/reading/in-process-reader';
import { inProcessPort } from '../editor/worker/in-process-port';
import { EMPTY_SCENE } from '../scene/model/defaults';
import { isRecord } from '../scene/schema/unchecked';
import { quote, valueText } from '../scene/schema/wording';

/** Where the `bitslice` command serves the app. */
const DEFAULT_URL = 'http://127.0.0.1:4860/';

export interface SandboxOptions {
  /** The app's address, for `link()`. It is never contacted. Default: where `bitslice` serves. */
  readonly url?: string;
}

/** The calls of `window.bitslice` that need no screen. */
export interface Sandbox extends Omit<Bitslice, 'toScreen'> {
  /** Stops at once. Every call that is unfinished, or comes later, rejects. */
  close(): Promise<void>;
}

function appAddress(options: unknown): string {
  if (!isRecord(options)) throw new Error(`options must be an object, not ${valueText(options)}.`);
  const { url = DEFAULT_URL, ...others } = options;
  const [unknownName] = Object.keys(others);
  if (unknownName !== undefined) {
    throw new Error(`Unknown option ${quote(unknownName)}: there is only "url".`);
  }
  if (typeof url !== 'string' || !URL.canParse(url)) {
    throw new Error(`url must be a whole address, such as ${DEFAULT_URL}, not ${valueText(url)}.`);
  }
  // A link brings its own fragment.
  return url.replace(/#.*/s, '');
}

/** Starts with an empty scene, paused. Sandboxes share no state, so several can run at once. */
export async function createSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const address = appAddress(options);
  const editor = createEditor(inProcessPort, inProcessReader);
  await openSample(editor, EMPTY_SCENE);
  return { ...createApi(editor, () => address), close: async () => editor.close() };
}
