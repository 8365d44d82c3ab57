import { shallow } from 'zustand/vanilla/shallow';
import { placesInBoth } from '../../../scene/view/near';
import { detailOf, drawSolids, visibleBodies, type SolidsLayer } from '../bodies';
import { Damage, type Projection, type Subject } from './damage';

/** Keeps the picture of the solid bodies, and draws it again only where they have changed. */
export function createKeptSolids(): SolidsLayer {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d')!;
  /** What the canvas holds. A change to anything in `style` changes every body. */
  let kept: { readonly style: object; readonly subject: Subject } | undefined;
  canvas.addEventListener('contextrestored', () => (kept = undefined));

  return (paint, opacity) => {
    const { view, palette, pixel, context: target } = paint;
    const { width, height } = target.canvas;
    if (width === 0 || height === 0) return;
    const transform = target.getTransform();
    const { a: scale, e: left, f: top } = transform;
    const projection: Projection = { width, height, scale, left, top, pixel };
    const detail = detailOf(paint);
    const { filters } = view.settings;
    const style = { ...projection, ...detail, palette, filters, devicePixelRatio };
    const subject = { view, opacity };
    const damage =
      kept && shallow(kept.style, style) && new Damage(projection, kept.subject, subject);
    kept = { style, subject };

    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const areas = damage ? damage.areas() : [{ minX: 0, minY: 0, maxX: width, maxY: height }];
    if (areas.length > 0) {
      context.save();
      context.beginPath();
      for (const { minX, minY, maxX, maxY } of areas) {
        context.rect(minX, minY, maxX - minX, maxY - minY);
        context.clearRect(minX, minY, maxX - minX, maxY - minY);
      }
      context.clip();
      context.setTransform(transform);
      const { lineJoin, lineCap, imageSmoothingEnabled } = target;
      Object.assign(context, { lineJoin, lineCap, imageSmoothingEnabled });
      const visible = visibleBodies(paint);
      const indices = damage ? placesInBoth(damage.touching(view), visible) : visible;
      drawSolids({ ...paint, context }, indices, detail, opacity);
      context.restore();
    }
    target.resetTransform();
    target.drawImage(canvas, 0, 0);
    target.setTransform(transform);
  };
}
