import type { ReactNode } from 'react';
import type { Filter } from '../../../filters/types';
import type { Settings } from '../../../scene/model/types';
import { Findings } from '../../findings/Findings';
import { Dialog } from '../../kit/Dialog';
import { Details } from '../Details';
import { type BitsDialog, closeDialog } from '../view-state';
import { CategoryDialog, DeleteCategoryDialog, NewCategoryDialog } from './CategoryDialogs';
import { CombineDialog, DeleteFilterDialog, NewFilterDialog } from './FilterDialogs';

interface BitsDialogsProps {
  readonly dialog: BitsDialog;
  /** The chosen one, or null for the knife. */
  readonly filter: Filter | null;
  readonly settings: Settings;
}

export function BitsDialogs({ dialog, filter, settings }: BitsDialogsProps): ReactNode {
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
          title={filter ? 'Filter' : 'What the knife cuts'}
          size="small"
          onClose={closeDialog}
        >
          <Details filter={filter} settings={settings} />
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
