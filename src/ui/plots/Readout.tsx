import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Measure } from '../../scene/model/trials';
import { withSymbol } from '../../scene/model/unit-systems';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { isEditedUnderway } from '../../scene/trials/setup';
import { useLiveView } from '../inspector/use-live-view';
import { IconButton } from '../kit/Button';
import { useEditor, useWork } from '../page-context';
import { stepsText } from '../timeline/steps-text';
import { useUnits } from '../use-units';
import { FAINT_OPACITY, type Line, lineValues, sampledSpan, type Span } from './lines';
import { MEASURE_LABELS, measureUnit, readingText, shownMeasure } from './measures';
import styles from './Plots.module.css';
import { type Comparison, legendGroups, RESTART_ADVICE } from './trials/comparison';

interface ReadoutProps {
  /** Those of kept runs too. */
  readonly lines: readonly Line[];
  readonly comparison: Comparison | null;
  readonly selected: Span | null;
  /** The last step that the plot will show. */
  readonly lastShown: number;
  readonly onClear: () => void;
}

/** What a span gives. A force's slope says little, so its impulse takes the place. A pressure has neither. */
function spanMeasures(lines: readonly Line[]): Measure[] {
  if (lines.every(({ quantity }) => quantity === 'pressure')) return ['mean'];
  const forces = lines.filter(({ shown }) => shown.impulse).length;
  if (forces === 0) return ['slope', 'mean'];
  return forces === lines.length ? ['mean', 'impulse'] : ['slope', 'mean', 'impulse'];
}

interface LineRowProps {
  readonly line: Line;
  /** In place of the line's own label. */
  readonly runLabel: string | undefined;
  readonly span: Span;
  readonly measures: readonly Measure[];
}

function LineRow({ line, runLabel, span, measures }: LineRowProps): ReactNode {
  const editor = useEditor();
  const values = lineValues(editor.samples.getState(), line, span);
  const clock = useWork((work) => work.clock);
  const time = (index: number): number => clock.seconds(span[0] + index) * STEPS_PER_SECOND;
  // A lone sample is its own mean.
  const measured = values.length > 1 ? values : [values[0]!, values[0]!];
  return (
    <tr className={runLabel && styles.run}>
      <th scope="row">
        <svg aria-hidden width="20" height="8" opacity={line.kept?.faint ? FAINT_OPACITY : 1}>
          <path
            d="M0 4H20"
            stroke={line.color}
            strokeWidth="2.5"
            strokeDasharray={line.dash.join(' ') || undefined}
          />
        </svg>
        {runLabel ?? line.label}
      </th>
      {measures.map((measure) => {
        const value = shownMeasure(measure, measured, line.shown, time);
        if (value === null) return <td key={measure}>–</td>;
        const { unit } = measureUnit(measure, line.shown)!;
        return (
          <td key={measure}>
            {readingText(value)}
            <span className={styles.unit}>{withSymbol('', unit)}</span>
          </td>
        );
      })}
    </tr>
  );
}

/** The legend, with each line's value at the cursor, or what it comes to over a span. */
export function Readout({
  lines,
  comparison,
  selected,
  lastShown,
  onClear,
}: ReadoutProps): ReactNode {
  const editor = useEditor();
  const { step } = useLiveView();
  const units = useUnits();
  const scene = useWork((state) => state.scene);
  const clock = useWork((state) => state.clock);
  const seconds = (at: number): string => clock.seconds(at).toFixed(2);
  const [, sampled] = sampledSpan(editor.samples.getState());
  // A repeat that has caught up with its kept run would only be listed twice.
  const listed = lines.filter(({ kept }) => !kept?.faint || kept.values.length - 1 > sampled);
  const alone = lines.filter(({ kept }) => !kept).length === 1;
  const edited = useWork(({ run }) => isEditedUnderway(run));
  const advice = edited
    ? RESTART_ADVICE
    : step > lastShown && 'Restart to plot it again after a change.';
  const ofSpan = spanMeasures(lines);
  const measures = selected ? ofSpan : (['mean'] as const);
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
              {measures.map((measure) => (
                <th key={measure} scope="col">
                  {MEASURE_LABELS[measure]}
                </th>
              ))}
            </tr>
          ) : (
            <tr>
              <th scope="col">At {seconds(step)} s</th>
              <th scope="col">Value</th>
            </tr>
          )}
        </thead>
        {legendGroups(listed, comparison, scene, units).map((group) => (
          <tbody key={group.lines[0]!.kept?.run ?? 0}>
            {group.label && !alone && (
              <tr className={styles.run}>
                <th scope="rowgroup" colSpan={measures.length + 1}>
                  {group.label}
                </th>
              </tr>
            )}
            {group.lines.map((line, index) => (
              <LineRow
                key={index}
                line={line}
                runLabel={alone ? group.label : undefined}
                span={selected ?? [step, step]}
                measures={measures}
              />
            ))}
          </tbody>
        ))}
      </table>
      <p className={styles.key}>
        <span>
          {selected
            ? `Δt = ${stepsText(selected[1], clock, selected[0])}`
            : `Drag for ${[...new Set([ofSpan[0], ofSpan.at(-1)])].join(' and ')}`}
        </span>
        <span className={styles.cutKey}>cut</span>
        <span className={styles.collisionKey}>collision</span>
      </p>
      {advice && <p className={styles.key}>{advice}</p>}
    </section>
  );
}
