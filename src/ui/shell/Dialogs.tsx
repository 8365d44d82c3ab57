import type { ComponentType, ReactNode } from 'react';
import { useStore } from 'zustand';
import { type DialogName, uiStore } from '../../canvas/state/canvas-state';
import { Dialog } from '../kit/Dialog';
import { lazyPart } from '../kit/lazy-part';
import { Boundary } from './Boundary';

const DIALOGS: Readonly<Record<DialogName, ComponentType<{ onClose: () => void }>>> = {
  new: lazyPart(() => import('../file/NewSceneDialog'), 'NewSceneDialog'),
  examples: lazyPart(() => import('../examples/ExamplesDialog'), 'ExamplesDialog'),
  share: lazyPart(() => import('../share/ShareDialog'), 'ShareDialog'),
  clip: lazyPart(() => import('../clips/ClipDialog'), 'ClipDialog'),
  scenes: lazyPart(() => import('../scenes/ScenesDialog'), 'ScenesDialog'),
  inspect: lazyPart(() => import('../live/InspectDialog'), 'InspectDialog'),
  shortcuts: lazyPart(() => import('./ShortcutsDialog'), 'ShortcutsDialog'),
};

function close(): void {
  uiStore.setState({ dialog: null });
}

function failureFrame(message: ReactNode): ReactNode {
  return (
    <Dialog title="Something went wrong" size="small" onClose={close}>
      {message}
    </Dialog>
  );
}

export function Dialogs(): ReactNode {
  const name = useStore(uiStore, (state) => state.dialog);
  if (name === null) return null;
  const Content = DIALOGS[name];
  return (
    <Boundary key={name} name="This dialog" frame={failureFrame}>
      <Content onClose={close} />
    </Boundary>
  );
}
