import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { LANGUAGE_NAMES, type Language } from '../../code/language';
import type { Reading, ReadOptions } from '../../code/read/read';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { Select } from '../kit/Select';
import { codePanelStore } from './code-panel';

const LANGUAGE_CHOICES = Object.entries({ ...LANGUAGE_NAMES, c: 'C, C++ or Java' }).map(
  ([value, label]) => ({ value, label }),
);
const UNREAD = { value: '', label: 'A language that is not read' };

function choose(chosen: ReadOptions): void {
  codePanelStore.setState(({ input }) => ({
    input: { ...input, options: { ...input.options, ...chosen } },
  }));
}

/** Nothing was found, since all of it is in a language such as C#. */
export function isUnreadLanguage({ categories, filters, notes }: Reading): boolean {
  return (
    categories.length + filters.length === 0 && notes.some(({ rule }) => rule === 'unread-language')
  );
}

/** What the reader took the text to be, with the means to say otherwise. */
export function ReadingChoices({ reading }: { readonly reading: Reading }): ReactNode {
  const isOlder = reading.numbering === 'older';
  const isText = useStore(codePanelStore, ({ input }) => !input.files);
  const isUnread = isUnreadLanguage(reading);
  return (
    <>
      {isText && (
        <Select
          label="Read as"
          inline
          options={isUnread ? [UNREAD, ...LANGUAGE_CHOICES] : LANGUAGE_CHOICES}
          value={isUnread ? UNREAD.value : reading.language}
          onChange={(language) => choose({ language: language as Language })}
        />
      )}
      {reading.numbering && (
        <Callout
          kind="info"
          action={
            <Button small onClick={() => choose({ numbering: isOlder ? 'current' : 'older' })}>
              {isOlder ? "Use today's" : 'Use older'}
            </Button>
          }
        >
          {isOlder
            ? "HYTOPIA's older numbering: PLAYER is 8."
            : "HYTOPIA's numbering of today: PLAYER is 16."}
        </Callout>
      )}
    </>
  );
}
