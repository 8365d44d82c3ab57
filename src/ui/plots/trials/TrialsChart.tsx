import { type ReactNode, Suspense, use, useEffect, useRef } from 'react';
import { type Transform, TRANSFORMS, type Trials } from '../../../scene/model/trials';
import { numberKey } from '../../../scene/trials/changes';
import type { Fit } from '../../../scene/trials/fit';
import { Select } from '../../kit/Select';
import { usePaletteChanges } from '../use-palette-changes';
import { loadUplot } from '../load-uplot';
import { PictureButton } from '../picture/PictureButton';
import { type Axis, fittedLine, transformedAxis, turnText } from './axes';
import { createScatter, type Dot, type Scatter } from './scatter';
import { axisHeading, type TrialTable } from './table';
import styles from './Trials.module.css';

interface DotsProps {
  readonly label: string;
  readonly dots: readonly Dot[];
  readonly fit: Fit | null;
}

function Dots({ label, dots, fit }: DotsProps): ReactNode {
  const Plotter = use(loadUplot());
  const paletteChanges = usePaletteChanges();
  const host = useRef<HTMLDivElement>(null);
  const chart = useRef<Scatter>(null);
  useEffect(() => {
    const made = createScatter(Plotter, host.current!);
    chart.current = made;
    return () => made.destroy();
  }, [Plotter, paletteChanges]);
  useEffect(() => chart.current!.show(dots, fit));
  return <div ref={host} role="img" aria-label={label} className={styles.dots} />;
}

interface AxisChoiceProps {
  readonly label: string;
  readonly axis: Axis;
  readonly value: Transform | undefined;
  readonly onChange: (transform: Transform | undefined) => void;
}

/** An axis's label, which also chooses its transform. */
function AxisChoice({ label, axis, value, onChange }: AxisChoiceProps): ReactNode {
  const options = [undefined, ...TRANSFORMS].map((transform) => {
    const shown = transformedAxis(axis, transform);
    return { value: transform ?? ('plain' as const), label: axisHeading(shown.label, shown.unit) };
  });
  return (
    <Select
      hideLabel
      label={label}
      options={options}
      value={value ?? 'plain'}
      onChange={(chosen) => onChange(chosen === 'plain' ? undefined : chosen)}
    />
  );
}

interface TrialsChartProps {
  readonly table: TrialTable;
  readonly trials: Trials;
  readonly onChange: (changes: Trials) => void;
}

/** The measured value against the changed one, with the line that fits them best. */
export function TrialsChart({ table, trials, onChange }: TrialsChartProps): ReactNode {
  const { x, y, choices } = table;
  const [against] = table.changed;
  if (!x || !against) {
    return (
      <p className={styles.waiting}>
        Once two runs differ in a value, their {table.measured.label.toLowerCase()} is plotted
        against it here.
      </p>
    );
  }
  const dots = table.rows.flatMap((row): Dot[] =>
    row.x === null || row.y === null ? [] : [{ at: [row.x, row.y], kept: row.kept }],
  );
  const points = dots.map(({ at }) => at);
  const turn = turnText(points, x, y);
  const fit = turn ? null : fittedLine(points, x, y);
  const noLine = turn
    ? 'The points turn, so no line fits.'
    : 'A line needs two points that lie apart.';
  return (
    <div className={styles.chart}>
      <div className={styles.axes}>
        <AxisChoice
          label="Vertical axis"
          axis={table.measured}
          value={trials.y}
          onChange={(transform) => onChange({ y: transform })}
        />
        against
        <AxisChoice
          label="Horizontal axis"
          axis={against}
          value={trials.x}
          onChange={(transform) => onChange({ x: transform })}
        />
        {table.changed.length > 1 && (
          <Select
            hideLabel
            label="Changed value"
            options={choices.map(({ name, fullLabel }) => ({
              value: numberKey(name),
              label: fullLabel,
            }))}
            value={numberKey(against.name)}
            onChange={(key) =>
              onChange({ against: choices.find(({ name }) => numberKey(name) === key)!.name })
            }
          />
        )}
      </div>
      <Suspense fallback={<div className={styles.dots} />}>
        <Dots label={`${y.label} against ${x.label}`} dots={dots} fit={fit} />
      </Suspense>
      <p className={styles.fit}>
        {(fit ?? turn) && <strong>{fit?.equation ?? turn}</strong>}
        <span className={styles.muted}>{fit?.remark ?? noLine}</span>
        {dots.length > 0 && (
          <PictureButton draw={({ trialsSheet }) => trialsSheet(x, y, dots, fit)} />
        )}
      </p>
    </div>
  );
}
