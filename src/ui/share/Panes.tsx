import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { Callout } from '../kit/Callout';
import { lazyPart } from '../kit/lazy-part';
import { Tabs } from '../kit/Tabs';
import { useEditor } from '../page-context';
import { EmbedPane } from './EmbedPane';
import { choose, offerStore } from './offer';
import styles from './Panes.module.css';
import { PreviewPane } from './PreviewPane';

const QrPane = lazyPart(() => import('./QrPane'), 'QrPane');

const PANES = [
  { value: 'preview', label: 'Preview' },
  { value: 'qr', label: 'QR code' },
  { value: 'embed', label: 'Embed' },
] as const;

type Pane = (typeof PANES)[number]['value'];

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;

/** The link in its other forms. */
export function Panes(): ReactNode {
  const editor = useEditor();
  const { choice, link } = useStore(offerStore);
  const { view = 'editor' } = choice;
  const [pane, setPane] = useState<Pane>('preview');

  function show(next: Pane): void {
    setPane(next);
    if (next === 'embed' && view === 'editor') choose(editor, { ...choice, view: 'player' });
  }

  return (
    <div className={styles.panes}>
      <Tabs label="Forms of the link" options={PANES} value={pane} onChange={show} />
      {/* A frame that was given another address would add to the tab's history. */}
      <div
        key={link}
        role="tabpanel"
        aria-label={PANES.find(({ value }) => value === pane)!.label}
        className={styles.pane}
      >
        {link !== null && pane === 'preview' && <PreviewPane link={link} view={view} />}
        {link !== null && pane === 'qr' && <QrPane link={link} choice={choice} />}
        {link !== null && pane === 'embed' && <EmbedPane link={link} view={view} />}
      </div>
      {pane !== 'preview' && LOOPBACK.test(location.hostname) && (
        <Callout kind="warning">
          Only this computer can open {location.hostname}. For other devices, share from a copy of
          Bitslice that they can reach.
        </Callout>
      )}
    </div>
  );
}
