import { type ContextType, type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { appAddress } from '../browser/address';
import { followSight, shareScrolling } from '../browser/embedding';
import { attempt, showNotice } from '../browser/notices';
import { pageReader } from '../browser/reading/page-reader';
import { workerPort } from '../browser/worker-port';
import { toScreen } from '../canvas/camera/camera';
import { setHidden } from '../editor/actions/time';
import { createApi } from '../editor/api/api';
import { pointArgument } from '../editor/api/arguments';
import { createEditor, type Editor } from '../editor/editor';
import { followRenames } from '../ui/bits/follow-renames';
import { keepKeysFromSticking } from '../ui/drive/held-keys';
import { followLog } from '../ui/log/view-state';
import { PageContext } from '../ui/page-context';

// What the editor's page and the player's both do as they start.

export function createPageEditor(): Editor {
  const editor = createEditor(workerPort, pageReader, showNotice);
  followSight((hidden) => attempt(setHidden(editor, hidden)));
  shareScrolling();
  followRenames(editor);
  followLog(editor);
  keepKeysFromSticking(editor);
  return editor;
}

export function showPage(context: ContextType<typeof PageContext>, page: ReactNode): void {
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <PageContext value={context}>{page}</PageContext>
    </StrictMode>,
  );
}

export function offerScripting(editor: Editor): void {
  window.bitslice = {
    ...createApi(editor, appAddress),
    toScreen: (point) => toScreen(pointArgument('point', point)),
  };
}
