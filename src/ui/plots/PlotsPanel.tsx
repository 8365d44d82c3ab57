import { ChartLine, Download, SlidersHorizontal, Trash2 } from 'lucide-react';
import { type ReactNode, Suspense, useMemo, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { download } from '../../browser/download';
import { attempt } from '../../browser/notices';
import { surveyRun } from '../../editor/actions/readings';
import { changeSetting } from '../../editor/actions/settings';
import type { Editor } from '../../editor/editor';
import { CSV_TYPE } from '../../formats/csv';
import { type Plot, PLOT_LIMITS, plotSubjects, type Subject } from '../../scene/model/measures';
import type { Scene } from '../../scene/model/types';
import type { UnitSystem } from '../../scene/model/unit-systems';
import { plotLineNames } from '../../scene/trials/runs';
import { EngineCaveat } from '../EngineCaveat';
import { Button, IconButton } from '../kit/Button';
import { classes } from '../kit/classes';
import { EmptyState } from '../kit/EmptyState';
import { usePhoneLayout } from '../kit/media';
import { Popover } from '../kit/Popover';
import { Segmented } from '../kit/Segmented';
import { Select } from '../kit/Select';
import { NoTrueFigure } from '../measure/NoTrueFigure';
import { useEditor, useIsRecording, useIsVisitor, useLive, useWork } from '../page-context';
import { useUnits } from '../use-units';
import { AddPlotMenu } from './AddPlotMenu';
import { DroppedStart } from './DroppedStart';
import { engineCaveat, unrecordedLabels, untrueLabels } from './caveat';
import type { Chart } from './chart';
import { keptLines, type Line, linesCsv, plotLines, type Span } from './lines';
import { subjectName } from './names';
import { PictureButton } from './picture/PictureButton';
import { PlotChart } from './PlotChart';
import { PlotEditor } from './PlotEditor';
import styles from './Plots.module.css';
import { quantitiesTitle } from './quantities';
import { Readout } from './Readout';
import { TimeChoice, type TimeShown } from './TimeChoice';
import { compareRuns, runFileName } from './trials/comparison';
import { RunsBar } from './trials/RunsBar';
import { TrialsPanel } from './trials/TrialsPanel';
import { useComparison } from './trials/use-comparison';
import { usePlotsView } from './view-state';

/** A figure that is missing matters more than one that is rough. */
function Caveat({ lines }: { readonly lines: readonly Line[] }): ReactNode {
  const scene = useWork((state) => state.scene);
  const world = useWork(({ settings }) => settings.world);
  const recorded = useIsRecording();
  const untrue = recorded ? unrecordedLabels(lines) : untrueLabels(lines, { ...scene, world });
  if (untrue.length > 0 || recorded)
    return <NoTrueFigure of={untrue} className={classes(styles.caveat, styles.missing)} />;
  return <EngineCaveat caveat={engineCaveat({ ...scene, world })} className={styles.caveat} />;
}

const MOST_SIDE_BY_SIDE = 3;

/** Of all that the scene plots. The map is new only when a name is. */
function useSubjectNames(scene: Scene): ReadonlyMap<Subject, string> {
  const subjects = scene.plots.flatMap(plotSubjects);
  return useLive(
    useShallow(({ view }) => new Map(subjects.map((one) => [one, subjectName(one, scene, view)]))),
  );
}

function shownTitle(plot: Plot, units: UnitSystem): string {
  return quantitiesTitle([...new Set(plotLineNames(plot).map(({ quantity }) => quantity))], units);
}

function plotTitle(plot: Plot, names: ReadonlyMap<Subject, string>, units: UnitSystem): string {
  const [subject, ...others] = plotSubjects(plot);
  const title = shownTitle(plot, units);
  return others.length > 0 ? title : `${title} · ${names.get(subject!)}`;
}

function saveCsv(
  editor: Editor,
  title: string,
  lines: readonly Line[],
  units: UnitSystem,
): Promise<void> {
  return surveyRun(editor, ({ samples }) => {
    const { start, run, scene, clock } = editor.work.getState();
    const name = runFileName(scene, title, compareRuns(scene, start, run), units);
    download(name, linesCsv(samples, lines, run, clock), CSV_TYPE);
  });
}

function Plots({ scene }: { readonly scene: Scene }): ReactNode {
  const editor = useEditor();
  const visitor = useIsVisitor();
  const { plots } = scene;
  const [{ chosen, lastSeconds, selected, showsKept }, setView] = usePlotsView();
  const setChosen = (at: number): void => setView({ chosen: at });
  const setSelected = (span: Span | null): void => setView({ selected: span });
  const index = Math.min(chosen, plots.length - 1);
  const plot = plots[index]!;
  const names = useSubjectNames(scene);
  const units = useUnits();
  const title = shownTitle(plot, units);
  const lines = useMemo(() => plotLines(plot, scene, names, units), [plot, scene, names, units]);
  const comparison = useComparison(showsKept && scene.trials?.runs !== undefined);
  const [runs, twin] = [comparison?.runs, comparison?.twin?.number];
  const drawn = useMemo(
    () => [...keptLines(lines, runs ?? [], twin), ...lines],
    [lines, runs, twin],
  );
  const chart = useRef<Chart>(null);
  const atStart = plot.firstSeconds !== undefined;
  const width = useWork(({ clock }) => Math.round((plot.firstSeconds ?? lastSeconds) * clock.rate));
  const narrow = usePhoneLayout() || visitor;
  const Chooser = narrow || plots.length > MOST_SIDE_BY_SIDE ? Select : Segmented;

  const change = (changed: (old: Plot) => Plot): void =>
    attempt(
      changeSetting(editor, 'change of plot', 'plots', (old) =>
        old.with(index, changed(old[index]!)),
      ),
    );
  const showTime = ({ first, last }: TimeShown): void => {
    setView({ lastSeconds: last });
    if (first === plot.firstSeconds) return;
    change(({ firstSeconds: _old, ...rest }) => (first ? { ...rest, firstSeconds: first } : rest));
  };
  const remove = (): void =>
    attempt(changeSetting(editor, 'remove plot', 'plots', (old) => old.toSpliced(index, 1)));
  // A narrow toolbar has no room for it.
  const picture = (
    <PictureButton
      draw={({ plotSheet }) =>
        plotSheet(
          editor,
          plotTitle(plot, names, units),
          drawn,
          chart.current?.inView() ?? [0, 1],
          comparison,
          units,
        )
      }
    />
  );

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
        {!visitor && plots.length < PLOT_LIMITS.plots && (
          <AddPlotMenu onAdded={() => setChosen(plots.length)} />
        )}
        <div className={styles.actions}>
          <TimeChoice first={plot.firstSeconds} last={lastSeconds} onChange={showTime} />
          {!visitor && (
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
          )}
          <Button
            small
            variant="ghost"
            icon={Download}
            data-tooltip="Save every sample of this plot"
            onClick={() => attempt(saveCsv(editor, plotTitle(plot, names, units), lines, units))}
            aria-label="CSV"
          >
            <span className={styles.word}>CSV</span>
          </Button>
          {!narrow && picture}
          {!visitor && <IconButton small icon={Trash2} label="Remove this plot" onClick={remove} />}
        </div>
      </div>
      <Suspense fallback={<div className={styles.chart} />}>
        <PlotChart
          chartRef={chart}
          title={title}
          lines={drawn}
          width={width}
          atStart={atStart}
          selected={selected}
          onSelect={setSelected}
        />
      </Suspense>
      {atStart && <DroppedStart steps={width} />}
      <Readout
        lines={drawn}
        comparison={comparison}
        selected={selected}
        lastShown={atStart ? width : Infinity}
        onClear={() => setSelected(null)}
      />
      <RunsBar>{narrow && picture}</RunsBar>
      <Caveat lines={lines} />
    </div>
  );
}

export function PlotsPanel(): ReactNode {
  const scene = useWork((state) => state.scene);
  const [{ showsTrials }] = usePlotsView();
  if (scene.plots.length > 0)
    return showsTrials ? <TrialsPanel scene={scene} /> : <Plots scene={scene} />;
  return (
    <EmptyState icon={ChartLine} title="No plots yet" action={<AddPlotMenu first />}>
      Plot the bodies that you have selected, or everything that moves. Plots are saved with the
      link.
    </EmptyState>
  );
}
