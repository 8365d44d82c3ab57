import { Download, FilePlus, Flag, Folder, FolderOpen, Image, Library, Shapes } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useStore } from 'zustand';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import { defaultLinkKind } from '../../editor/actions/links';
import { attempt } from '../../browser/notices';
import { frameStore } from '../../editor/state';
import { uiStore } from '../../canvas/state/canvas-state';
import { editedScene, keepAsStart, momentScene, openScene } from '../../editor/actions/open';
import { Button, IconButton } from '../kit/Button';
import { usePhoneLayout } from '../kit/media';
import { Menu, MenuItem, MenuSeparator } from '../kit/Menu';
import { downloadPicture, downloadScene } from './downloads';

const SCENE_FILES = '.json,.jsonc,.txt,application/json,text/plain';
const DRAWINGS = '.svg,image/svg+xml';

/** Mounted only while the menu is open. */
function Items({ pick }: { readonly pick: (accept: string) => void }): ReactNode {
  const moved = useStore(frameStore, ({ view }) => view.step > 0) || defaultLinkKind() === 'moment';
  return (
    <>
      <MenuItem icon={FilePlus} onSelect={() => attempt(openScene(EMPTY_SCENE))}>
        New empty scene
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
      <MenuSeparator />
      <MenuItem icon={Download} onSelect={() => attempt(editedScene().then(downloadScene))}>
        Save as .json
      </MenuItem>
      <MenuItem
        icon={Download}
        disabled={!moved}
        onSelect={() => attempt(momentScene().then(downloadScene))}
      >
        Save this moment as .json
      </MenuItem>
      <MenuItem icon={Image} onSelect={() => attempt(downloadPicture())}>
        Save as PNG
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Flag} disabled={!moved} onSelect={() => attempt(keepAsStart())}>
        Keep as start
      </MenuItem>
    </>
  );
}

export function FileMenu(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const trigger = usePhoneLayout() ? (
    <IconButton icon={Folder} label="File" />
  ) : (
    <Button variant="ghost">File</Button>
  );
  const pick = (accept: string): void => {
    input.current!.accept = accept;
    input.current!.click();
  };
  return (
    <>
      <Menu trigger={trigger} label="File">
        <Items pick={pick} />
      </Menu>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise picking the same file again would be no change.
          target.value = '';
          attempt(import('./incoming').then(({ takeFiles }) => takeFiles(files)));
        }}
      />
    </>
  );
}
