import { Fragment, type ReactNode, useState } from 'react';
import { QUANTITIES, type Quantity, VECTORS } from '../../scene/model/measures';
import { isMetered } from '../../sim/measure/sample';
import { Checkbox } from '../kit/Checkbox';
import { Segmented } from '../kit/Segmented';
import { useUnits } from '../use-units';
import styles from './Plots.module.css';
import { quantityText, vectorQuantities } from './quantities';

interface QuantityChoiceProps {
  readonly chosen: readonly Quantity[];
  readonly disabled: boolean;
  readonly onToggle: (quantity: Quantity) => void;
}

const GROUPS = [
  { value: 'motion', label: 'Motion' },
  { value: 'forces', label: 'Forces' },
] as const;

/** A list of the quantities of motion, or a grid of each force's size and parts. */
export function QuantityChoice({ chosen, disabled, onToggle }: QuantityChoiceProps): ReactNode {
  const units = useUnits();
  const [group, setGroup] = useState(chosen.every(isMetered) ? 'forces' : 'motion');
  const box = (quantity: Quantity): ReactNode => {
    const { label } = quantityText(quantity, units);
    return (
      <Checkbox
        key={quantity}
        label={isMetered(quantity) ? <span className="visually-hidden">{label}</span> : label}
        checked={chosen.includes(quantity)}
        disabled={disabled}
        onChange={() => onToggle(quantity)}
      />
    );
  };
  return (
    <fieldset aria-label="Show" className={styles.quantities}>
      <Segmented label="Kind of quantity" options={GROUPS} value={group} onChange={setGroup} />
      {group === 'motion' ? (
        <div>{QUANTITIES.filter((quantity) => !isMetered(quantity)).map(box)}</div>
      ) : (
        <div className={styles.vectors}>
          {['', 'Size', 'Across', units.yPoints === 'up' ? 'Up' : 'Down'].map((heading) => (
            <span key={heading} aria-hidden className={styles.unit}>
              {heading}
            </span>
          ))}
          {VECTORS.map((name) => (
            <Fragment key={name}>
              <span aria-hidden>{quantityText(name, units).label}</span>
              {vectorQuantities(name).map(box)}
            </Fragment>
          ))}
          <span aria-hidden>{quantityText('pressure', units).label}</span>
          {box('pressure')}
        </div>
      )}
    </fieldset>
  );
}
