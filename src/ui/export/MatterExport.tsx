import { Download } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { download } from '../../browser/download';
import { attempt } from '../../browser/notices';
import { sceneBounds } from '../../canvas/camera/framing';
import { fileName } from '../../formats/file/name';
import { exportCaveats } from '../../formats/matter/caveats';
import { writeMatterModule } from '../../formats/matter/module';
import { writeMatterPage } from '../../formats/matter/page';
import { CodeView } from '../code/CodeView';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { Checkbox } from '../kit/Checkbox';
import { useWork } from '../page-context';

export function MatterExport(): ReactNode {
  const scene = useDeferredValue(useWork((state) => state.scene));
  const [portableTrig, setPortableTrig] = useState(false);
  const code = useMemo(() => writeMatterModule(scene, { portableTrig }), [scene, portableTrig]);

  async function downloadPage(): Promise<void> {
    const { matterBuild } = await import('./matter-build');
    const page = writeMatterPage(scene, sceneBounds(scene), matterBuild, { portableTrig });
    download(fileName(scene.title, 'html'), page, 'text/html');
  }

  const actions = (
    <>
      <Button
        icon={Download}
        aria-label="Download module"
        data-tooltip="An ES module to put in your game"
        onClick={() => download(fileName(scene.title, 'js'), code, 'text/javascript')}
      >
        Module
      </Button>
      <Button
        icon={Download}
        aria-label="Download page"
        data-tooltip="One HTML file that runs and draws the scene"
        onClick={() => attempt(downloadPage())}
      >
        Page
      </Button>
    </>
  );
  return (
    <CodeView code={code} language="javascript" label="Matter.js module" actions={actions}>
      <Checkbox
        label="Same result in every browser"
        tooltip="Lends Matter.js sines and cosines that round alike everywhere"
        checked={portableTrig}
        onChange={setPortableTrig}
      />
      {exportCaveats(scene).map((caveat) => (
        <Callout key={caveat} kind="warning">
          {caveat}
        </Callout>
      ))}
    </CodeView>
  );
}
