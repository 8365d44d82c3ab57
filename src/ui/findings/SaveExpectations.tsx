import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../../browser/download';
import { expectationsForGame } from '../../code/changes/expectations';
import { CopyButton } from '../code/CopyButton';
import { useGameCode } from '../code/use-game-code';
import { Button } from '../kit/Button';
import { Popover } from '../kit/Popover';
import { useWork } from '../page-context';
import styles from './Findings.module.css';

const FILE_NAME = 'expectations.json';
const COMMAND = `npx bitslice check src --expect ${FILE_NAME}`;

/** The pinned pairs as a file for `bitslice check`, and the command that takes it. */
export function SaveExpectations(): ReactNode {
  const pinned = useWork(({ scene }) => scene.expectations);
  const code = useGameCode();
  function save(): void {
    const expectations = expectationsForGame(pinned, code);
    download(FILE_NAME, `${JSON.stringify({ expectations }, null, 2)}\n`, 'application/json');
  }
  return (
    <Popover
      label="Check in your game"
      trigger={
        <Button small variant="ghost" icon={Download}>
          Check in your game…
        </Button>
      }
    >
      {() => (
        <div className={styles.check}>
          <p>Save these beside your game. This command then fails when its code breaks one.</p>
          <div className={styles.command}>
            <code>{COMMAND}</code>
            <CopyButton text={COMMAND} label="Copy the command" />
          </div>
          <Button variant="primary" onClick={save}>
            Save {FILE_NAME}
          </Button>
        </div>
      )}
    </Popover>
  );
}
