import type { ReactNode } from 'react';
import type { Filter } from '../../../filters/types';
import type { Masked } from '../../../scene/edits/categories';
import { Findings } from '../../findings/Findings';
import { Dialog } from '../../kit/Dialog';
import { Details } from '../Details';
import type { MaskRow } from '../rows';
import { type BitsDialog, closeDialog } from '../view-state';
import { CategoryDialog, DeleteCategoryDialog, NewCategoryDialog } from './CategoryDialogs';
import { CombineDialog, DeleteFilterDialog, NewFilterDialog } from './FilterDialogs';

interface BitsDialogsProps {
  readonly dialog: BitsDialog;
  readonly chosen: Filter | MaskRow;
  readonly settings: Masked;
}

const MASK_TITLES = { knife: 'What the knife cuts', force: 'What the field acts on' };

export function BitsDialogs({ dialog, chosen, settings }: BitsDialogsProps): ReactNode {
  switch (dialog.kind) {
    case 'new-filter':
      return <NewFilterDialog settings={settings} />;
    case 'combine':
      return <CombineDialog first={dialog.filter} />;
    case 'delete-filter':
      return <DeleteFilterDialog name={dialog.filter} settings={settings} />;
    case 'new-category':
      return <NewCategoryDialog />;
    case 'category':
      return <CategoryDialog bit={dialog.bit} />;
    case 'delete-category':
      return <DeleteCategoryDialog bit={dialog.bit} />;
    case 'details':
      return (
        <Dialog
          title={'field' in chosen ? MASK_TITLES[chosen.field] : 'Filter'}
          size="small"
          onClose={closeDialog}
        >
          <Details chosen={chosen} settings={settings} />
        </Dialog>
      );
    case 'findings':
      return (
        <Dialog title="Problems" size="small" onClose={closeDialog}>
          <Findings />
        </Dialog>
      );
  }
}
