import type uPlot from 'uplot';
import { canvasPng } from '../../../browser/canvas-png';
import { download } from '../../../browser/download';
import type { Palette } from '../../../canvas/types';
import { fileName } from '../../../formats/file/name';
import { loadUplot } from '../load-uplot';
import { drawEntry, layLegend, type LegendEntry, ROW_HEIGHT } from './legend';

/** A chart with all that it needs to be understood away from the app. */
export interface Sheet {
  readonly title: string;
  readonly options: uPlot.Options;
  readonly data: uPlot.AlignedData;
  /** One for each of the options' axes. */
  readonly axisLabels: readonly string[];
  readonly legend: readonly LegendEntry[];
  readonly palette: Palette;
}

/** CSS px. It is the same on every screen, whatever room the panel has. */
const CHART = { width: 720, height: 380 };
const MARGIN = 24;
const TITLE_HEIGHT = 28;
/** The picture's own px to a CSS px. */
const DENSITY = 2;

/** uPlot draws at the screen's density, so its canvas is given the picture's instead. */
function sharpen({ ctx: context }: uPlot): void {
  context.canvas.width = CHART.width * DENSITY;
  context.canvas.height = CHART.height * DENSITY;
  context.scale(DENSITY / devicePixelRatio, DENSITY / devicePixelRatio);
}

async function drawChart({ options, data, axisLabels, palette }: Sheet): Promise<uPlot> {
  const Plotter = await loadUplot();
  const axes = options.axes!.map((axis, at) => ({
    ...axis,
    label: axisLabels[at]!,
    labelFont: `600 12px ${palette.font}`,
    labelSize: 22,
    labelGap: 4,
  }));
  const hooks = { ...options.hooks, setSize: [sharpen] };
  const chart = new Plotter({ ...options, ...CHART, axes, hooks }, data);
  // It first draws in a microtask.
  return new Promise((resolve) => (chart.hooks.ready = [resolve]));
}

export async function saveSheet(sheet: Sheet, sceneTitle: string): Promise<void> {
  const { title, legend, palette } = sheet;
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d')!;
  const plainFont = `13px ${palette.font}`;
  context.font = plainFont;
  const labelWidths = legend.map(({ label }) => context.measureText(label).width);
  const places = layLegend(labelWidths, CHART.width);
  const chartTop = TITLE_HEIGHT + (sceneTitle ? ROW_HEIGHT : 0);
  const legendTop = chartTop + CHART.height + ROW_HEIGHT;
  canvas.width = DENSITY * (CHART.width + 2 * MARGIN);
  canvas.height = DENSITY * (legendTop + ROW_HEIGHT * (places.at(-1)?.row ?? 0) + 2 * MARGIN);

  context.fillStyle = palette.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(DENSITY, DENSITY);
  context.translate(MARGIN, MARGIN);
  context.textBaseline = 'middle';
  context.font = `600 18px ${palette.font}`;
  context.fillStyle = palette.text;
  context.fillText(title, 0, 6, CHART.width);
  context.font = plainFont;
  context.fillStyle = palette.muted;
  context.fillText(sceneTitle, 0, TITLE_HEIGHT, CHART.width);

  const chart = await drawChart(sheet);
  context.drawImage(chart.ctx.canvas, 0, chartTop, CHART.width, CHART.height);
  chart.destroy();

  context.fillStyle = palette.text;
  places.forEach(({ x, row }, at) => {
    context.save();
    context.translate(x, legendTop + row * ROW_HEIGHT);
    drawEntry(context, legend[at]!, CHART.width - x);
    context.restore();
  });
  download(fileName(sceneTitle, 'png', title), await canvasPng(canvas), 'image/png');
}
