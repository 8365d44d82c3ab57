import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { copyText } from '../../browser/copy-text';
import type { LinkView } from '../../editor/actions/links';
import { Button } from '../kit/Button';
import { classes } from '../kit/classes';
import { useWork } from '../page-context';
import { embedSnippet } from './embed';
import styles from './Panes.module.css';

const ADVICE: Readonly<Record<LinkView, string>> = {
  player: 'Paste it into the HTML of your page.',
  editor: 'The editor is cramped in a frame. The player is made for one.',
};

interface EmbedPaneProps {
  readonly link: string;
  readonly view: LinkView;
}

export function EmbedPane({ link, view }: EmbedPaneProps): ReactNode {
  const title = useWork(({ scene }) => scene.title);
  const snippet = embedSnippet(link, title);
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean>();

  async function copy(): Promise<void> {
    const done = await copyText(snippet);
    setCopied(done);
    if (!done) field.current?.focus();
  }

  const outcome = copied ? 'HTML copied' : 'The clipboard is not available. Copy it yourself.';
  return (
    <>
      <textarea
        ref={field}
        readOnly
        aria-label="HTML to embed"
        value={snippet}
        className={classes(styles.stage, styles.snippet)}
        onFocus={({ target }) => target.select()}
      />
      <div className={styles.caption}>
        <p role="status">{copied === undefined ? ADVICE[view] : outcome}</p>
        <Button small icon={copied ? Check : Copy} onClick={() => void copy()}>
          Copy HTML
        </Button>
      </div>
    </>
  );
}
