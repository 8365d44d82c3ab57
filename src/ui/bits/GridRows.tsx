import type { LucideIcon } from 'lucide-react';
import {
  type ComponentProps,
  type CSSProperties,
  memo,
  type ReactNode,
  type RefObject,
  useRef,
  useState,
} from 'react';
import { useStore } from 'zustand';
import { uiStore } from '../../canvas/state/canvas-state';
import { bitsHave } from '../../filters/bits';
import type { Filter } from '../../filters/types';
import { groupReading } from '../../filters/wording';
import { classes } from '../kit/classes';
import { Swatch } from '../kit/Swatch';
import styles from './BitGrid.module.css';
import { HEADER, type GridCell, cellProps } from './cells';
import type { Column } from './columns';
import { useNearView } from './use-near-view';
import { usePointing } from './use-pointing';

interface RowsProps {
  readonly columns: readonly Column[];
  /** Of the first row. */
  readonly y: number;
  /** The grid's tab stop, if it is in these rows. */
  readonly stop: GridCell | undefined;
  readonly chosen: boolean;
}

interface BitsProps extends Omit<RowsProps, 'chosen'> {
  /** What each bit's accessible name starts with. */
  readonly label: string;
  readonly bits: number;
}

function Bits({ label, bits, columns, y, stop }: BitsProps): ReactNode {
  return columns.map(({ bit, name }, x) => (
    <td key={bit}>
      <span
        role="checkbox"
        aria-checked={bitsHave(bits, bit)}
        aria-label={`${label} bit ${bit}${name ? `: ${name}` : ''}`}
        className={classes(styles.bit, !name && styles.unnamed)}
        {...cellProps({ x, y }, stop)}
      />
    </td>
  ));
}

function pointing(setPointed: (pointed: boolean) => void): ComponentProps<'tbody'> {
  return {
    onPointerEnter: () => setPointed(true),
    onPointerLeave: ({ pointerType }) => pointerType !== 'touch' && setPointed(false),
    onPointerCancel: () => setPointed(false),
    onFocus: () => setPointed(true),
    onBlur: () => setPointed(false),
  };
}

/** So many filters fill a usual panel, and have their bits before it is known which are in view. */
const FIRST_IN_VIEW = 10;

interface FilterRowsProps extends RowsProps {
  readonly filter: Filter;
  readonly heading: string;
  /** If it is given, the bits are there only near its view, or with the focus. The name always is. */
  readonly scroller?: RefObject<HTMLElement | null>;
}

export const FilterRows = memo(function FilterRows({
  filter: { name, color, category, mask, group },
  heading,
  chosen,
  scroller,
  ...rest
}: FilterRowsProps): ReactNode {
  const [pointed, setPointed] = useState(false);
  usePointing(pointed ? name : undefined);
  const highlighted = useStore(uiStore, ({ highlight }) => highlight?.filters.includes(name));
  const body = useRef<HTMLTableSectionElement>(null);
  const near = useNearView(body, scroller, !scroller || rest.y < 2 * FIRST_IN_VIEW);
  const whole = near || pointed || rest.stop !== undefined;
  const blank = <td colSpan={rest.columns.length + 1} className={styles.blank} />;
  return (
    <tbody
      ref={body}
      className={classes(styles.rows, chosen && styles.chosen)}
      style={{ '--color': color } as CSSProperties}
      data-highlighted={highlighted || undefined}
      {...pointing(setPointed)}
    >
      <tr>
        <th
          role="rowheader"
          rowSpan={2}
          aria-selected={chosen}
          aria-label={heading === name ? undefined : name}
          data-tooltip={name.length > 9 || heading !== name ? name : undefined}
          className={styles.owner}
          {...cellProps({ x: HEADER, y: rest.y }, rest.stop)}
        >
          <span className={styles.ownerName}>
            <Swatch color={color} />
            <span className={heading === name ? undefined : styles.shortened}>{heading}</span>
          </span>
          {group !== 0 && (
            <span className={styles.group} data-tooltip={`In this group: ${groupReading(group)}`}>
              group {group}
            </span>
          )}
        </th>
        {whole ? (
          <>
            <td className={styles.verb} data-tooltip="Its category: what it is">
              is
            </td>
            <Bits {...rest} label={`${name} category`} bits={category} />
          </>
        ) : (
          blank
        )}
      </tr>
      <tr>
        {whole ? (
          <>
            <td className={styles.verb} data-tooltip="Its mask: the categories that it hits">
              hits
            </td>
            <Bits {...rest} y={rest.y + 1} label={`${name} mask`} bits={mask} />
          </>
        ) : (
          blank
        )}
      </tr>
    </tbody>
  );
});

interface MaskLineProps extends RowsProps {
  readonly icon: LucideIcon;
  readonly name: string;
  /** What it does to the categories whose bits are set: in a word, and in full. */
  readonly verb: string;
  readonly meaning: string;
  readonly bits: number;
  readonly onPoint?: (pointed: boolean) => void;
}

/** The one row of the knife, or of a field. */
export const MaskLine = memo(function MaskLine({
  icon: Icon,
  name,
  verb,
  meaning,
  chosen,
  onPoint,
  ...rest
}: MaskLineProps): ReactNode {
  return (
    <tbody
      className={classes(styles.rows, styles.mask, chosen && styles.chosen)}
      {...(onPoint && pointing(onPoint))}
    >
      <tr>
        <th
          role="rowheader"
          aria-selected={chosen}
          data-tooltip={name.length > 9 ? name : undefined}
          className={styles.owner}
          {...cellProps({ x: HEADER, y: rest.y }, rest.stop)}
        >
          <span className={styles.ownerName}>
            <Icon size={12} aria-hidden />
            <span>{name}</span>
          </span>
        </th>
        <td className={styles.verb} data-tooltip={meaning}>
          {verb}
        </td>
        {/* With "mask" in it, the name could be a filter's too. */}
        <Bits {...rest} label={`${name} ${verb}`} />
      </tr>
    </tbody>
  );
});
