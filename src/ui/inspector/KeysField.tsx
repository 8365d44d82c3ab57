import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { attempt } from '../../browser/notices';
import { KEY_CODES } from '../../scene/schema/key-codes';
import { Button } from '../kit/Button';
import { Field } from '../kit/Field';
import fieldStyles from '../kit/Field.module.css';
import { classes } from '../kit/classes';
import { keyCap, keyName } from '../../browser/key-names';
import { useCoarsePointer } from '../kit/media';
import { Popover } from '../kit/Popover';
import styles from './KeysField.module.css';

type Keys = readonly string[] | undefined;

/** For a screen with no keyboard, where each becomes a button. */
const OFFERED = 'ArrowLeft ArrowRight ArrowUp ArrowDown KeyA KeyD KeyW KeyS KeyQ KeyE Space'.split(
  ' ',
);

/** Taking the other direction's key swaps the two. Without a forward key there is no reverse. */
function rebound(keys: Keys, place: number, code: string | undefined): Keys {
  const next: (string | undefined)[] = [keys?.[0], keys?.[1]];
  if (next[1 - place] === code) next[1 - place] = next[place];
  next[place] = code;
  return next[0] === undefined ? undefined : next.filter((one) => one !== undefined);
}

interface KeyChoiceProps {
  readonly label: string;
  readonly code: string | undefined;
  /** It may not be chosen. */
  readonly taken?: string;
  readonly disabled?: boolean;
  readonly onChoose: (code: string | undefined) => void;
}

function KeyChoice({ label, code, taken, disabled, onChoose }: KeyChoiceProps): ReactNode {
  const id = useId();
  const coarse = useCoarsePointer();

  function choose(card: Element, chosen: string | undefined): void {
    card.closest<HTMLElement>('[popover]')!.hidePopover();
    if (chosen !== code) onChoose(chosen);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { code: pressed, target, currentTarget: card } = event;
    // Once Tab has reached the buttons, keys work those.
    if (target !== card || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!KEY_CODES.includes(pressed)) return;
    event.preventDefault();
    if (!event.repeat && pressed !== taken) choose(card, pressed);
  }

  const trigger = (
    <button
      id={id}
      type="button"
      disabled={disabled}
      aria-description={code ? keyName(code) : 'None'}
      className={classes(fieldStyles.control, styles.key)}
    >
      {code ? <kbd>{keyCap(code)}</kbd> : 'None'}
    </button>
  );
  return (
    <Field id={id} label={label}>
      <Popover trigger={trigger} label={`Choose the ${label.toLowerCase()}`} onKeyDown={onKeyDown}>
        <p className={styles.prompt}>{coarse ? 'Choose a key' : 'Press a key, or choose one'}</p>
        <div className={styles.offered}>
          {[...OFFERED, undefined].map((one) => (
            <Button
              key={one ?? ''}
              aria-label={one && keyName(one)}
              aria-pressed={one === code}
              disabled={one !== undefined && one === taken}
              onClick={({ currentTarget }) => choose(currentTarget, one)}
            >
              {one ? keyCap(one) : 'None'}
            </Button>
          ))}
        </div>
      </Popover>
    </Field>
  );
}

interface KeysFieldProps {
  /** `[forward]` or `[forward, reverse]`. */
  readonly keys: Keys;
  readonly onChange: (keys: Keys) => Promise<unknown>;
}

export function KeysField({ keys, onChange }: KeysFieldProps): ReactNode {
  const [forward, reverse] = keys ?? [];
  const bind = (place: number) => (code: string | undefined) =>
    attempt(onChange(rebound(keys, place, code)));
  return (
    <div role="group" aria-label="Keys" className={styles.keys}>
      <KeyChoice label="Forward key" code={forward} onChoose={bind(0)} />
      <KeyChoice
        label="Reverse key"
        code={reverse}
        taken={reverse ? undefined : forward}
        disabled={!forward}
        onChoose={bind(1)}
      />
    </div>
  );
}
