import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, type Language } from '../../code/language';
import type { Reading, ReadOptions } from '../../code/read/read';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { Select } from '../kit/Select';
import { codePanelStore } from './code-panel';

const LANGUAGE_CHOICES = Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({
  value: value as Language,
  label,
}));

function choose(chosen: ReadOptions): void {
  codePanelStore.setState(({ options }) => ({ options: { ...options, ...chosen } }));
}

/** What the reader took the text to be, with the means to say otherwise. */
export function ReadingChoices({ reading }: { readonly reading: Reading }): ReactNode {
  const isOlder = reading.numbering === 'older';
  return (
    <>
      <Select
        label="Read as"
        inline
        options={LANGUAGE_CHOICES}
        value={reading.language}
        onChange={(language) => choose({ language })}
      />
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
