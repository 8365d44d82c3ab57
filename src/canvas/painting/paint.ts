import type { Vec } from '../../geometry/types';
import type { View } from '../../scene/view/view';
import { NO_SAMPLES, type Samples } from '../../sim/measure/sample';
import { framedBounds, type Framing, type Viewport } from '../camera/framing';
import type { Layer, Paint, Palette } from '../types';

interface Shot {
  readonly view: View;
  readonly framing: Framing & Partial<Pick<Viewport, 'clear'>>;
  /** The canvas's own px to a CSS px. */
  readonly density: number;
  readonly palette: Palette;
  readonly playing?: boolean;
  readonly recorded?: boolean;
  readonly samples?: Samples;
  readonly crosshair?: Vec;
  /** Absent for a still. */
  readonly animate?: () => void;
}

/** Clears the canvas and draws the layers on it, back to front. */
export function paintLayers(canvas: HTMLCanvasElement, shot: Shot, layers: readonly Layer[]): void {
  const { view, framing, density, palette, crosshair, animate } = shot;
  const context = canvas.getContext('2d')!;
  context.resetTransform();
  context.fillStyle = palette.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(density * framing.scale, density * framing.scale);
  context.translate(-framing.origin[0], -framing.origin[1]);
  context.lineJoin = 'round';
  context.lineCap = 'round';
  // The only images are hatching and stamps, whose pixels fall on the canvas's own.
  context.imageSmoothingEnabled = false;

  const paint: Paint = {
    view,
    context,
    palette,
    crosshair,
    playing: shot.playing ?? false,
    recorded: shot.recorded,
    samples: shot.samples ?? NO_SAMPLES,
    pixel: palette.boldness / framing.scale,
    visible: framedBounds(framing, canvas.width / density, canvas.height / density),
    clearTop: framing.origin[1] + (framing.clear?.minY ?? 0) / framing.scale,
    clearBottom:
      framing.origin[1] + (framing.clear?.maxY ?? canvas.height / density) / framing.scale,
    handles: [],
    now: performance.now(),
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    animate: animate ?? (() => {}),
  };
  for (const layer of layers) {
    context.save();
    try {
      layer(paint);
    } finally {
      context.restore();
    }
  }
}
