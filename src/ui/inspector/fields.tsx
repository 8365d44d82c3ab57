import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { attempt } from '../../browser/notices';
import type { Vec } from '../../geometry/types';
import { fromScene, toScene } from '../../scene/model/unit-systems';
import { NumberField } from '../kit/NumberField';
import { Select } from '../kit/Select';
import { useWork } from '../page-context';
import { useUnits } from '../use-units';
import styles from './Inspector.module.css';
import { sharedValue, type Subject } from './subject';
import { type FieldKind, fieldUnit } from './units';

interface SectionProps {
  readonly title: string;
  readonly aside?: ReactNode;
  readonly children?: ReactNode;
}

export function Section({ title, aside, children }: SectionProps): ReactNode {
  return (
    <div className={styles.section}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </div>
  );
}

interface FoldProps {
  readonly title: string;
  /** What is set inside. It starts open if anything is, and names these while it is shut. */
  readonly inUse: readonly string[];
  /** Shown while it is shut and nothing is set. */
  readonly hint: string;
  readonly children: ReactNode;
}

/** A section for fields that are seldom needed. */
export function Fold({ title, inUse, hint, children }: FoldProps): ReactNode {
  const [startsOpen] = useState(inUse.length > 0);
  return (
    <details className={styles.fold} open={startsOpen}>
      <summary>
        <h2>{title}</h2>
        <span className={styles.note}>{inUse.join(' · ') || hint}</span>
        <ChevronRight size={14} aria-hidden />
      </summary>
      <div className={styles.section}>{children}</div>
    </details>
  );
}

/** Fields side by side, three to a line. */
export function Row({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

export function Note({ children }: { readonly children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}

interface AmountProps<T> {
  readonly of: Subject<T>;
  readonly label: string;
  readonly kind: FieldKind;
  /** It is the y part of a vector. */
  readonly vertical?: boolean;
  /** Both in the scene's units. */
  readonly read: (item: T) => number;
  readonly write: (value: number, item: T) => Partial<T>;
}

export function Amount<T>({ of, label, kind, vertical, read, write }: AmountProps<T>): ReactNode {
  const playing = useWork((state) => state.playing);
  const unit = fieldUnit(useUnits(), kind, vertical);
  const value = sharedValue(of, read);
  return (
    <NumberField
      {...unit}
      unit={unit.bare ? '' : unit.symbol}
      label={label}
      live={playing}
      value={value === null ? null : fromScene(value, unit)}
      onCommit={(typed) =>
        of.update(label[0]!.toLowerCase() + label.slice(1), (item) =>
          write(toScene(typed, unit), item),
        )
      }
    />
  );
}

interface KeyedProps<T, K> extends Pick<AmountProps<T>, 'of' | 'label' | 'kind'> {
  readonly field: K;
}

/** A field that holds a number. */
export function Scalar<K extends string, T extends Partial<Record<K, number>>>({
  field,
  ...rest
}: KeyedProps<T, K>): ReactNode {
  return (
    <Amount
      {...rest}
      read={(item) => item[field]!}
      write={(value) => ({ [field]: value }) as Partial<T>}
    />
  );
}

interface VectorProps<T, K> extends KeyedProps<T, K> {
  /** What is added to the field to give what is shown. */
  readonly shift?: (item: T) => Vec;
}

/** A field that holds a vector, as two numbers. */
export function Vector<K extends string, T extends Record<K, Vec>>({
  field,
  label,
  shift = () => [0, 0],
  ...rest
}: VectorProps<T, K>): ReactNode {
  const withPart = ([x, y]: Vec, axis: number, value: number): Vec =>
    axis === 0 ? [value, y] : [x, value];
  return (['x', 'y'] as const).map((name, axis) => (
    <Amount
      key={name}
      {...rest}
      label={`${label} ${name}`}
      vertical={name === 'y'}
      read={(item) => item[field][axis]! + shift(item)[axis]!}
      write={(value, item) =>
        ({ [field]: withPart(item[field], axis, value - shift(item)[axis]!) }) as Partial<T>
      }
    />
  ));
}

interface FilterFieldProps {
  readonly of: Subject<{ readonly filter: string }>;
  readonly label: string;
}

export function FilterField({ of, label }: FilterFieldProps): ReactNode {
  const filters = useWork(({ settings }) => settings.filters);
  return (
    <Select
      label={label}
      options={filters.map(({ name }) => ({ value: name, label: name }))}
      value={sharedValue(of, (item) => item.filter)}
      onChange={(filter) => attempt(of.update('filter', () => ({ filter })))}
    />
  );
}
