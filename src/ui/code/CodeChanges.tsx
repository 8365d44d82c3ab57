import { type ReactNode, useMemo } from 'react';
import { codeChanges, type Change } from '../../code/changes/changes';
import type { GameCode } from '../../code/changes/game-code';
import { wordList } from '../../filters/wording';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import { useWork } from '../page-context';
import styles from './CodeChanges.module.css';
import { CopyButton } from './CopyButton';
import { placeText } from './place-text';

function remarks({ old, text, doubt, note }: Change): string {
  const where = text.startsWith('\n')
    ? 'Add this line below.'
    : 'Add this after the field that is there.';
  const words = doubt ? ['Make this one by hand.', doubt, note] : [note, old === '' && where];
  return words.filter(Boolean).join(' ');
}

function newText({ text, doubt }: Change): string {
  return doubt ? `needs the value ${text}` : text.trim();
}

function changeText(change: Change): string {
  const { subject, old } = change;
  const lines = [
    `${placeText(change)}  ${subject}`,
    old && `- ${old}`,
    `+ ${newText(change)}`,
    remarks(change),
  ];
  return lines.filter(Boolean).join('\n');
}

function ChangeItem({ change }: { readonly change: Change }): ReactNode {
  const { subject, old, text, doubt } = change;
  return (
    <li>
      <div className={styles.heading}>
        <span>
          <strong>{subject}</strong> <span className={styles.muted}>{placeText(change)}</span>
        </span>
        <CopyButton text={text.trim()} label={`Copy the change to ${placeText(change)}`} />
      </div>
      {old !== '' &&
        (doubt ? (
          <code className={styles.line}>{old}</code>
        ) : (
          <del className={styles.old}>{old}</del>
        ))}
      <ins className={doubt ? styles.unsure : styles.new}>{newText(change)}</ins>
      <p className={styles.muted}>{remarks(change)}</p>
    </li>
  );
}

/** The user's edits to filters that came from their game, as small changes to its source. */
export function CodeChanges({ code }: { readonly code: GameCode }): ReactNode {
  const categories = useWork(({ scene }) => scene.categories);
  const filters = useWork(({ scene }) => scene.filters);
  const changes = useMemo(
    () => codeChanges(code, { categories, filters }),
    [code, categories, filters],
  );
  const traced = new Set([DEFAULT_FILTER.name, ...code.filters.map(({ name }) => name)]);
  const others = filters.map(({ name }) => name).filter((name) => !traced.has(name));
  return (
    <section aria-label="Changes to your code" className={styles.changes}>
      <div className={styles.heading}>
        <h2>Changes to your code</h2>
        {changes.length > 1 && (
          <CopyButton text={changes.map(changeText).join('\n\n')} label="Copy all the changes" />
        )}
      </div>
      {changes.length === 0 ? (
        <p className={styles.muted}>
          None yet. Edit a filter that came from it, and the line to change shows here.
        </p>
      ) : (
        <ul>
          {changes.map((change, index) => (
            <ChangeItem key={index} change={change} />
          ))}
        </ul>
      )}
      {changes.length > 0 && others.length > 0 && (
        <p className={styles.muted}>
          Not from that code, and so only in the export below: {wordList(others)}.
        </p>
      )}
    </section>
  );
}
