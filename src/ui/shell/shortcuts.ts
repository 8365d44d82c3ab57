import { uiStore } from '../../canvas/state/canvas-state';
import { deleteSelection, duplicateSelection, selectAll } from '../../canvas/state/selection';
import { takeBackUnfinished } from '../../canvas/state/unfinished';
import {
  HISTORY_SHORTCUTS,
  type Shortcut,
  TIME_SHORTCUTS,
  toolShortcut,
  ZOOM_SHORTCUTS,
} from './common-shortcuts';
import { TOOL_NAMES } from './tools';

/** The editor's, under the headings of their list. */
export const SHORTCUTS: Readonly<Record<string, readonly Shortcut[]>> = {
  Tools: TOOL_NAMES.map(toolShortcut),
  Time: TIME_SHORTCUTS,
  Editing: [
    ...HISTORY_SHORTCUTS,
    { label: 'Select all', keys: ['Mod+A'], run: selectAll },
    { label: 'Duplicate', keys: ['Mod+D'], run: duplicateSelection },
    { label: 'Copy', keys: ['Mod+C'] },
    { label: 'Cut out', keys: ['Mod+X'] },
    { label: 'Paste', keys: ['Mod+V'] },
    {
      label: 'Delete',
      keys: ['Delete', 'Backspace'],
      run: (editor) => takeBackUnfinished() || deleteSelection(editor),
    },
  ],
  View: [
    ...ZOOM_SHORTCUTS,
    { label: 'This list', keys: ['?'], run: () => uiStore.setState({ dialog: 'shortcuts' }) },
  ],
  'On the canvas': [
    { label: 'Move the crosshair, or nudge', keys: ['Arrows'] },
    { label: 'Further', keys: ['Shift+Arrows'] },
    { label: 'Crosshair by one pixel', keys: ['Alt+Arrows'] },
    { label: 'Press, then release', keys: ['Enter'] },
    { label: 'Menu', keys: ['Shift+F10'] },
    { label: 'Cancel, or deselect', keys: ['Esc'] },
  ],
  'With a mouse': [
    { label: 'Add to the selection', keys: ['Shift+Click'] },
    { label: 'Keep square, or snap to 15°', keys: ['Shift+Drag'] },
    { label: 'Change a pendulum’s length', keys: ['Shift+Drag'] },
    { label: 'Zoom', keys: ['Wheel'] },
    { label: 'Pan', keys: ['Right drag'] },
    { label: 'Menu', keys: ['Right click'] },
  ],
};
