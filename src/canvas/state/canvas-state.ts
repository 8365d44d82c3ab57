import { createStore } from 'zustand/vanilla';
import type { Vec } from '../../geometry/types';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import type { ToolName } from '../../scene/model/player';
import type { View } from '../../scene/view/view';

export type { ToolName };

export type PanelName = SidePanelName | BottomPanelName;
export type SidePanelName = 'bits' | 'matrix' | 'body' | 'rules' | 'code';
export type BottomPanelName = 'contacts' | 'plots';
export type DialogName = 'new' | 'examples' | 'share' | 'clip' | 'scenes' | 'shortcuts' | 'inspect';

export interface Selection {
  readonly bodies: readonly string[];
  readonly joints: readonly string[];
  readonly emitters: readonly string[];
}

/** What is being pointed at. The canvas, the bit grid and the log each mark their share of it. */
export interface Highlight {
  /** Bodies or attached sensors. */
  readonly ids: readonly string[];
  readonly filters: readonly string[];
  /** A contact point, in scene coordinates. */
  readonly point?: Vec;
  /** The canvas dims everything that this filter passes through. */
  readonly dimFor?: string;
}

/** The pair that Why? explains: ids of bodies or attached sensors, or names of filters. */
export interface WhyQuestion {
  readonly of: 'colliders' | 'filters';
  readonly a: string;
  readonly b: string;
  /** Of the logged contact that it is about. A recording answers with the bits of then. */
  readonly step?: number;
  /** It follows a rename or a removal. Nobody has just asked it, so it must not take the focus. */
  readonly restated?: boolean;
}

/** What the user is looking at and holding. None of it belongs to the scene, or to undo. */
export interface UiState {
  /** The page is the player, whose user changes only what the scene's author allows. */
  readonly visitor: boolean;
  readonly tool: ToolName;
  readonly selection: Selection;
  readonly highlight: Highlight | null;
  /** New bodies take it. It may have been deleted since. */
  readonly currentFilter: string;
  readonly why: WhyQuestion | null;
  readonly sidePanel: SidePanelName;
  readonly bottomPanel: BottomPanelName;
  /** The panel in the phone's bottom sheet, or null while that is closed. */
  readonly sheet: PanelName | null;
  readonly dialog: DialogName | null;
}

export const NO_SELECTION: Selection = { bodies: [], joints: [], emitters: [] };

export const uiStore = createStore<UiState>(() => ({
  visitor: false,
  tool: 'knife',
  selection: NO_SELECTION,
  highlight: null,
  currentFilter: DEFAULT_FILTER.name,
  why: null,
  sidePanel: 'bits',
  bottomPanel: 'contacts',
  sheet: null,
  dialog: null,
}));

/** The current filter, or `default` if that has been deleted. */
export function filterForNewThings({ settings }: View): string {
  const { currentFilter } = uiStore.getState();
  const exists = settings.filters.some(({ name }) => name === currentFilter);
  return exists ? currentFilter : DEFAULT_FILTER.name;
}

/** Brings a panel into view, in whichever layout is in use. */
export function showPanel(panel: PanelName): void {
  if (panel === 'contacts' || panel === 'plots') {
    uiStore.setState({ bottomPanel: panel, sheet: panel });
  } else {
    uiStore.setState({ sidePanel: panel, sheet: panel });
  }
}
