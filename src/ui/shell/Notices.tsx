import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { dismissNotices, noticeStore, type ShownNotice, attempt } from '../../browser/notices';
import { Button, IconButton } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { modalStore } from '../kit/Dialog';
import { useEditor } from '../page-context';
import { BusyNotice } from './BusyNotice';
import styles from './Notices.module.css';
import { ReadingProgress } from './ReadingProgress';

const INFO_MS = 5000;
const INFO_WITH_ACTION_MS = 10_000;

function dismiss(id: string): void {
  dismissNotices((notice) => notice.id === id);
}

function NoticeCard({ id, kind, text, action }: ShownNotice): ReactNode {
  const [attended, setAttended] = useState(false);
  useEffect(() => {
    if (kind !== 'info' || attended) return undefined;
    const timer = setTimeout(() => dismiss(id), action ? INFO_WITH_ACTION_MS : INFO_MS);
    return () => clearTimeout(timer);
  }, [id, kind, action, attended]);

  const buttons = (
    <>
      {action && (
        <Button
          small
          onClick={() => {
            dismiss(id);
            attempt(Promise.resolve(action.run()));
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton small icon={X} label="Dismiss" onClick={() => dismiss(id)} />
    </>
  );
  return (
    <div
      onPointerEnter={() => setAttended(true)}
      onPointerLeave={() => setAttended(false)}
      onFocus={() => setAttended(true)}
      onBlur={() => setAttended(false)}
    >
      <Callout kind={kind} action={buttons} className={styles.notice}>
        {text}
      </Callout>
    </div>
  );
}

export function Notices(): ReactNode {
  const notices = useStore(noticeStore, (state) => state.notices);
  const dialog = useStore(modalStore, (state) => state.dialog);
  const [reading] = useStore(useEditor().readings.underWay);
  const list = (
    <div aria-live="polite" className={styles.notices}>
      {reading && <ReadingProgress {...reading} />}
      {notices.map((notice) => (
        <NoticeCard key={notice.id} {...notice} />
      ))}
      {!reading && <BusyNotice />}
    </div>
  );
  // Everything outside a modal dialog is dimmed and inert.
  return dialog ? createPortal(list, dialog) : list;
}
