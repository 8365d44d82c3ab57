import { FlaskConical, Gamepad2, type LucideIcon, Shapes } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { attempt } from '../../browser/notices';
import { uiStore } from '../../canvas/state/canvas-state';
import { switchUnits, unitsStore } from '../../canvas/state/units';
import { openSample } from '../../editor/actions/open';
import type { Editor } from '../../editor/editor';
import { METRIC } from '../../scene/model/unit-systems';
import { Dialog } from '../kit/Dialog';
import { moveFocus } from '../kit/roving-focus';
import { useEditor } from '../page-context';
import styles from './NewSceneDialog.module.css';
import { BLANK_SCENES, type Purpose } from './purposes';

const CHOICES: readonly { purpose: Purpose; icon: LucideIcon; name: string; meaning: string }[] = [
  {
    purpose: 'sandbox',
    icon: Shapes,
    name: 'Sandbox',
    meaning: 'Build, stack and slice. Steady piles, and no air.',
  },
  {
    purpose: 'lab',
    icon: FlaskConical,
    name: 'Physics lab',
    meaning: 'Numbers that match the textbook: the precise engine, Earth’s gravity and metres.',
  },
  {
    purpose: 'game',
    icon: Gamepad2,
    name: 'Matter.js game',
    meaning: 'What your game will do: one update a frame, and Matter’s own air drag.',
  },
];

async function openBlank(editor: Editor, purpose: Purpose): Promise<void> {
  await openSample(editor, BLANK_SCENES[purpose]);
  if (purpose !== 'lab') return;
  uiStore.setState({ tool: 'move', sidePanel: 'body' });
  if (unitsStore.getState() !== METRIC) switchUnits();
}

export function NewSceneDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const editor = useEditor();
  const id = useId();
  return (
    <Dialog title="What is the new scene for?" size="small" onClose={onClose}>
      <div className={styles.choices} onKeyDown={(event) => moveFocus(event, 'button')}>
        {CHOICES.map(({ purpose, icon: Icon, name, meaning }, index) => (
          <button
            key={purpose}
            type="button"
            aria-label={name}
            aria-describedby={id + purpose}
            data-autofocus={index === 0 || undefined}
            className={styles.choice}
            onClick={() => {
              attempt(openBlank(editor, purpose));
              onClose();
            }}
          >
            <Icon size={22} aria-hidden />
            <strong>{name}</strong>
            <span id={id + purpose}>{meaning}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
