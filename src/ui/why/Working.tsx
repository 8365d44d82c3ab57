import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { bitsHave, EVERY_BIT } from '../../filters/bits';
import { bitsWanted, explainFilters } from '../../filters/explain';
import { bitsWidth } from '../../filters/notation';
import { categoryAt } from '../../filters/registry';
import type { Category, Filter } from '../../filters/types';
import { categoryBitsInUse, maskIsOpen } from '../../filters/usage';
import { bitsWords, groupReading } from '../../filters/wording';
import type { Settings } from '../../scene/model/types';
import { classes } from '../kit/classes';
import { Swatch } from '../kit/Swatch';
import styles from './WhyCard.module.css';

interface DigitsProps {
  readonly bits: number;
  readonly marked: number;
  readonly width: number;
  readonly categories: readonly Category[];
}

/** Highest bit first, in fours. An ellipsis stands for set bits that are too high to matter. */
function Digits({ bits, marked, width, categories }: DigitsProps): ReactNode {
  return (
    <td className={styles.digits}>
      {bitsWidth(bits) > width && '…'}
      {EVERY_BIT.slice(0, width)
        .toReversed()
        .map((bit) => {
          const Digit = bitsHave(marked, bit) ? 'mark' : 'span';
          const name = categoryAt(categories, bit)?.name;
          return (
            <Digit
              key={bit}
              data-tooltip={name ? `Bit ${bit}: ${name}` : `Bit ${bit}`}
              className={classes(bit % 4 === 3 && styles.four, bitsHave(bits, bit) && styles.one)}
            >
              {Number(bitsHave(bits, bit))}
            </Digit>
          );
        })}
    </td>
  );
}

interface AndProps {
  readonly filter: Filter;
  readonly other: Filter;
  readonly width: number;
  readonly categories: readonly Category[];
  /** A joint or a group has decided, so no bit does. */
  readonly overruled: boolean;
}

/** One side's mask AND the other's category, set out as a sum. */
function And({ filter, other, width, categories, overruled }: AndProps): ReactNode {
  const shared = bitsWanted(filter, other);
  const deciding = shared || other.category;
  const digits = { marked: overruled ? 0 : deciding, width, categories };
  const Icon = shared ? Check : X;
  const lack = deciding ? `lacks ${bitsWords(deciding, categories)}` : 'has no bit to match';
  // All 32 digits leave no room for names beside them.
  const wide = width > 16;
  const head = ({ name, color }: Filter, field: string): ReactNode => (
    <th scope="row">
      <span className={styles.term}>
        <Swatch color={color} />
        <span className={wide ? 'visually-hidden' : styles.name}>{name} </span>
        {field}
      </span>
    </th>
  );
  return (
    <table
      className={classes(
        styles.and,
        wide && styles.wide,
        !overruled && (shared ? styles.passes : styles.fails),
      )}
    >
      <caption>
        <Icon size={14} aria-hidden />
        {filter.name}’s mask {shared ? `has ${bitsWords(shared, categories)}` : lack}
      </caption>
      <tbody>
        <tr>
          {head(filter, 'mask')}
          <Digits bits={filter.mask} {...digits} />
        </tr>
        <tr>
          {head(other, 'category')}
          <Digits bits={other.category} {...digits} />
        </tr>
        <tr className={styles.result}>
          <th scope="row">AND</th>
          <Digits bits={shared} {...digits} />
        </tr>
      </tbody>
    </table>
  );
}

interface WorkingProps {
  readonly a: Filter;
  readonly b: Filter;
  readonly settings: Settings;
  /** A joint between the two has decided. */
  readonly jointed?: boolean;
}

/** The rule, worked through: the joint or the group if that decides, and both ANDs. */
export function Working({ a, b, settings, jointed = false }: WorkingProps): ReactNode {
  const { filters, categories } = settings;
  const inUse = categoryBitsInUse(filters);
  const chosen = ({ category, mask }: Filter): number =>
    category | (maskIsOpen(mask, inUse) ? 0 : mask);
  const { reason, collides } = explainFilters(a, b);
  const grouped = reason === 'same-group';
  const overruled = jointed || grouped;
  const sum = { width: bitsWidth(chosen(a) | chosen(b)), categories, overruled };
  return (
    <div className={styles.working}>
      {jointed && (
        <p className={classes(styles.group, styles.fails)}>
          <mark>The joint decides before the filters do.</mark>
        </p>
      )}
      {grouped && (
        <p className={classes(styles.group, !jointed && (collides ? styles.passes : styles.fails))}>
          <mark>
            Both are in group {a.group}: {groupReading(a.group)}.
          </mark>
        </p>
      )}
      <And filter={a} other={b} {...sum} />
      {a === b ? (
        <p className={styles.aside}>Both have one filter, so the second AND is the same.</p>
      ) : (
        <And filter={b} other={a} {...sum} />
      )}
    </div>
  );
}
