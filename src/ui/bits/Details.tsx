import { ChevronDown, ChevronUp, Combine, Copy, Ellipsis, PaintBucket, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { uiStore } from '../../canvas/state/canvas-state';
import { readExpression } from '../../filters/expression';
import { formatWord, type Notation } from '../../filters/notation';
import { packWord, unpackWord } from '../../filters/packed-word';
import type { Filter } from '../../filters/types';
import { groupReading } from '../../filters/wording';
import type { Masked } from '../../scene/edits/categories';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import type { Settings } from '../../scene/model/types';
import { countText } from '../../scene/schema/wording';
import { Button, IconButton } from '../kit/Button';
import type { Choice } from '../kit/choice';
import { Menu, MenuItem, MenuSeparator } from '../kit/Menu';
import { NumberField } from '../kit/NumberField';
import { Select } from '../kit/Select';
import { ColorInput } from '../kit/Swatch';
import { TextField } from '../kit/TextField';
import { useEditor } from '../page-context';
import { assignFilter, changeFilter, duplicateFilter, renameFilter } from './actions';
import { BitsField } from './BitsField';
import styles from './Details.module.css';
import type { MaskRow } from './rows';
import { bitsViewStore, openDialog, showValues } from './view-state';

interface FilterProps {
  readonly filter: Filter;
  readonly settings: Settings;
}

const NOTATIONS: readonly Choice<Notation>[] = [
  { value: 'hex', label: 'Hex' },
  { value: 'binary', label: 'Binary' },
  { value: 'decimal', label: 'Decimal' },
  { value: 'signed', label: 'Signed' },
  { value: 'names', label: 'Names' },
];

function NotationChoice(): ReactNode {
  return (
    <Select
      hideLabel
      label="Show values as"
      options={NOTATIONS}
      value={useStore(bitsViewStore, (state) => state.notation)}
      onChange={(notation) => bitsViewStore.setState({ notation })}
      className={styles.notation}
    />
  );
}

function FoldButton({ open }: { readonly open: boolean }): ReactNode {
  return (
    <IconButton
      icon={open ? ChevronDown : ChevronUp}
      label={open ? 'Hide the values' : 'Show the values'}
      onClick={() => showValues(!open)}
    />
  );
}

function FilterName({ filter: { name, color } }: Pick<FilterProps, 'filter'>): ReactNode {
  const editor = useEditor();
  return (
    <>
      <ColorInput
        label="Filter colour"
        value={color}
        onCommit={(to) => attempt(changeFilter(editor, 'recolour filter', name, { color: to }))}
      />
      {name === DEFAULT_FILTER.name ? (
        <h2 data-tooltip="Every scene has this filter, under this name">{name}</h2>
      ) : (
        <TextField
          hideLabel
          label="Filter name"
          value={name}
          onCommit={(text) => renameFilter(editor, name, text)}
          className={styles.name}
        />
      )}
    </>
  );
}

function FilterMenu({ filter: { name }, settings }: FilterProps): ReactNode {
  const editor = useEditor();
  return (
    <Menu
      label="Filter actions"
      align="end"
      trigger={<IconButton icon={Ellipsis} label="Filter actions" />}
    >
      <MenuItem icon={Copy} onSelect={() => attempt(duplicateFilter(editor, name))}>
        Duplicate
      </MenuItem>
      <MenuItem
        icon={Combine}
        disabled={settings.filters.length < 2}
        onSelect={() => openDialog({ kind: 'combine', filter: name })}
      >
        Combine with…
      </MenuItem>
      <MenuSeparator />
      <MenuItem
        icon={Trash2}
        danger
        disabled={name === DEFAULT_FILTER.name}
        onSelect={() => openDialog({ kind: 'delete-filter', filter: name })}
      >
        Delete…
      </MenuItem>
    </Menu>
  );
}

function GroupAndWord({ filter, settings }: FilterProps): ReactNode {
  const editor = useEditor();
  const notation = useStore(bitsViewStore, (state) => state.notation);
  const { name, group } = filter;
  const word = packWord(filter, settings.filters);
  return (
    <div className={styles.pair}>
      <div
        className={styles.group}
        data-tooltip="Two filters in one group always collide if it is positive, and never if it is negative"
      >
        <NumberField
          inline
          integer
          label="Group"
          value={group}
          unit={groupReading(group)}
          min={-0x80000000}
          max={0x7fffffff}
          onCommit={(to) => changeFilter(editor, 'change group', name, { group: to })}
          className={styles.field}
        />
      </div>
      {word !== null && (
        <div
          className={styles.word}
          data-tooltip="As Rapier and HYTOPIA hold it: the category in the high half, the mask in the low"
        >
          <TextField
            inline
            mono
            label="Packed"
            value={formatWord(word, notation)}
            onCommit={(text) =>
              changeFilter(
                editor,
                'change bits',
                name,
                unpackWord(readExpression(text, settings.categories), filter, settings.filters),
              )
            }
          />
        </div>
      )}
    </div>
  );
}

function Assign({ name }: { readonly name: string }): ReactNode {
  const editor = useEditor();
  const ids = useStore(uiStore, ({ selection }) => selection.bodies);
  if (ids.length === 0) return null;
  return (
    <Button small icon={PaintBucket} onClick={() => attempt(assignFilter(editor, name, ids))}>
      Assign to the{' '}
      {ids.length === 1 ? 'selected body' : `${countText(ids.length)} selected bodies`}
    </Button>
  );
}

interface DetailsProps {
  readonly chosen: Filter | MaskRow;
  readonly settings: Masked;
  /** Absent where the values cannot be folded away. */
  readonly open?: boolean;
}

function Values({ chosen, settings }: DetailsProps): ReactNode {
  if ('field' in chosen) {
    const verb = chosen.field === 'knife' ? 'cuts' : 'acts on';
    return (
      <>
        <BitsField label="Mask" row={chosen} settings={settings} />
        <p className={styles.note}>It {verb} a body whose category shares a bit with this mask.</p>
      </>
    );
  }
  const { name } = chosen;
  return (
    <>
      <BitsField label="Category" row={{ field: 'category', filter: name }} settings={settings} />
      <BitsField label="Mask" row={{ field: 'mask', filter: name }} settings={settings} />
      <GroupAndWord filter={chosen} settings={settings} />
    </>
  );
}

/** The chosen rows as values that can be typed, with all else that a filter has. */
export function Details({ chosen, settings, open }: DetailsProps): ReactNode {
  const filter = 'field' in chosen ? null : chosen;
  const shown = open ?? true;
  // As a key, it drops text that was refused for another filter, yet outlasts a rename.
  const place = settings.filters.findIndex(({ name }) => name === filter?.name);
  return (
    <section aria-label="Values" className={styles.details}>
      <div className={styles.heading}>
        {filter ? (
          <FilterName key={place} filter={filter} />
        ) : (
          <h2>{chosen.name ?? 'The knife'}</h2>
        )}
        {shown && <NotationChoice />}
        {filter && <FilterMenu filter={filter} settings={settings} />}
        {open !== undefined && <FoldButton open={open} />}
      </div>
      {shown && (
        <Values key={filter ? place : `mask ${chosen.name}`} chosen={chosen} settings={settings} />
      )}
      {filter && <Assign name={filter.name} />}
    </section>
  );
}
