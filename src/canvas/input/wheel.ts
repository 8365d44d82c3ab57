import { hostScrolls } from '../../browser/embedding';
import { panBy, toScene, zoomBy } from '../camera/camera';

/** ms. Events closer together than this come from one device, in one movement. */
const BURST_GAP = 250;
/** px in a line, for browsers that count the wheel in lines. */
const LINE = 33;

/** A mouse wheel turns in large steps along one axis. A trackpad starts gently, and drifts. */
function isNotched({ deltaMode, deltaX, deltaY }: WheelEvent): boolean {
  return deltaMode !== WheelEvent.DOM_DELTA_PIXEL || (deltaX === 0 && Math.abs(deltaY) >= 40);
}

/** A mouse wheel and a trackpad's pinch zoom. Scrolling on a trackpad, or with Shift, pans. */
export function listenToWheel(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  let notched = false;
  let lastTime = -Infinity;

  function wheel(event: WheelEvent): void {
    if (hostScrolls()) return;
    event.preventDefault();
    if (event.timeStamp - lastTime > BURST_GAP || event.deltaX !== 0) notched = isNotched(event);
    lastTime = event.timeStamp;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];

    // Browsers report a pinch on a trackpad as a wheel with Ctrl held.
    if (event.ctrlKey || event.metaKey || (notched && !event.shiftKey)) {
      const rate = isNotched(event) || notched ? 0.002 : 0.01;
      zoomBy(Math.exp(-dy * rate), toScene([event.clientX, event.clientY]));
    } else {
      panBy(event.shiftKey && dx === 0 ? [-dy, 0] : [-dx, -dy]);
    }
  }

  canvas.addEventListener('wheel', wheel, { passive: false, signal });
}
