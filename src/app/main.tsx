import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import playground from '../scene/examples/playground.json';
import { parseScene } from '../scene/schema/parse';
import { attempt } from '../browser/notices';
import { connect } from '../editor/worker/connection';
import { spawnWorker } from '../browser/worker-port';
import { setHidden } from '../editor/actions/time';
import { App } from '../ui/App';
import { api } from '../editor/api/api';
import { openStartUpScene } from './start-up';

function followVisibility(): void {
  attempt(setHidden(document.hidden));
}

connect(spawnWorker);
followVisibility();
document.addEventListener('visibilitychange', followVisibility);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

attempt(
  openStartUpScene(() => parseScene(playground)).finally(() => {
    window.bitslice = api;
  }),
);
