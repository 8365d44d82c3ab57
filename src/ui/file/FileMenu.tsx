import { Folder } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { attempt } from '../../browser/notices';
import { Button, IconButton } from '../kit/Button';
import { lazyPart } from '../kit/lazy-part';
import { usePhoneLayout } from '../kit/media';
import { Menu } from '../kit/Menu';
import { useEditor } from '../page-context';
import { Boundary } from '../shell/Boundary';

const FileItems = lazyPart(() => import('./FileItems'), 'FileItems');

export function FileMenu(): ReactNode {
  const editor = useEditor();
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
        <Boundary name="The File menu">
          <FileItems pick={pick} />
        </Boundary>
      </Menu>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise picking the same file again would be no change.
          target.value = '';
          attempt(import('./incoming').then(({ takeFiles }) => takeFiles(editor, files)));
        }}
      />
    </>
  );
}
