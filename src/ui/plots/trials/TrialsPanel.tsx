import { ArrowLeft, Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../../../browser/download';
import { attempt } from '../../../browser/notices';
import { changeTrials, removeRuns, sampledCurves } from '../../../editor/actions/trials';
import { CSV_TYPE } from '../../../formats/csv';
import { fileName } from '../../../formats/file/name';
import { type LineName, MEASURES, type Trials } from '../../../scene/model/trials';
import type { Scene } from '../../../scene/model/types';
import { STEPS_PER_SECOND } from '../../../scene/model/units';
import { curveValues } from '../../../scene/trials/curve';
import { isSameLine, lineSubject, measurableLines, runCurve } from '../../../scene/trials/runs';
import { useLiveView } from '../../inspector/use-live-view';
import { Button, IconButton } from '../../kit/Button';
import { Select } from '../../kit/Select';
import { useEditor } from '../../page-context';
import { useUnits } from '../../use-units';
import { MEASURE_LABELS, measureUnit } from '../measures';
import { subjectName } from '../names';
import { quantityText } from '../quantities';
import { SpanChoice } from './SpanChoice';
import { tableCsv, trialTable } from './table';
import { TrialRows } from './TrialRows';
import styles from './Trials.module.css';
import { TrialsChart } from './TrialsChart';
import { useComparison } from './use-comparison';
import { ViewSwitch } from './ViewSwitch';

/** A row for each run, and a plot of what was measured against what was changed. */
export function TrialsPanel({ scene }: { readonly scene: Scene }): ReactNode {
  const editor = useEditor();
  const units = useUnits();
  const view = useLiveView();
  const comparison = useComparison(true)!;
  const { trials = {} } = scene;
  const { runs } = comparison;
  const lines = measurableLines(scene);
  const of = lines.find((line) => trials.of && isSameLine(line, trials.of)) ?? lines[0]!;
  const present = sampledCurves(editor.samples.getState(), editor.work.getState().run, [of]);
  const table = trialTable(scene, comparison, of, present, units);
  const lengths = [...runs.flatMap((run) => runCurve(run, of) ?? []), ...present].map(
    (curve) => (curveValues(curve).length - 1) / STEPS_PER_SECOND,
  );
  const measures = MEASURES.filter((one) => measureUnit(one, quantityText(of.quantity, units)));

  const change = (changes: Trials): Promise<void> =>
    changeTrials(editor, 'change of trials', (old) => ({ ...old, ...changes }));
  const lineLabel = (line: LineName): string =>
    `${quantityText(line.quantity, units).label} · ${subjectName(lineSubject(line), scene, view)}`;
  const save = (): void => {
    const against = table.changed[0] ? `against ${table.changed[0].fullLabel}` : '';
    const name = fileName(scene.title, 'csv', `trials ${table.measure} ${against}`);
    download(name, tableCsv(table, scene, units), CSV_TYPE);
  };

  return (
    <div className={styles.panel}>
      <div className={styles.toolbar}>
        <ViewSwitch variant="ghost" icon={ArrowLeft}>
          Plots
        </ViewSwitch>
        <div className={styles.measure}>
          <Select
            hideLabel
            label="Measure"
            options={measures.map((value) => ({ value, label: MEASURE_LABELS[value] }))}
            value={table.measure}
            onChange={(measure) => attempt(change({ measure }))}
          />
          of
          <Select
            hideLabel
            label="Line measured"
            options={lines.map((line, at) => ({ value: String(at), label: lineLabel(line) }))}
            value={String(lines.indexOf(of))}
            onChange={(at) => attempt(change({ of: lines[Number(at)]! }))}
          />
        </div>
        <SpanChoice
          span={trials.span}
          shortest={lengths.length > 0 ? Math.min(...lengths) : 1}
          onChange={(span) => change({ span })}
        />
        <div className={styles.actions}>
          <Button
            small
            variant="ghost"
            icon={Download}
            data-tooltip="Save this table"
            disabled={table.rows.length === 0}
            onClick={save}
          >
            CSV
          </Button>
          <IconButton
            small
            icon={Trash2}
            label="Remove all kept runs"
            disabled={runs.length === 0}
            onClick={() =>
              attempt(
                removeRuns(
                  editor,
                  runs.map(({ number }) => number),
                ),
              )
            }
          />
        </div>
      </div>
      <TrialRows table={table} />
      <TrialsChart table={table} trials={trials} onChange={(changes) => attempt(change(changes))} />
    </div>
  );
}
