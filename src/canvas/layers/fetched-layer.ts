import { attempt } from '../../browser/notices';
import type { View } from '../../scene/view/view';
import type { Layer } from '../types';

/** A layer that most scenes do without. Its code is fetched when a view first needs it. */
export function fetchedLayer(isNeeded: (view: View) => boolean, load: () => Promise<Layer>): Layer {
  let layer: Layer | undefined;
  return (paint) => {
    if (layer) return layer(paint);
    if (!isNeeded(paint.view)) return;
    layer = () => {};
    attempt(
      load().then((loaded) => {
        layer = loaded;
        paint.animate();
      }),
    );
  };
}
