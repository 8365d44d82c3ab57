import { workOffline } from '../browser/offline';
import { uiStore } from '../canvas/state/canvas-state';
import { followAllowance } from '../ui/player/allowance';
import { followAddress } from '../ui/player/opening';
import { Player } from '../ui/player/Player';
import { createPageEditor, offerScripting, showPage } from './page';

/** Left to itself, a browser would leave the page for a file that is dropped on it. */
function refuseDrops(): void {
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = 'none';
  });
}

/** It has no saves and never rewrites the address, so a reload gives the author's scene. */
export function start(): void {
  uiStore.setState({ visitor: true, tool: 'move' });
  const editor = createPageEditor();
  followAllowance(editor);
  refuseDrops();
  showPage({ editor }, <Player />);
  void followAddress(editor).then(() => {
    offerScripting(editor);
    if (import.meta.env.PROD) workOffline();
  });
}
