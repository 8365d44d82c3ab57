import { type ReactNode, useRef } from 'react';
import { edit, type Gesture } from '../../editor/commands/edit';
import { TextField } from '../kit/TextField';
import { useEditor, useWork } from '../page-context';

/** The notes reach the scene as they are typed. One visit to the field is one undo step. */
export function NotesField(): ReactNode {
  const editor = useEditor();
  const notes = useWork(({ scene }) => scene.notes);
  const workId = useWork((work) => work.workId);
  const visit = useRef<Gesture>({});
  return (
    <TextField
      // Text that is being typed must not follow into another scene.
      key={workId}
      label="Notes"
      rows={3}
      eager
      value={notes}
      placeholder="What should people try, or look for?"
      onCommit={(text) =>
        edit(editor, 'notes', [{ type: 'updateSettings', patch: { notes: text } }], {
          gesture: visit.current,
        })
      }
      onDone={() => (visit.current = {})}
    />
  );
}
