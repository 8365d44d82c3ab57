import { type ReactNode, useEffect } from 'react';
import { attempt } from '../../browser/notices';
import { fitAgain } from '../../canvas/camera/camera';
import { play } from '../../editor/actions/time';
import { boundKeys } from '../../scene/run/keys';
import { keyCap, keyName } from '../../browser/key-names';
import { useEditor, useLive, useWork } from '../page-context';
import { holdKey, letGo } from './held-keys';
import styles from './KeyPad.module.css';

/** These go under the left thumb, in this order, and the others under the right. */
const STEERING = ['KeyA', 'KeyD', 'ArrowLeft', 'ArrowRight'];

function Key({ code }: { readonly code: string }): ReactNode {
  const editor = useEditor();
  const held = useLive(({ view }) => view.keys.includes(code));

  function press(holder: string | number): void {
    if (!editor.work.getState().playing) attempt(play(editor));
    holdKey(editor, holder, code);
  }

  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={keyName(code)}
      aria-pressed={held}
      className={styles.key}
      onPointerDown={({ button, pointerId }) => button === 0 && press(pointerId)}
      // The focus stays where it is.
      onMouseDown={(event) => event.preventDefault()}
      // A screen reader can only click, so one click holds and the next lets go.
      onClick={({ detail }) => detail === 0 && (held ? letGo(editor, [code]) : press(code))}
      onContextMenu={(event) => event.preventDefault()}
    >
      {keyCap(code)}
    </button>
  );
}

/** The scene's keys, lit while they are down. Each is a button too. */
export function KeyPad(): ReactNode {
  // As text, which is equal from frame to frame.
  const codes = useLive(({ view }) => boundKeys(view).join())
    .split(',')
    .filter(Boolean);
  const playing = useWork((work) => work.playing);
  useEffect(() => {
    fitAgain();
    return fitAgain;
  }, []);
  const sides = [
    STEERING.filter((code) => codes.includes(code)),
    codes.filter((code) => !STEERING.includes(code)),
  ];
  return (
    <div role="group" aria-label="The scene’s keys" data-key-pad className={styles.pad}>
      {sides.map((side, index) => (
        <div key={index} className={styles.side}>
          {side.map((code) => (
            <Key key={code} code={code} />
          ))}
        </div>
      ))}
      <span className={styles.advice}>
        {playing ? codes.includes('Space') && 'Esc pauses' : 'Play to use the keys'}
      </span>
    </div>
  );
}
