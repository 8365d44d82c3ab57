import { Download, Film, MonitorPlay, PencilRuler } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { uiStore } from '../../canvas/state/canvas-state';
import { counted } from '../../filters/wording';
import { countText } from '../../scene/schema/wording';
import { downloadTape } from '../file/download-tape';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { Switch } from '../kit/Checkbox';
import { Dialog } from '../kit/Dialog';
import { Segmented } from '../kit/Segmented';
import { useEditor, useIsRecording, useWork } from '../page-context';
import { downloadLink } from './download-link';
import { KindChoice } from './KindChoice';
import { LinkRow } from './LinkRow';
import { choose, offerStore } from './offer';
import { Panes } from './Panes';
import styles from './ShareDialog.module.css';
import { VisitorChoice } from './VisitorChoice';

/** Characters. Past this, some chat apps cut a message. */
const SAFE_LENGTH = 2000;

const VIEWS = [
  { value: 'editor', label: 'The editor', icon: PencilRuler },
  { value: 'player', label: 'The player', icon: MonitorPlay },
] as const;

export function ShareDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const editor = useEditor();
  const { choice, link } = useStore(offerStore);
  const recorded = useIsRecording();
  const keptRuns = useWork(({ scene }) => scene.trials?.runs?.length ?? 0);

  return (
    <Dialog title="Send a link" size="large" anchored footer={<LinkRow />} onClose={onClose}>
      <div className={styles.content}>
        <div className={styles.choices}>
          <Segmented
            label="Where the link opens"
            className={styles.views}
            options={VIEWS}
            value={choice.view ?? 'editor'}
            onChange={(view) => choose(editor, { ...choice, view })}
          />
          {recorded ? (
            <Callout
              kind="info"
              action={
                <Button small icon={Download} onClick={() => attempt(downloadTape(editor))}>
                  Save the recording
                </Button>
              }
            >
              The link opens this moment as a scene. To send the whole recording, send its file.
            </Callout>
          ) : (
            <KindChoice
              value={choice.kind}
              onChange={(kind) => choose(editor, { ...choice, kind })}
            />
          )}
          <Switch
            label="Starts playing when opened"
            checked={choice.playing}
            onChange={(playing) => choose(editor, { ...choice, playing })}
          />
          {keptRuns > 0 && (
            <Switch
              label={`Includes ${counted(keptRuns, 'kept run', 'kept runs')}`}
              checked={choice.withRuns === true}
              onChange={(withRuns) => choose(editor, { ...choice, withRuns })}
            />
          )}
          {choice.view === 'player' && <VisitorChoice />}
          {link !== null && link.length > SAFE_LENGTH && (
            <Callout
              kind="warning"
              action={
                <Button
                  small
                  icon={Download}
                  onClick={() => attempt(downloadLink(link, choice.kind))}
                >
                  Save as a file
                </Button>
              }
            >
              Some chat apps may cut a link that is longer than {countText(SAFE_LENGTH)} characters.
              A file always arrives whole.
            </Callout>
          )}
        </div>
        <Panes />
        <div className={styles.note}>
          <p>The whole scene is in the link. Nothing is uploaded.</p>
          <Button
            small
            variant="ghost"
            icon={Film}
            onClick={() => uiStore.setState({ dialog: 'clip' })}
          >
            Save as video or GIF…
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
