import { Camera, Clapperboard, Flag, type LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { LinkKind } from '../../editor/actions/links';
import styles from './KindChoice.module.css';

const KINDS: readonly { kind: LinkKind; icon: LucideIcon; name: string; meaning: string }[] = [
  { kind: 'start', icon: Flag, name: 'The start', meaning: 'With your edits, before any cuts' },
  {
    kind: 'moment',
    icon: Camera,
    name: 'This moment',
    meaning: 'What is on screen, pieces and all',
  },
  {
    kind: 'replay',
    icon: Clapperboard,
    name: 'A replay',
    meaning: 'Everything you did, to watch or take over',
  },
];

interface KindChoiceProps {
  readonly value: LinkKind;
  readonly onChange: (kind: LinkKind) => void;
}

export function KindChoice({ value, onChange }: KindChoiceProps): ReactNode {
  const group = useId();
  return (
    <div role="radiogroup" aria-label="What the link opens" className={styles.kinds}>
      {KINDS.map(({ kind, icon: Icon, name, meaning }) => (
        <label key={kind} className={styles.kind}>
          <input
            type="radio"
            name={group}
            aria-label={name}
            aria-describedby={group + kind}
            checked={kind === value}
            onChange={() => onChange(kind)}
          />
          <Icon size={16} aria-hidden />
          <strong>{name}</strong>
          <span id={group + kind} className={styles.meaning}>
            {meaning}
          </span>
        </label>
      ))}
    </div>
  );
}
