import type uPlot from 'uplot';
import { readPalette } from '../../canvas/painting/palette';
import type { Palette } from '../../canvas/types';
import type { Editor } from '../../editor/editor';
import { withSymbol } from '../../scene/model/unit-systems';
import { numberToText } from '../kit/number-text';
import { drawMarks, type Marks } from './chart-marks';
import {
  collisionSteps,
  cutSteps,
  drawnSpan,
  FAINT_OPACITY,
  shownValues,
  spanSeconds,
  spanSteps,
  type Line,
  type Span,
} from './lines';
import { shownSpan, spanBetween, valueRange, type TimeInView } from './ranges';

export interface ChartSettings extends TimeInView {
  readonly selected: Span | null;
}

export interface Chart {
  configure(settings: ChartSettings): void;
  inView(): Span;
  /** The sampled step that is nearest to a pointer. */
  stepAt(clientX: number): number;
  /** What a drag from one step to another selects. */
  spanFor(from: number, to: number): Span | null;
  destroy(): void;
}

const CHARACTER_WIDTH = 6.2;
/** CSS px by which a drag may overshoot a collision. */
const OVERSHOOT = 12;

export function axis(unit: string, palette: Palette): uPlot.Axis {
  return {
    stroke: palette.muted,
    font: `${Math.round(11 * palette.boldness)}px ${palette.font}`,
    gap: 4,
    space: 50 * palette.boldness,
    size: 19 * palette.boldness,
    ticks: { show: false },
    grid: { stroke: palette.grid, width: 1 },
    values: (_, ticks) => ticks.map((tick) => withSymbol(numberToText(tick), unit)),
  };
}

/** The first unit is on the left, with the grid. Any others are on the right. */
export function valueAxis(unit: string, index: number, palette: Palette): uPlot.Axis {
  return {
    ...axis(unit, palette),
    ...(index > 0 && { side: 1, grid: { show: false } }),
    scale: unit,
    space: 22 * palette.boldness,
    size: (_, labels: string[] | null) =>
      10 +
      CHARACTER_WIDTH *
        palette.boldness *
        Math.max(5, ...(labels ?? []).map((label) => label.length)),
  };
}

export function chartOptions(
  lines: readonly Line[],
  palette: Palette,
  seconds: () => [from: number, to: number],
): uPlot.Options {
  const sizes = new Map(lines.map((line) => [line.shown.unit, Math.abs(line.shown.factor)]));
  const units = [...sizes.keys()];
  const valueScale = (unit: string, place: number): uPlot.Scale => ({
    range: (_, min, max) => valueRange(min, max, place, sizes.get(unit)),
  });
  return {
    width: 0,
    height: 0,
    padding: [7, units.length > 1 ? 0 : 16, 0, 0],
    // uPlot's own cursor knows only the mouse.
    cursor: { show: false },
    legend: { show: false },
    scales: {
      x: {
        time: false,
        range: seconds,
      },
      ...Object.fromEntries(units.map((unit, place) => [unit, valueScale(unit, place)])),
    },
    axes: [axis('s', palette), ...units.map((unit, index) => valueAxis(unit, index, palette))],
    series: [
      {},
      ...lines.map(({ shown: { unit }, color, dash, kept }) => ({
        scale: unit,
        stroke: color,
        width: (kept ? 1.5 : 2) * palette.boldness,
        alpha: kept?.faint ? FAINT_OPACITY : 1,
        pxAlign: false,
        dash: dash.map((length) => length * devicePixelRatio),
        points: { show: false },
      })),
    ],
  };
}

/** Fills the host with a chart that follows the stores. It draws only when they change. */
export function createChart(
  editor: Editor,
  Plotter: typeof uPlot,
  host: HTMLElement,
  lines: readonly Line[],
): Chart {
  const palette = readPalette();
  let settings: ChartSettings = { width: Infinity, atStart: false, selected: null };
  let shown: Span = [0, 1];
  let marks: Marks = { cursor: 0, selected: null, cuts: [], collisions: [] };
  let request = 0;
  let { clock } = editor.work.getState();

  const hooks = { draw: [(drawn: uPlot) => drawMarks(drawn, marks, palette, clock)] };
  const options = { ...chartOptions(lines, palette, () => spanSeconds(shown, clock)), hooks };
  const chart = new Plotter(options, [[], ...lines.map(() => [])], host);

  function draw(): void {
    request = 0;
    ({ clock } = editor.work.getState());
    const samples = editor.samples.getState();
    const cursor = editor.live.getState().view.step;
    shown = shownSpan(drawnSpan(samples, lines), cursor, settings, shown);
    marks = {
      cursor,
      selected: settings.selected,
      cuts: cutSteps(editor.work.getState().run, lines),
      collisions: collisionSteps(samples, lines, shown),
    };
    const times = spanSteps(shown).map(clock.seconds);
    chart.setData([times, ...lines.map((line) => shownValues(samples, line, shown))]);
  }

  function redraw(): void {
    request ||= requestAnimationFrame(draw);
  }

  const resizes = new ResizeObserver(() =>
    chart.setSize({ width: host.clientWidth, height: host.clientHeight }),
  );
  resizes.observe(host);
  const subscriptions = [editor.samples, editor.live, editor.work].map((store) =>
    store.subscribe(redraw),
  );
  draw();

  return {
    configure(next) {
      settings = next;
      redraw();
    },
    inView: () => shown,
    stepAt(clientX) {
      const seconds = chart.posToVal(clientX - chart.over.getBoundingClientRect().left, 'x');
      const last = Math.min(shown[1], drawnSpan(editor.samples.getState(), lines)[1]);
      return Math.max(shown[0], Math.min(last, clock.stepAt(seconds)));
    },
    spanFor(from, to) {
      const reach = (OVERSHOOT * (shown[1] - shown[0])) / chart.over.clientWidth;
      // A collision spoils a slope, but is most of an impulse.
      const avoided = lines.some((line) => line.shown.impulse) ? [] : marks.collisions;
      return spanBetween(from, to, avoided, reach);
    },
    destroy() {
      for (const unsubscribe of subscriptions) unsubscribe();
      resizes.disconnect();
      cancelAnimationFrame(request);
      chart.destroy();
    },
  };
}
