import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { appAddress } from '../browser/address';
import { attempt, showNotice } from '../browser/notices';
import { workOffline } from '../browser/offline';
import { Saves } from '../browser/saves/saves';
import { workerPort } from '../browser/worker-port';
import { toScreen } from '../canvas/camera/camera';
import { setHidden } from '../editor/actions/time';
import { createApi } from '../editor/api/api';
import { pointArgument } from '../editor/api/arguments';
import { createEditor } from '../editor/editor';
import playground from '../scene/examples/playground.json';
import { parseScene } from '../scene/schema/parse';
import { App } from '../ui/App';
import { followWork } from '../ui/follow-work';
import { PageContext } from '../ui/page-context';
import { openStartUpScene } from './start-up';

function start(): void {
  const editor = createEditor(workerPort, showNotice);
  const saves = new Saves(editor);

  function followVisibility(): void {
    attempt(setHidden(editor, document.hidden));
  }

  followVisibility();
  document.addEventListener('visibilitychange', followVisibility);
  followWork(editor);

  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <PageContext value={{ editor, saves }}>
        <App />
      </PageContext>
    </StrictMode>,
  );

  attempt(
    openStartUpScene(saves, () => parseScene(playground)).finally(() => {
      window.bitslice = {
        ...createApi(editor, appAddress),
        toScreen: (point) => toScreen(pointArgument('point', point)),
      };
      // Only now, so that copying the site does not hold the first picture up.
      if (import.meta.env.PROD) workOffline(import.meta.url.split('/').at(-1)!);
    }),
  );
}

// public/boot.js says why, if the app cannot run.
if (!document.documentElement.dataset.problem) start();
