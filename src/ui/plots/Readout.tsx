import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { withSymbol } from '../../scene/model/unit-systems';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { useLiveView } from '../inspector/use-live-view';
import { IconButton } from '../kit/Button';
import { numberToText } from '../kit/number-text';
import { useEditor } from '../page-context';
import { type Line, lineValues, type Span, valuesFit } from './lines';
import styles from './Plots.module.css';

interface ReadoutProps {
  readonly lines: readonly Line[];
  readonly selected: Span | null;
  /** The last step that the plot will show. */
  readonly lastShown: number;
  readonly onClear: () => void;
}

function seconds(step: number): string {
  return (step / STEPS_PER_SECOND).toFixed(2);
}

interface AmountProps {
  /** As sampled. `factor` turns it into `unit`. */
  readonly value?: number | null;
  readonly least: number;
  readonly factor: number;
  readonly unit: string;
}

function Amount({ value, least, factor, unit }: AmountProps): ReactNode {
  if (value === null || value === undefined) return <td>–</td>;
  const text = numberToText(Math.abs(value) < least ? 0 : value * factor).replace('-', '−');
  return (
    <td>
      {text}
      <span className={styles.unit}>{withSymbol('', unit)}</span>
    </td>
  );
}

function LineRow({ line, span }: { readonly line: Line; readonly span: Span }): ReactNode {
  const editor = useEditor();
  const { unit, factor, slopeUnit, slopeFactor, least } = line.shown;
  const values = lineValues(editor.samples.getState(), line, span);
  const fit = valuesFit(values);
  return (
    <tr>
      <th scope="row">
        <svg aria-hidden width="20" height="8">
          <path
            d="M0 4H20"
            stroke={line.color}
            strokeWidth="2.5"
            strokeDasharray={line.dash.join(' ') || undefined}
          />
        </svg>
        {line.label}
      </th>
      {values.length > 1 && (
        <Amount value={fit?.slope} factor={slopeFactor} unit={slopeUnit} least={least} />
      )}
      <Amount
        value={values.length > 1 ? fit?.mean : values[0]}
        factor={factor}
        unit={unit}
        least={least}
      />
    </tr>
  );
}

/** The legend, with each line's value at the cursor, or its slope and mean over a span. */
export function Readout({ lines, selected, lastShown, onClear }: ReadoutProps): ReactNode {
  const { step } = useLiveView();
  return (
    <section aria-label="Readings" tabIndex={0} className={styles.readout}>
      <table>
        <thead>
          {selected ? (
            <tr>
              <th scope="col">
                {seconds(selected[0])} to {seconds(selected[1])} s
                <IconButton small icon={X} label="Deselect the span" onClick={onClear} />
              </th>
              <th scope="col">Slope</th>
              <th scope="col">Mean</th>
            </tr>
          ) : (
            <tr>
              <th scope="col">At {seconds(step)} s</th>
              <th scope="col">Value</th>
            </tr>
          )}
        </thead>
        <tbody>
          {lines.map((line, index) => (
            <LineRow key={index} line={line} span={selected ?? [step, step]} />
          ))}
        </tbody>
      </table>
      <p className={styles.key}>
        <span>
          {selected ? `Δt = ${seconds(selected[1] - selected[0])} s` : 'Drag for slope and mean'}
        </span>
        <span className={styles.cutKey}>cut</span>
        <span className={styles.collisionKey}>collision</span>
      </p>
      {step > lastShown && <p className={styles.key}>Restart to plot it again after a change.</p>}
    </section>
  );
}
