import { Check, Copy, Send } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import type { Editor } from '../../editor/editor';
import { countText } from '../../scene/schema/wording';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { classes } from '../kit/classes';
import { Field } from '../kit/Field';
import fieldStyles from '../kit/Field.module.css';
import { useCoarsePointer } from '../kit/media';
import { useEditor } from '../page-context';
import { copyOffer, offerStore } from './offer';
import styles from './ShareDialog.module.css';

const COPY_TEXT = {
  untried: '',
  done: 'Link copied',
  outdated: 'The link has changed. Copy it again.',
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

export function LinkRow(): ReactNode {
  const editor = useEditor();
  const { link, problem, copy } = useStore(offerStore);
  const hasSheet = useCoarsePointer() && 'share' in navigator;
  const fieldId = useId();
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (copy === 'refused') field.current?.focus();
  }, [copy]);

  return (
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
      {problem !== null && (
        <Callout kind="error" className={styles.wide}>
          {problem}
        </Callout>
      )}
    </div>
  );
}
