import { Check, Copy } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { copyText } from '../../browser/copy-text';
import { notify } from '../../browser/notices';
import type { Language } from '../../code/language';
import { Button } from '../kit/Button';
import { classes } from '../kit/classes';
import styles from './CodeView.module.css';
import { highlightLines, type Span } from './highlight';

/** Past this many characters the rest is shown plain, as so many elements would slow the page. */
const MOST_HIGHLIGHTED = 40_000;

interface CodeViewProps {
  /** Absent while there is none to give, which leaves the controls and the messages. */
  readonly code?: string;
  readonly language: Language;
  /** The accessible name of the code. */
  readonly label: string;
  /** It is as tall as its code. */
  readonly fitted?: boolean;
  /** Controls to show beside Copy. */
  readonly actions?: ReactNode;
  /** Messages to show between the controls and the code. */
  readonly children?: ReactNode;
}

function Line({ spans }: { readonly spans: readonly Span[] }): ReactNode {
  return (
    <span className={styles.line}>
      {spans.map(({ text, kind }, i) =>
        kind ? (
          <span key={i} className={styles[kind]}>
            {text}
          </span>
        ) : (
          text
        ),
      )}
    </span>
  );
}

/** Highlighted code with a Copy button. It fills the height of a flex column, and scrolls. */
export function CodeView({
  code = '',
  language,
  label,
  fitted = false,
  actions,
  children,
}: CodeViewProps): ReactNode {
  const codeRef = useRef<HTMLElement>(null);
  const [copiedCode, setCopiedCode] = useState<string | null>(null);
  const copied = copiedCode === code;
  const plainFrom =
    code.length > MOST_HIGHLIGHTED ? code.lastIndexOf('\n', MOST_HIGHLIGHTED) + 1 : code.length;
  const highlighted = useMemo(
    () =>
      highlightLines(code.slice(0, plainFrom), language).map((spans, i) => (
        <Line key={i} spans={spans} />
      )),
    [code, plainFrom, language],
  );

  async function copy(): Promise<void> {
    if (await copyText(code)) return setCopiedCode(code);
    getSelection()?.selectAllChildren(codeRef.current!);
    notify('info', 'The clipboard is not available here. The code is selected, ready to copy.');
  }

  return (
    <div className={styles.view}>
      <div className={styles.actions}>
        {actions}
        <Button
          variant="primary"
          icon={copied ? Check : Copy}
          className={styles.copy}
          disabled={code === ''}
          aria-live="polite"
          onClick={() => void copy()}
          onBlur={() => setCopiedCode(null)}
        >
          {copied ? 'Copied' : 'Copy'}
        </Button>
      </div>
      {children}
      <pre
        hidden={code === ''}
        role="region"
        aria-label={label}
        tabIndex={0}
        className={classes(styles.code, fitted && styles.fitted)}
      >
        <code ref={codeRef}>
          {highlighted}
          {code.slice(plainFrom)}
        </code>
      </pre>
    </div>
  );
}
