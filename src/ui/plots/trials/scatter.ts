import type uPlot from 'uplot';
import { readPalette } from '../../../canvas/painting/palette';
import type { Palette } from '../../../canvas/types';
import type { Fit, Point } from '../../../scene/trials/fit';
import { axis, valueAxis } from '../chart';
import { pointsRange } from '../ranges';

export interface Dot {
  readonly at: Point;
  /** A run that is not kept yet is a ring. */
  readonly kept: boolean;
}

export interface Scatter {
  show(dots: readonly Dot[], fit: Fit | null): void;
  destroy(): void;
}

/** CSS px */
const DOT_RADIUS = 4;

function drawDots(chart: uPlot, dots: readonly Dot[], palette: Palette): void {
  const { ctx: context } = chart;
  const density = devicePixelRatio;
  context.save();
  context.fillStyle = context.strokeStyle = palette.accent;
  context.lineWidth = 1.5 * density;
  context.setLineDash([]);
  for (const { at, kept } of dots) {
    const [x, y] = [chart.valToPos(at[0], 'x', true), chart.valToPos(at[1], 'y', true)];
    context.beginPath();
    context.arc(x, y, DOT_RADIUS * density, 0, 2 * Math.PI);
    if (kept) context.fill();
    context.stroke();
  }
  context.restore();
}

function dotsRange(dots: readonly Dot[], part: 0 | 1): [number, number] {
  return pointsRange(dots.map(({ at }) => at[part]));
}

export function scatterOptions(palette: Palette, shown: () => readonly Dot[]): uPlot.Options {
  return {
    width: 0,
    height: 0,
    padding: [7, 16, 0, 0],
    cursor: { show: false },
    legend: { show: false },
    scales: {
      x: { time: false, range: () => dotsRange(shown(), 0) },
      y: { range: () => dotsRange(shown(), 1) },
    },
    axes: [axis('', palette), { ...valueAxis('', 0, palette), scale: 'y' }],
    series: [{}, { stroke: palette.muted, width: 1.5, pxAlign: false, points: { show: false } }],
    hooks: { draw: [(drawn) => drawDots(drawn, shown(), palette)] },
  };
}

/** The fitted line, from side to side. */
export function scatterData(dots: readonly Dot[], fit: Fit | null): uPlot.AlignedData {
  const ends = dotsRange(dots, 0);
  return [ends, ends.map((x) => fit && fit.intercept + fit.slope * x)];
}

/** Fills the host with a chart of points and their fitted line. */
export function createScatter(Plotter: typeof uPlot, host: HTMLElement): Scatter {
  let shown: readonly Dot[] = [];
  const options = {
    ...scatterOptions(readPalette(), () => shown),
    width: host.clientWidth,
    height: host.clientHeight,
  };
  const chart = new Plotter(options, [[], []], host);
  const resizes = new ResizeObserver(() =>
    chart.setSize({ width: host.clientWidth, height: host.clientHeight }),
  );
  resizes.observe(host);
  return {
    show(dots, fit) {
      shown = dots;
      chart.setData(scatterData(dots, fit));
    },
    destroy() {
      resizes.disconnect();
      chart.destroy();
    },
  };
}
