import { createStore } from 'zustand/vanilla';
import { showPanel } from '../../canvas/state/canvas-state';
import type { ReadOptions } from '../../code/read/read';
import type { TargetName } from '../../code/targets';

export type CodeSection = 'in' | 'out' | 'module';

/** What the Code panel holds. It outlives the panel, which is unmounted while another tab shows. */
interface CodePanelState {
  readonly section: CodeSection;
  readonly text: string;
  /** What the user has chosen for this text, over what it seemed to be. */
  readonly options: ReadOptions;
  readonly target: TargetName;
}

export const codePanelStore = createStore<CodePanelState>(() => ({
  section: 'out',
  text: '',
  options: {},
  target: 'matter',
}));

/** Shows the filters in some text, ready to be applied. False if the reader finds nothing to say. */
export async function previewCode(text: string): Promise<boolean> {
  const { readFilters } = await import('../../code/read/read');
  const { categories, filters, warnings } = readFilters(text);
  if (categories.length + filters.length + warnings.length === 0) return false;
  codePanelStore.setState({ section: 'in', text, options: {} });
  showPanel('code');
  return true;
}
