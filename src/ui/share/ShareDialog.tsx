import { Check, Copy, Download, Send } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import type { Editor } from '../../editor/editor';
import { countText } from '../../scene/schema/wording';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { Switch } from '../kit/Checkbox';
import { classes } from '../kit/classes';
import { Dialog } from '../kit/Dialog';
import { Field } from '../kit/Field';
import fieldStyles from '../kit/Field.module.css';
import { useCoarsePointer } from '../kit/media';
import { useEditor } from '../page-context';
import { downloadLink } from './download-link';
import { KindChoice } from './KindChoice';
import { choose, copyOffer, offerStore } from './offer';
import styles from './ShareDialog.module.css';

/** Characters. Past this, some chat apps cut a message. */
const SAFE_LENGTH = 2000;

const COPY_TEXT = {
  untried: '',
  done: 'Link copied',
  refused: 'The clipboard is not available here. Copy the selected link yourself.',
};

async function sendLink(editor: Editor, url: string): Promise<void> {
  try {
    await navigator.share({ title: editor.work.getState().scene.title || 'Bitslice', url });
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!dismissed) throw error;
  }
}

export function ShareDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const editor = useEditor();
  const { choice, link, problem, copy } = useStore(offerStore);
  const hasSheet = useCoarsePointer() && 'share' in navigator;
  const fieldId = useId();
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (copy === 'refused') field.current?.focus();
  }, [copy]);

  return (
    <Dialog title="Send a link" onClose={onClose}>
      <div className={styles.content}>
        <KindChoice value={choice.kind} onChange={(kind) => choose(editor, { ...choice, kind })} />
        <Switch
          label="Starts playing when opened"
          checked={choice.playing}
          onChange={(playing) => choose(editor, { ...choice, playing })}
        />
        <div className={styles.link}>
          <Field id={fieldId} label="Link" hideLabel className={styles.field}>
            <input
              ref={field}
              id={fieldId}
              readOnly
              value={link ?? ''}
              placeholder={problem ? '' : 'Making the link…'}
              className={classes(fieldStyles.control, fieldStyles.mono)}
              onFocus={({ target }) => target.select()}
            />
          </Field>
          <Button
            variant={hasSheet ? 'outline' : 'primary'}
            icon={copy === 'done' ? Check : Copy}
            disabled={link === null}
            onClick={copyOffer}
          >
            Copy link
          </Button>
          {hasSheet && (
            <Button
              variant="primary"
              icon={Send}
              disabled={link === null}
              onClick={() => attempt(sendLink(editor, link!))}
            >
              Send with…
            </Button>
          )}
          <p className={styles.facts}>
            <span role="status" className={copy === 'done' ? styles.copied : undefined}>
              {COPY_TEXT[copy]}
            </span>
            {link !== null && <span>{countText(link.length)} characters</span>}
          </p>
        </div>
        {problem !== null && <Callout kind="error">{problem}</Callout>}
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
            Some chat apps may cut a link that is longer than {countText(SAFE_LENGTH)} characters. A
            file always arrives whole.
          </Callout>
        )}
        <p className={styles.note}>The whole scene is in the link. Nothing is uploaded.</p>
      </div>
    </Dialog>
  );
}
