import { type CSSProperties, type ReactNode, useId } from 'react';
import { shownValue } from '../../editor/actions/slide';
import { numberText } from '../../scene/model/numbers';
import type { Control } from '../../scene/model/player';
import { toScene, withSymbol } from '../../scene/model/unit-systems';
import { numberToText } from '../kit/number-text';
import { useLive, useWork } from '../page-context';
import { useUnits } from '../use-units';
import styles from './Controls.module.css';
import { shownRange, shownStep, toShown } from './range';
import { useSlide } from './use-slide';

export function Slider({ control }: { readonly control: Control }): ReactNode {
  const id = useId();
  const scene = useWork((work) => work.scene);
  const { unit } = numberText(scene, control, useUnits());
  const settled = useLive(({ view }) => shownValue(scene, view, control));
  const { held, move, handlers } = useSlide(control);
  const { min, max } = shownRange(control, unit);
  const value = toShown(held ?? settled ?? control.min, unit);
  const text = withSymbol(numberToText(value), unit.symbol).trim();
  const filled = Math.min(1, Math.max(0, (value - min) / (max - min)));
  return (
    <div className={styles.slider}>
      <label htmlFor={id}>{control.label}</label>
      <span aria-hidden className={styles.value}>
        {text}
      </span>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={shownStep(control, unit)}
        value={value}
        aria-valuetext={text}
        style={{ '--filled': filled } as CSSProperties}
        onChange={({ target }) => move(toScene(target.valueAsNumber, unit))}
        {...handlers}
      />
    </div>
  );
}
