import { ChartLine, Download, SlidersHorizontal, Trash2 } from 'lucide-react';
import { type ReactNode, Suspense, useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { download } from '../../browser/download';
import { attempt } from '../../browser/notices';
import { surveyRun } from '../../editor/actions/readings';
import { changeSetting } from '../../editor/actions/settings';
import type { Editor } from '../../editor/editor';
import { CSV_TYPE } from '../../formats/csv';
import { fileName } from '../../formats/file/name';
import { type Plot, PLOT_LIMITS, plotSubjects, type Subject } from '../../scene/model/measures';
import type { Scene } from '../../scene/model/types';
import type { UnitSystem } from '../../scene/model/unit-systems';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { EngineCaveat } from '../EngineCaveat';
import { Button, IconButton } from '../kit/Button';
import { EmptyState } from '../kit/EmptyState';
import { usePhoneLayout } from '../kit/media';
import { Popover } from '../kit/Popover';
import { Segmented } from '../kit/Segmented';
import { Select } from '../kit/Select';
import { useEditor, useLive, useWork } from '../page-context';
import { useUnits } from '../use-units';
import { AddPlotMenu } from './AddPlotMenu';
import { DroppedStart } from './DroppedStart';
import { engineCaveat } from './caveat';
import { type Line, linesCsv, plotLines, type Span } from './lines';
import { subjectName } from './names';
import { PlotChart } from './PlotChart';
import { PlotEditor } from './PlotEditor';
import styles from './Plots.module.css';
import { quantitiesTitle } from './quantities';
import { Readout } from './Readout';
import { TimeChoice, type TimeShown } from './TimeChoice';

function Caveat(): ReactNode {
  const caveat = useWork(({ scene, settings: { world } }) => engineCaveat({ ...scene, world }));
  return <EngineCaveat caveat={caveat} className={styles.caveat} />;
}

const MOST_SIDE_BY_SIDE = 3;

/** Of all that the scene plots. The map is new only when a name is. */
function useSubjectNames(scene: Scene): ReadonlyMap<Subject, string> {
  const subjects = scene.plots.flatMap(plotSubjects);
  return useLive(
    useShallow(({ view }) => new Map(subjects.map((one) => [one, subjectName(one, scene, view)]))),
  );
}

function plotTitle(plot: Plot, names: ReadonlyMap<Subject, string>, units: UnitSystem): string {
  const [subject, ...others] = plotSubjects(plot);
  const title = quantitiesTitle(plot.quantities, units);
  return others.length > 0 ? title : `${title} · ${names.get(subject!)}`;
}

function saveCsv(editor: Editor, title: string, lines: readonly Line[]): Promise<void> {
  return surveyRun(editor, ({ samples }) => {
    const { run, scene } = editor.work.getState();
    const name = fileName(`${scene.title} ${title}`, 'csv');
    download(name, linesCsv(samples, lines, run), CSV_TYPE);
  });
}

function Plots({ scene }: { readonly scene: Scene }): ReactNode {
  const editor = useEditor();
  const { plots } = scene;
  const [chosen, setChosen] = useState(0);
  const [lastSeconds, setLastSeconds] = useState(10);
  const [selected, setSelected] = useState<Span | null>(null);
  const index = Math.min(chosen, plots.length - 1);
  const plot = plots[index]!;
  const names = useSubjectNames(scene);
  const units = useUnits();
  const title = quantitiesTitle(plot.quantities, units);
  const lines = useMemo(() => plotLines(plot, scene, names, units), [plot, scene, names, units]);
  const atStart = plot.firstSeconds !== undefined;
  const width = (plot.firstSeconds ?? lastSeconds) * STEPS_PER_SECOND;
  const Chooser = usePhoneLayout() || plots.length > MOST_SIDE_BY_SIDE ? Select : Segmented;

  const change = (changed: (old: Plot) => Plot): void =>
    attempt(
      changeSetting(editor, 'change of plot', 'plots', (old) =>
        old.with(index, changed(old[index]!)),
      ),
    );
  const showTime = ({ first, last }: TimeShown): void => {
    setLastSeconds(last);
    if (first === plot.firstSeconds) return;
    change(({ firstSeconds: _old, ...rest }) => (first ? { ...rest, firstSeconds: first } : rest));
  };
  const remove = (): void =>
    attempt(changeSetting(editor, 'remove plot', 'plots', (old) => old.toSpliced(index, 1)));

  return (
    <div className={styles.panel}>
      <div className={styles.toolbar}>
        <Chooser
          hideLabel
          label="Plot shown"
          className={styles.choices}
          options={plots.map((one, at) => ({
            value: String(at),
            label: plotTitle(one, names, units),
          }))}
          value={String(index)}
          onChange={(value) => setChosen(Number(value))}
        />
        {plots.length < PLOT_LIMITS.plots && (
          <AddPlotMenu onAdded={() => setChosen(plots.length)} />
        )}
        <div className={styles.actions}>
          <TimeChoice first={plot.firstSeconds} last={lastSeconds} onChange={showTime} />
          <Popover
            label="Lines of this plot"
            side="top"
            align="end"
            trigger={
              <Button small variant="ghost" icon={SlidersHorizontal} aria-label="Lines">
                <span className={styles.word}>Lines</span>
              </Button>
            }
          >
            <PlotEditor plot={plot} onChange={change} />
          </Popover>
          <Button
            small
            variant="ghost"
            icon={Download}
            data-tooltip="Save every sample of this plot"
            onClick={() => attempt(saveCsv(editor, title, lines))}
            aria-label="CSV"
          >
            <span className={styles.word}>CSV</span>
          </Button>
          <IconButton small icon={Trash2} label="Remove this plot" onClick={remove} />
        </div>
      </div>
      <Suspense fallback={<div className={styles.chart} />}>
        <PlotChart
          title={title}
          lines={lines}
          width={width}
          atStart={atStart}
          selected={selected}
          onSelect={setSelected}
        />
      </Suspense>
      {atStart && <DroppedStart steps={width} />}
      <Readout
        lines={lines}
        selected={selected}
        lastShown={atStart ? width : Infinity}
        onClear={() => setSelected(null)}
      />
      <Caveat />
    </div>
  );
}

export function PlotsPanel(): ReactNode {
  const scene = useWork((state) => state.scene);
  const workId = useWork((state) => state.workId);
  if (scene.plots.length > 0) return <Plots key={workId} scene={scene} />;
  return (
    <EmptyState icon={ChartLine} title="No plots yet" action={<AddPlotMenu first />}>
      Plot the bodies that you have selected, or everything that moves. Plots are saved with the
      link.
    </EmptyState>
  );
}
