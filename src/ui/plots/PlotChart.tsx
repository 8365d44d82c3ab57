import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
  use,
  useEffect,
  useRef,
} from 'react';
import 'uplot/dist/uPlot.min.css';
import { attempt } from '../../browser/notices';
import { seek } from '../../editor/actions/time';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { useEditor } from '../page-context';
import { usePaletteChanges } from './use-palette-changes';
import { type Chart, type ChartSettings, createChart } from './chart';
import { drawnSpan, type Line, type Span } from './lines';
import { loadUplot } from './load-uplot';
import styles from './Plots.module.css';
import { spanBetween } from './ranges';

interface PlotChartProps extends ChartSettings {
  /** Is given the chart. */
  readonly chartRef: RefObject<Chart | null>;
  readonly title: string;
  readonly lines: readonly Line[];
  readonly onSelect: (span: Span | null) => void;
}

/** CSS px. A press that travels less is a click. */
const CLICK_TRAVEL = 5;

const KEY_STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
  ['PageUp', -STEPS_PER_SECOND / 2],
  ['PageDown', STEPS_PER_SECOND / 2],
  ['Home', -Infinity],
  ['End', Infinity],
]);

/** A click or an arrow key goes to a moment. A drag, or Shift with the keys, selects a span. */
export function PlotChart({
  chartRef,
  title,
  lines,
  onSelect,
  ...settings
}: PlotChartProps): ReactNode {
  const editor = useEditor();
  const { selected } = settings;
  const Plotter = use(loadUplot());
  const paletteChanges = usePaletteChanges();
  const host = useRef<HTMLDivElement>(null);
  const press = useRef<{ x: number; step: number; dragged: boolean }>(null);
  /** Where the keys have got to, which is ahead of the simulation, and where their span began. */
  const keys = useRef<{ step: number; anchor: number; pending: number }>(null);

  useEffect(() => {
    const made = createChart(editor, Plotter, host.current!, lines);
    chartRef.current = made;
    return () => made.destroy();
  }, [editor, chartRef, Plotter, lines, paletteChanges]);
  useEffect(() => chartRef.current!.configure(settings));

  function pressDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = {
      x: event.clientX,
      step: chartRef.current!.stepAt(event.clientX),
      dragged: false,
    };
  }

  function drag({ clientX }: PointerEvent): void {
    const from = press.current;
    if (!from) return;
    from.dragged ||= Math.abs(clientX - from.x) >= CLICK_TRAVEL;
    if (from.dragged)
      onSelect(chartRef.current!.spanFor(from.step, chartRef.current!.stepAt(clientX)));
  }

  function release(): void {
    if (!press.current || press.current.dragged) return;
    onSelect(null);
    attempt(seek(editor, press.current.step));
  }

  function moveByKey(steps: number, selecting: boolean): void {
    const now = editor.live.getState().view.step;
    const anchor = selected?.[selected[0] === now ? 1 : 0] ?? now;
    const moving = keys.current?.pending ? keys.current : { step: now, anchor, pending: 0 };
    const [first, last] = drawnSpan(editor.samples.getState(), lines);
    moving.step = Math.max(first, Math.min(last, moving.step + steps));
    if (!selecting) moving.anchor = moving.step;
    moving.pending++;
    keys.current = moving;
    onSelect(spanBetween(moving.anchor, moving.step));
    attempt(seek(editor, moving.step).finally(() => moving.pending--));
  }

  function keyDown(event: KeyboardEvent): void {
    const steps = KEY_STEPS.get(event.key);
    if (steps !== undefined) moveByKey(steps, event.shiftKey);
    else if (event.key === 'Escape' && selected) onSelect(null);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={host}
      role="application"
      aria-roledescription="plot"
      aria-label={`${title} against time`}
      aria-description="The arrow keys move through time. With Shift, they select a span."
      tabIndex={0}
      className={styles.chart}
      onPointerDown={pressDown}
      onPointerMove={drag}
      onPointerUp={release}
      onLostPointerCapture={() => (press.current = null)}
      onKeyDown={keyDown}
    />
  );
}
