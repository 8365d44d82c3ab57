import { createStore } from 'zustand/vanilla';
import { showPanel } from '../../canvas/state/canvas-state';
import type { Reading, ReadOptions } from '../../code/read/read';
import type { TargetName } from '../../code/targets';
import type { SourceFile } from '../../code/types';
import type { Editor } from '../../editor/editor';
import type { Outcome } from './outcome';

export type CodeSection = 'in' | 'out' | 'module';

/** Text or files. `options` are what the user has chosen, over what it seemed to be. */
export type CodeInput = { readonly options?: ReadOptions } & (
  | { readonly text: string; readonly files?: undefined }
  | { readonly text?: undefined; readonly files: readonly SourceFile[] }
);

/** What the Code panel holds. It outlives the panel, which is unmounted while another tab shows. */
interface CodePanelState {
  readonly section: CodeSection;
  readonly input: CodeInput;
  /** What came of the last input that was read, which may be an earlier one: nothing, if cancelled. */
  readonly read?: Partial<Outcome<Reading>> & { readonly input: CodeInput };
  readonly target: TargetName;
}

export const codePanelStore = createStore<CodePanelState>(() => ({
  section: 'out',
  input: { text: '' },
  target: 'matter',
}));

export function readInput(
  editor: Editor,
  { text, files, options }: CodeInput,
  signal?: AbortSignal,
): Promise<Reading> {
  return files
    ? editor.readings.read('sources', { files, options }, signal)
    : editor.readings.read('code', { text, options }, signal);
}

/** Shows the filters in some code, ready to be applied. False if the reader finds nothing to say. */
export async function previewCode(editor: Editor, input: CodeInput): Promise<boolean> {
  const value = await readInput(editor, input);
  if (value.categories.length + value.filters.length + value.notes.length === 0) return false;
  codePanelStore.setState({ section: 'in', input, read: { input, value } });
  showPanel('code');
  return true;
}
