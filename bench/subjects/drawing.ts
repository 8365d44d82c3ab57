import Matter from 'matter-js';
import { fitFraming, framedBounds, sceneBounds } from '../../src/canvas/camera/framing';
import { drawBodies } from '../../src/canvas/layers/bodies';
import { paintLayers } from '../../src/canvas/painting/paint';
import { readPalette } from '../../src/canvas/painting/palette';
import { parseScene } from '../../src/scene/schema/parse';
import { pileScene } from '../../src/sim/testing/pile';
import '../../src/ui/theme/tokens.css';
import { barePile } from './bare-matter';
import { landedPile } from './simulation';
import { timeEach, type Subject } from './subject';

const [WIDTH, HEIGHT] = [1280, 720];
const PICTURES = 4;

function stage(count: number): {
  canvas: HTMLCanvasElement;
  framing: ReturnType<typeof fitFraming>;
} {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  document.body.append(canvas);
  const bounds = sceneBounds(parseScene(pileScene(count)));
  return { canvas, framing: fitFraming(bounds, { minX: 0, minY: 0, maxX: WIDTH, maxY: HEIGHT }) };
}

/** Reading a pixel makes the browser do the drawing that it has put off. */
function timePictures(canvas: HTMLCanvasElement, draw: () => void): Subject {
  const context = canvas.getContext('2d')!;
  return () =>
    timeEach(PICTURES, () => {
      draw();
      context.getImageData(0, 0, 1, 1);
    });
}

export async function ourDrawing(count: number): Promise<Subject> {
  const { canvas, framing } = stage(count);
  const shot = {
    view: (await landedPile(count)).view(),
    framing,
    density: 1,
    palette: readPalette(),
  };
  return timePictures(canvas, () => paintLayers(canvas, shot, [drawBodies]));
}

export function matterDrawing(count: number): Subject {
  const { canvas, framing } = stage(count);
  const { minX, minY, maxX, maxY } = framedBounds(framing, WIDTH, HEIGHT);
  const render = Matter.Render.create({
    canvas,
    engine: Matter.Engine.create(),
    bounds: { min: { x: minX, y: minY }, max: { x: maxX, y: maxY } },
    options: { width: WIDTH, height: HEIGHT, wireframes: false, hasBounds: true },
  });
  // Not among the options, which Matter copies deeply: a running engine has cycles.
  Object.assign(render, { engine: barePile(count) });
  return timePictures(canvas, () => Matter.Render.world(render));
}
