import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import styles from './App.module.css';
import { DropZone } from './file/DropZone';
import { guardInput } from './kit/guard-input';
import { usePhoneLayout, useWideLayout } from './kit/media';
import { Tooltips } from './kit/Tooltips';
import { useEditor } from './page-context';
import { Boundary } from './shell/Boundary';
import { Dialogs } from './shell/Dialogs';
import { layoutStore } from './shell/layout';
import { Notices } from './shell/Notices';
import { BottomPanel, Sheet, SidePanel } from './shell/Panels';
import { SceneNotes } from './shell/SceneNotes';
import { listenForShortcuts } from './shell/shortcut-listener';
import { SHORTCUTS } from './shell/shortcuts';
import { Stage } from './shell/Stage';
import { ToolRail } from './shell/Toolbar';
import { TopBar } from './shell/TopBar';
import { Timeline } from './timeline/Timeline';
import { usePageTitle } from './use-page-title';

export function App(): ReactNode {
  const editor = useEditor();
  const phone = usePhoneLayout();
  const wide = useWideLayout();
  const sideOpen = useStore(layoutStore, (state) => state.sideOpen);
  usePageTitle();
  useEffect(guardInput, []);
  useEffect(() => listenForShortcuts(editor, Object.values(SHORTCUTS).flat()), [editor]);

  // The stage keeps its place in both layouts, so that turning a tablet keeps the canvas.
  return (
    <Boundary name="Bitslice">
      <div className={phone ? styles.phone : styles.desktop}>
        <TopBar phone={phone} />
        {(phone || !sideOpen) && <SceneNotes />}
        {!phone && <ToolRail />}
        <Stage phone={phone} notices={!wide && <Notices />} />
        <section aria-label="Time controls" className={styles.timeline}>
          <Boundary name="The timeline">
            <Timeline />
          </Boundary>
        </section>
        {phone ? <Sheet /> : <SidePanel />}
        {!phone && <BottomPanel />}
      </div>
      <DropZone />
      <Dialogs />
      {wide && <Notices />}
      <Tooltips />
    </Boundary>
  );
}
