import {
  Download,
  FilePlus,
  Film,
  Flag,
  FolderOpen,
  History,
  Image,
  Library,
  ScanSearch,
  Shapes,
  Trash2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { dropEarlierTimelines, rebuildTimeline } from '../../browser/saves/open';
import { uiStore } from '../../canvas/state/canvas-state';
import { defaultLinkKind } from '../../editor/actions/links';
import { keepAsStart } from '../../editor/actions/restart';
import { LateItems, MenuItem, MenuSeparator } from '../kit/Menu';
import { useEditor, useIsRecording, useLive, useSaves, useWork } from '../page-context';
import { stepsText } from '../timeline/steps-text';
import { downloadTape } from './download-tape';
import { downloadMoment, downloadPicture, downloadStart } from './downloads';
import styles from './FileMenu.module.css';

const SCENE_FILES = '.json,.jsonc,.txt,application/json,text/plain';
const DRAWINGS = '.svg,image/svg+xml';

/** Those that were too long to replay when the work was opened again. */
function EarlierTimelines(): ReactNode {
  const saves = useSaves();
  const slot = useStore(saves.current);
  if (slot.earlier.length === 0) return null;
  return (
    <>
      <MenuSeparator />
      {slot.earlier.map((timeline, index) => (
        <MenuItem
          key={index}
          icon={History}
          onSelect={() => attempt(rebuildTimeline(saves, slot, timeline))}
        >
          Rebuild timeline of {stepsText(timeline.end)}
        </MenuItem>
      ))}
      <MenuItem icon={Trash2} danger onSelect={() => dropEarlierTimelines(saves)}>
        Drop earlier timelines
      </MenuItem>
    </>
  );
}

export function FileItems({ pick }: { readonly pick: (accept: string) => void }): ReactNode {
  const editor = useEditor();
  const played = useWork((work) => defaultLinkKind(work) === 'moment');
  const recorded = useIsRecording();
  const moved = useLive(({ view }) => view.step > 0) || played;
  return (
    <LateItems>
      <MenuItem icon={FilePlus} onSelect={() => uiStore.setState({ dialog: 'new' })}>
        New…
      </MenuItem>
      <MenuItem icon={FolderOpen} onSelect={() => pick(SCENE_FILES)}>
        Open…
      </MenuItem>
      <MenuItem icon={Library} onSelect={() => uiStore.setState({ dialog: 'scenes' })}>
        My scenes…
      </MenuItem>
      <MenuItem icon={Shapes} onSelect={() => pick(DRAWINGS)}>
        Import SVG…
      </MenuItem>
      <MenuItem icon={ScanSearch} onSelect={() => uiStore.setState({ dialog: 'inspect' })}>
        Inspect your game…
      </MenuItem>
      <MenuSeparator />
      {recorded ? (
        <MenuItem icon={Download} onSelect={() => attempt(downloadTape(editor))}>
          Save the recording{' '}
          <span className={styles.meaning}>Every step, with your names for bits</span>
        </MenuItem>
      ) : (
        <MenuItem icon={Download} onSelect={() => attempt(downloadStart(editor))}>
          Save as .json <span className={styles.meaning}>The start, with edits but no cuts</span>
        </MenuItem>
      )}
      <MenuItem icon={Download} disabled={!moved} onSelect={() => attempt(downloadMoment(editor))}>
        Save this moment as .json{' '}
        <span className={styles.meaning}>What is on screen, pieces and all</span>
      </MenuItem>
      <MenuItem icon={Image} onSelect={() => attempt(downloadPicture(editor))}>
        Save as PNG
      </MenuItem>
      <MenuItem icon={Film} onSelect={() => uiStore.setState({ dialog: 'clip' })}>
        Save as video or GIF…
      </MenuItem>
      <MenuSeparator />
      <MenuItem
        icon={Flag}
        disabled={!moved || recorded}
        onSelect={() => attempt(keepAsStart(editor))}
      >
        Keep as start
      </MenuItem>
      <EarlierTimelines />
    </LateItems>
  );
}
