import type { Ring, Vec } from '../../geometry/types';
import { vecSub } from '../../geometry/vec';
import type { Properties } from './cascade';
import { lengthOf, quantities } from './lengths';
import { matrixProduct, matrixUnapply, scaling, translation, type Matrix } from './matrix';

export interface ViewBox {
  readonly corner: Vec;
  readonly size: Vec;
}

export function boxCorners({ corner: [x, y], size: [width, height] }: ViewBox): Ring {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

export function viewBoxOf(properties: Properties): ViewBox | undefined {
  const [x = 0, y = 0, width = 0, height = 0] = quantities(properties.get('viewBox'));
  return width > 0 && height > 0 ? { corner: [x, y], size: [width, height] } : undefined;
}

/** Fits a view box into a viewport of that size, as `preserveAspectRatio` asks. */
export function viewBoxMatrix(
  { corner, size }: ViewBox,
  [width, height]: Vec,
  aspect = '',
): Matrix {
  let [x, y] = [width / size[0], height / size[1]];
  if (!aspect.includes('none')) x = y = aspect.includes('slice') ? Math.max(x, y) : Math.min(x, y);
  const share = (axis: string): number => {
    if (aspect.includes(`${axis}Min`)) return 0;
    return aspect.includes(`${axis}Max`) ? 1 : 0.5;
  };
  return matrixProduct(
    translation(share('x') * (width - size[0] * x), share('Y') * (height - size[1] * y)),
    scaling(x, y),
    translation(-corner[0], -corner[1]),
  );
}

export function sizeOf(own: Properties, viewport: Vec, otherwise = viewport): Vec {
  return [
    lengthOf(own, 'width', viewport) ?? otherwise[0],
    lengthOf(own, 'height', viewport) ?? otherwise[1],
  ];
}

/** What a browser shows of a whole drawing, in its user units. Undefined if it states no size. */
export function pageBox(root: Properties): ViewBox | undefined {
  const box = viewBoxOf(root);
  const size = sizeOf(root, [0, 0]);
  if (!(size[0] > 0 && size[1] > 0)) return box;
  if (!box) return { corner: [0, 0], size };
  const fit = viewBoxMatrix(box, size, root.get('preserveAspectRatio'));
  const corner = matrixUnapply(fit, [0, 0]);
  return { corner, size: vecSub(matrixUnapply(fit, size), corner) };
}
