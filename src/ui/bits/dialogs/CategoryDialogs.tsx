import { type ReactNode, useState } from 'react';
import { applyProposal, proposeCategoryRemoval } from '../../../editor/actions/fixes';
import { edit } from '../../../editor/commands/edit';
import { BIT_COUNT, bitValue, EVERY_BIT } from '../../../filters/bits';
import { bitsHex } from '../../../filters/notation';
import { categoryAt, categoryNamed, nextFreeBit } from '../../../filters/registry';
import { categoryBitsInUse } from '../../../filters/usage';
import { bitName } from '../../../filters/wording';
import { unnameCategoryEdits } from '../../../scene/edits/categories';
import type { Settings } from '../../../scene/model/types';
import { AfterLaterEdits } from '../../findings/FixPreview';
import { FlippedPairs } from '../../findings/FlippedPairs';
import { Button } from '../../kit/Button';
import { Checkbox } from '../../kit/Checkbox';
import { Select } from '../../kit/Select';
import { useEditor, useWork } from '../../page-context';
import { addCategory, saveCategory } from '../actions';
import { openDialog } from '../view-state';
import { FormDialog, NameInput, Note } from './FormDialog';
import { removalEffects } from './removal-effects';

interface BitProps {
  readonly bit: number;
}

function bitWords(bit: number): string {
  return `bit ${bit} (${bitsHex(bitValue(bit))})`;
}

function placementNote({ categories, filters }: Settings, name: string): string {
  const known = categoryNamed(categories, name);
  if (known) return `"${name}" is there already, and keeps ${bitWords(known.bit)}.`;
  const bit = nextFreeBit(categories, categoryBitsInUse(filters));
  if (bit === undefined) return `All ${BIT_COUNT} bits have names. Delete a category to free one.`;
  return `It takes the next free bit: ${bitWords(bit)}.`;
}

export function NewCategoryDialog(): ReactNode {
  const editor = useEditor();
  const scene = useWork((work) => work.scene);
  const [name, setName] = useState('');
  return (
    <FormDialog title="New category" verb="Add" onSubmit={() => addCategory(editor, name.trim())}>
      <NameInput value={name} onChange={setName} />
      <Note>{placementNote(scene, name.trim())}</Note>
    </FormDialog>
  );
}

/** Names, renames and moves. */
export function CategoryDialog({ bit }: BitProps): ReactNode {
  const editor = useEditor();
  const name = useWork(({ settings }) => categoryAt(settings.categories, bit)?.name);
  // The move is made after any later edits, so it is among the bits as they leave them.
  const categories = useWork(({ scene }) => scene.categories);
  const [typed, setTyped] = useState(name ?? '');
  const [target, setTarget] = useState(bit);
  const displaced = target === bit ? undefined : categoryAt(categories, target);
  const options = EVERY_BIT.map((each) => ({
    value: String(each),
    label: [each, bitsHex(bitValue(each)), categoryAt(categories, each)?.name]
      .filter((part) => part !== undefined)
      .join(' · '),
  }));

  const remove = name !== undefined && (
    <Button variant="danger" onClick={() => openDialog({ kind: 'delete-category', bit })}>
      Delete…
    </Button>
  );
  return (
    <FormDialog
      title={name ? 'Category' : `Name bit ${bit}`}
      verb="Save"
      aside={remove}
      onSubmit={() => saveCategory(editor, bit, typed.trim(), target)}
    >
      <NameInput value={typed} onChange={setTyped} />
      <Select
        label="Bit"
        options={options}
        value={String(target)}
        onChange={(value) => setTarget(Number(value))}
      />
      <Note>
        {displaced && `It trades places with ${displaced.name}. `}
        When a category moves, every filter, every field and the knife follow it, so nothing behaves
        differently.
      </Note>
    </FormDialog>
  );
}

export function DeleteCategoryDialog({ bit }: BitProps): ReactNode {
  const editor = useEditor();
  const basis = useWork((work) => work.basis);
  const [name] = useState(() => bitName(bit, editor.work.getState().settings.categories));
  const [keepBits, setKeepBits] = useState(false);
  const removal = proposeCategoryRemoval(basis, bit);
  const effects = removalEffects(basis, bit);

  function remove(): Promise<void> {
    if (!keepBits) return applyProposal(editor, removal, 'delete category');
    return edit(editor, 'delete category', (now) => unnameCategoryEdits(now, bit));
  }

  return (
    <FormDialog danger title={`Delete the category ${name}?`} verb="Delete" onSubmit={remove}>
      {effects.length === 0 ? (
        <p>
          <AfterLaterEdits />
          Nothing uses it, so only its name goes.
        </p>
      ) : (
        <Checkbox
          label={`Delete only the name, and leave bit ${bit} as it is`}
          checked={keepBits}
          onChange={setKeepBits}
        />
      )}
      {effects.length > 0 && !keepBits && (
        <>
          {effects.map((effect, index) => (
            <p key={effect}>
              {index === 0 && <AfterLaterEdits />}
              {effect}
            </p>
          ))}
          <div>
            <p>{removal.fix.others.length === 0 ? 'No pair changes.' : 'These pairs change:'}</p>
            <FlippedPairs proposal={removal} />
          </div>
        </>
      )}
    </FormDialog>
  );
}
