import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '../kit/Button';
import { Switch } from '../kit/Checkbox';
import { classes } from '../kit/classes';
import { Popover } from '../kit/Popover';
import { Select } from '../kit/Select';
import { useEditor, useWork } from '../page-context';
import styles from './LogPanel.module.css';
import { logViewStore, showPasses } from './view-state';

/** No filter has an empty name. */
const ANY_FILTER = '';

function RowSwitches({ className }: { readonly className?: string }): ReactNode {
  const editor = useEditor();
  const { fold, passes } = useStore(logViewStore);
  return (
    <>
      <Switch
        label="Fold flicker"
        tooltip="One row for a pair that starts and ends in quick succession"
        className={className}
        checked={fold}
        onChange={(checked) => logViewStore.setState({ fold: checked })}
      />
      <Switch
        label="Passed through"
        tooltip="Add a row when two bodies overlap but their filters keep them apart"
        className={className}
        checked={passes}
        onChange={(checked) => showPasses(editor, checked)}
      />
    </>
  );
}

/** The switches stand in the toolbar where it has room, and else join the rest in the popover. */
export function LogOptions(): ReactNode {
  const { filter, selectedOnly } = useStore(logViewStore);
  const filters = useWork(({ settings }) => settings.filters);
  const trigger = (
    <IconButton
      small
      icon={ListFilter}
      label="Log options"
      tooltip="Choose which rows to show"
      className={classes((filter !== null || selectedOnly) && styles.inUse)}
    />
  );
  return (
    <>
      <RowSwitches className={styles.whenWide} />
      <Popover trigger={trigger} label="Log options" side="top" align="end">
        <div className={styles.options}>
          <Select
            label="Only bodies with the filter"
            options={[
              { value: ANY_FILTER, label: 'Any filter' },
              ...filters.map(({ name }) => ({ value: name, label: name })),
            ]}
            value={filter ?? ANY_FILTER}
            onChange={(name) =>
              logViewStore.setState({ filter: name === ANY_FILTER ? null : name })
            }
          />
          <Switch
            label="Only the selected body"
            checked={selectedOnly}
            onChange={(checked) => logViewStore.setState({ selectedOnly: checked })}
          />
          <RowSwitches className={styles.whenNarrow} />
        </div>
      </Popover>
    </>
  );
}
