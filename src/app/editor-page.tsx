import { attempt } from '../browser/notices';
import { workOffline } from '../browser/offline';
import { keepGameCode } from '../browser/saves/game-code';
import { Saves } from '../browser/saves/saves';
import type { Editor } from '../editor/editor';
import { LIVE_PARAMETER } from '../formats/tape/live';
import playground from '../scene/examples/playground.json?parsed';
import playhouse from '../scene/examples/playhouse.json?parsed';
import type { Scene } from '../scene/model/types';
import { App } from '../ui/App';
import { followWork } from '../ui/follow-work';
import { createPageEditor, offerScripting, showPage } from './page';
import { openStartUpScene } from './start-up';

/** The example that fills the canvas better. */
function firstScene(): Scene {
  return matchMedia('(orientation: portrait)').matches ? playhouse : playground;
}

async function watchGame(editor: Editor): Promise<void> {
  (await import('../browser/live/opener')).watchOpener(editor, window);
}

/** `firstScript` is the name of that file, which stands for the site's version. */
export function start(firstScript: string): void {
  const editor = createPageEditor();
  const saves = new Saves(editor);
  followWork(editor);
  showPage({ editor, saves }, <App />);
  attempt(
    openStartUpScene(saves, firstScene).finally(() => {
      offerScripting(editor);
      if (new URLSearchParams(location.search).has(LIVE_PARAMETER)) attempt(watchGame(editor));
      keepGameCode(saves);
      // Only now, so that copying the site does not hold the first picture up.
      if (import.meta.env.PROD) workOffline(firstScript);
    }),
  );
}
