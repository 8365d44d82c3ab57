import { ChevronDown, PanelBottomClose, PanelRightClose, PanelRightOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { type PanelName, showPanel, uiStore } from '../../canvas/state/canvas-state';
import { EditorControls } from '../controls/EditorControls';
import { IconButton } from '../kit/Button';
import { classes } from '../kit/classes';
import { Tabs } from '../kit/Tabs';
import { useWork } from '../page-context';
import { WhyCard } from '../why/WhyCard';
import { Boundary } from './Boundary';
import { foldPanel, layoutStore } from './layout';
import { ALL_TABS, BOTTOM_TABS, Panel, SIDE_TABS } from './Panel';
import styles from './Panels.module.css';
import { SceneNotes } from './SceneNotes';
import { Splitter } from './Splitter';

export function SidePanel(): ReactNode {
  const name = useStore(uiStore, (state) => state.sidePanel);
  const open = useStore(layoutStore, (state) => state.sideOpen);
  const width = useStore(layoutStore, (state) => state.sideWidth);
  const fold = (): void => foldPanel('sideOpen');
  return (
    <aside
      aria-label="Side panel"
      className={classes(styles.side, !open && styles.folded)}
      style={{ width: (open && width) || undefined }}
    >
      {open && <SceneNotes />}
      {open && <EditorControls />}
      <div className={styles.sideTabs}>
        {open && <Tabs label="Side panels" options={SIDE_TABS} value={name} onChange={showPanel} />}
        <IconButton
          icon={open ? PanelRightClose : PanelRightOpen}
          label={open ? 'Hide the side panel' : 'Show the side panel'}
          onClick={open ? fold : () => showPanel(name)}
        />
      </div>
      {open && <Panel name={name} />}
      {open && (
        <Splitter
          label="Resize the side panel"
          edge="left"
          min={350}
          onResize={(sideWidth) => layoutStore.setState({ sideWidth })}
          onFold={fold}
        />
      )}
    </aside>
  );
}

export function BottomPanel(): ReactNode {
  const name = useStore(uiStore, (state) => state.bottomPanel);
  const open = useStore(layoutStore, (state) => state.bottomOpen);
  const height = useStore(layoutStore, (state) => state.bottomHeight);
  const hasPlots = useWork(({ settings }) => settings.plots.length > 0);
  const fold = (): void => foldPanel('bottomOpen');
  return (
    <section
      aria-label="Bottom panel"
      className={classes(styles.bottom, hasPlots && styles.withPlots, !open && styles.folded)}
      style={{ height: (open && height) || undefined }}
    >
      <div className={styles.bottomTabs}>
        <Tabs
          label="Bottom panels"
          options={BOTTOM_TABS}
          value={open ? name : null}
          onChange={showPanel}
        />
        {open && (
          <IconButton small icon={PanelBottomClose} label="Hide the bottom panel" onClick={fold} />
        )}
      </div>
      {open && <Panel name={name} />}
      {open && (
        <Splitter
          label="Resize the bottom panel"
          edge="top"
          min={111}
          onResize={(bottomHeight) => layoutStore.setState({ bottomHeight })}
          onFold={fold}
        />
      )}
    </section>
  );
}

/** A phone has no room for the notes, the canvas and a panel at once. */
function raiseSheet(panel: PanelName): void {
  layoutStore.setState({ notesOpen: false });
  showPanel(panel);
}

/** The phone's tab bar, and the sheet that rises from it. Why? takes the room while that is down. */
export function Sheet(): ReactNode {
  const name = useStore(uiStore, (state) => state.sheet);
  const height = useStore(layoutStore, (state) => state.sheetHeight);
  const asked = useStore(uiStore, (state) => state.why !== null);
  const close = (): void => uiStore.setState({ sheet: null });
  return (
    <>
      {asked && (
        <div data-sheet={name ? undefined : ''} hidden={name !== null} className={styles.answer}>
          <Boundary name="Why?">
            <WhyCard />
          </Boundary>
        </div>
      )}
      <nav aria-label="Panels" className={styles.sheetTabs}>
        <Tabs label="Panels" options={ALL_TABS} value={name} onChange={raiseSheet} />
      </nav>
      {name && (
        <section
          aria-label="Sheet"
          data-sheet
          className={styles.sheet}
          style={{ height: height ?? undefined }}
        >
          <Splitter
            label="Resize the panel"
            edge="grip"
            min={180}
            onResize={(sheetHeight) => layoutStore.setState({ sheetHeight })}
            onFold={close}
          />
          <IconButton
            icon={ChevronDown}
            label="Hide the panel"
            className={styles.closeSheet}
            onClick={close}
          />
          <Panel name={name} />
        </section>
      )}
    </>
  );
}
