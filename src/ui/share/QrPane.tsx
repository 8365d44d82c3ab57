import { Download, Maximize2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { download } from '../../browser/download';
import type { LinkChoice } from '../../editor/actions/links';
import { fileName } from '../../formats/file/name';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { Dialog } from '../kit/Dialog';
import { useWork } from '../page-context';
import styles from './Panes.module.css';
import { qrCode } from './qr-code';

const SVG_TYPE = 'image/svg+xml';

function shorteningAdvice({ kind, withRuns }: LinkChoice): string {
  if (withRuns) return 'Leave out the kept runs to shorten it.';
  return kind === 'start' ? 'Send the link itself.' : 'A link to the start is usually shorter.';
}

interface QrPaneProps {
  readonly link: string;
  readonly choice: LinkChoice;
}

export function QrPane({ link, choice }: QrPaneProps): ReactNode {
  const title = useWork(({ scene }) => scene.title);
  const code = useMemo(() => qrCode(link), [link]);
  const [enlarged, setEnlarged] = useState(false);
  if ('refusal' in code) {
    return (
      <Callout kind="info">
        {code.refusal} {shorteningAdvice(choice)}
      </Callout>
    );
  }
  const image = (className: string | undefined): ReactNode => (
    <img
      alt="QR code of the link"
      src={`data:${SVG_TYPE},${encodeURIComponent(code.svg)}`}
      className={className}
    />
  );
  return (
    <>
      <div className={styles.stage}>{image(styles.code)}</div>
      <div className={styles.caption}>
        <p>{code.dense && 'This code is dense. Enlarge it to scan it.'}</p>
        <Button
          small
          icon={Download}
          onClick={() => download(fileName(title, 'svg', 'qr code'), code.svg, SVG_TYPE)}
        >
          Save
        </Button>
        <Button small icon={Maximize2} onClick={() => setEnlarged(true)}>
          Enlarge
        </Button>
      </div>
      {enlarged && (
        <Dialog title="Scan to open" size="fitted" onClose={() => setEnlarged(false)}>
          {image(styles.enlarged)}
        </Dialog>
      )}
    </>
  );
}
