import { boundsOfPoints } from '../../geometry/bounds';
import { fillPolygons, polygonsWithin } from '../../geometry/repair';
import { shapePolygon } from '../../geometry/shape';
import type { Polygon, Ring, Vec } from '../../geometry/types';
import { vecAdd, vecScale } from '../../geometry/vec';
import { LIMITS } from '../../scene/model/limits';
import { countText } from '../../scene/schema/wording';
import { shapePathData } from './basic-shapes';
import type { Properties } from './cascade';
import { hrefTarget, MOST_DEPTH, urlTarget, type SvgElement } from './document';
import { pathRings, type Detail } from './flatten';
import { lengthOf } from './lengths';
import {
  boundsMatrix,
  matrixApply,
  matrixProduct,
  matrixUnapply,
  scaling,
  transformOf,
  translation,
  type Matrix,
} from './matrix';
import { fillColor, isTransparent, keyword, styleWithin, type Style, type Styled } from './paint';
import type { SkippedKind } from './skipped';
import { pageBox, sizeOf, viewBoxMatrix, viewBoxOf, type ViewBox } from './viewport';

/** What one element fills, in the user units of the drawing as a whole. */
export interface Painted {
  readonly polygons: Polygon[];
  /** #rrggbb */
  readonly color: string;
  /** The element's id. */
  readonly name?: string;
}

/** What an element takes from those around it. */
interface Context {
  readonly matrix: Matrix;
  readonly style: Style;
  readonly viewport: Vec;
  /** The elements that lead here, through references too. */
  readonly path: readonly SvgElement[];
  /** Within a clip path, where every shape counts whatever its paint. */
  readonly clipping: boolean;
}

/** A few lines of nested `use` can stand for billions of shapes. */
const MOST_VISITS = 200_000;
const MOST_POINTS = 2 * LIMITS.scenePoints;

/** What a browser gives a drawing that states no size. */
const DEFAULT_VIEWPORT: Vec = [300, 150];

const UNREADABLE = new Map<string, SkippedKind>([
  ['text', 'text'],
  ['flowRoot', 'text'],
  ['image', 'image'],
  ['foreignObject', 'foreign'],
]);

function isChosen({ name, attributes }: SvgElement): boolean {
  const language = attributes.get('systemLanguage') ?? 'en';
  const draws = !['title', 'desc', 'metadata', 'foreignObject'].includes(name);
  return draws && !attributes.has('requiredExtensions') && /\ben\b/.test(language);
}

function contextWithin(outer: Context, element: SvgElement, own: Properties): Context {
  return {
    ...outer,
    matrix: matrixProduct(outer.matrix, transformOf(own, outer.viewport)),
    style: styleWithin(outer.style, own),
    path: [...outer.path, element],
  };
}

/** Moved by the element's `x` and `y`. */
function placed(own: Properties, { matrix, viewport }: Context): Matrix {
  const [x = 0, y = 0] = ['x', 'y'].map((name) => lengthOf(own, name, viewport));
  return matrixProduct(matrix, translation(x, y));
}

/** Takes the unit square to the bounds of what was painted, in the coordinates of `matrix`. */
function unitBox(painted: readonly Painted[], matrix: Matrix): Matrix {
  const points = painted.flatMap(({ polygons }) => polygons.flatMap(({ outline }) => outline));
  return boundsMatrix(boundsOfPoints(points.map((p) => matrixUnapply(matrix, p))));
}

function clipped(painted: readonly Painted[], window: Polygon[]): Painted[] {
  return painted
    .map((shape) => ({ ...shape, polygons: polygonsWithin(shape.polygons, window) }))
    .filter(({ polygons }) => polygons.length > 0);
}

function cropped(painted: Painted[], own: Properties, box: ViewBox, matrix: Matrix): Painted[] {
  if (/visible|auto/.test(keyword(own, 'overflow') ?? '')) return painted;
  const [width, height] = box.size;
  const { outline } = shapePolygon({ type: 'box', width, height });
  const centre = vecAdd(box.corner, vecScale(box.size, 0.5));
  const window = outline.map((point) => matrixApply(matrix, vecAdd(centre, point)));
  return clipped(painted, [{ outline: window, holes: [] }]);
}

/** Goes through a drawing in the order in which a browser paints it. */
export class Walk {
  readonly skipped: SkippedKind[] = [];
  readonly #styled: Styled;
  readonly #detail: Detail;
  #visits = 0;
  #points = 0;

  constructor(styled: Styled, detail: Detail) {
    this.#styled = styled;
    this.#detail = detail;
  }

  /** Back to front. The root's view box crops but does not scale: a user unit is `scale` px. */
  drawing(scale: number): Painted[] {
    const { root } = this.#styled.document;
    const own = this.#styled.propertiesOf(root);
    const matrix = scaling(scale, scale);
    const painted = this.#all(root.children, {
      matrix,
      style: styleWithin(new Map(), own),
      viewport: viewBoxOf(own)?.size ?? sizeOf(own, DEFAULT_VIEWPORT),
      path: [root],
      clipping: false,
    });
    const page = pageBox(own);
    return page ? cropped(painted, own, page, matrix) : painted;
  }

  #all(elements: readonly SvgElement[], context: Context): Painted[] {
    return elements.flatMap((element) => this.#visit(element, context));
  }

  /** `user` holds the properties of the `use` that refers to the element, if one does. */
  #visit(element: SvgElement, outer: Context, user?: Properties): Painted[] {
    if (++this.#visits > MOST_VISITS || outer.path.length > MOST_DEPTH) {
      throw new Error(
        `The SVG has too many elements: a scene holds ${countText(LIMITS.bodies)} bodies.`,
      );
    }
    const own = this.#styled.propertiesOf(element);
    const unseen = keyword(own, 'display') === 'none' || isTransparent(own.get('opacity'));
    if (unseen || outer.path.includes(element)) return [];
    const context = contextWithin(outer, element, own);
    const painted = this.#content(element, own, context, user);
    if (painted.length === 0) return painted;
    if (urlTarget(this.#styled.document, own.get('mask') ?? '')) this.skipped.push('mask');
    const clip = urlTarget(this.#styled.document, own.get('clip-path') ?? '');
    if (clip?.name !== 'clipPath' || context.path.includes(clip)) return painted;
    return clipped(painted, this.#clipWindow(clip, context, painted));
  }

  #content(element: SvgElement, own: Properties, context: Context, user?: Properties): Painted[] {
    switch (element.name) {
      case 'g':
      case 'a':
        return this.#all(element.children, context);
      case 'switch':
        return this.#all(element.children.filter(isChosen).slice(0, 1), context);
      case 'use':
        return this.#use(element, own, context);
      case 'svg':
        return this.#viewport(element, own, context, user);
      case 'symbol':
        return user ? this.#viewport(element, own, context, user) : [];
      default:
        return this.#shape(element, own, context);
    }
  }

  #use(element: SvgElement, own: Properties, context: Context): Painted[] {
    const target = hrefTarget(this.#styled.document, element);
    if (target) return this.#visit(target, { ...context, matrix: placed(own, context) }, own);
    this.skipped.push('reference');
    return [];
  }

  #viewport(element: SvgElement, own: Properties, context: Context, user?: Properties): Painted[] {
    const ownSize = sizeOf(own, context.viewport);
    const size = user ? sizeOf(user, context.viewport, ownSize) : ownSize;
    const frame = placed(own, context);
    const box = viewBoxOf(own) ?? { corner: [0, 0], size };
    const fit = viewBoxMatrix(box, size, own.get('preserveAspectRatio'));
    if (!(size[0] > 0 && size[1] > 0)) return [];
    const matrix = matrixProduct(frame, fit);
    const painted = this.#all(element.children, { ...context, matrix, viewport: box.size });
    return cropped(painted, own, { corner: [0, 0], size }, frame);
  }

  #clipWindow(clip: SvgElement, context: Context, painted: readonly Painted[]): Polygon[] {
    const own = this.#styled.propertiesOf(clip);
    const inner = contextWithin({ ...context, style: new Map(), clipping: true }, clip, own);
    const matrix =
      own.get('clipPathUnits') === 'objectBoundingBox'
        ? matrixProduct(inner.matrix, unitBox(painted, context.matrix))
        : inner.matrix;
    return this.#all(clip.children, { ...inner, matrix }).flatMap(({ polygons }) => polygons);
  }

  #shape(element: SvgElement, own: Properties, context: Context): Painted[] {
    const { style, clipping } = context;
    if (/hidden|collapse/.test(keyword(style, 'visibility') ?? '')) return [];
    const data = shapePathData(element.name, own, context.viewport);
    if (data === undefined) {
      const kind = UNREADABLE.get(element.name);
      if (kind) this.skipped.push(kind);
      return [];
    }
    const color = clipping ? '#000000' : fillColor(this.#styled, style);
    const { rings, broken } = pathRings(color ? data : '', this.#detail);
    if (broken) this.skipped.push('broken');
    const rule = keyword(style, clipping ? 'clip-rule' : 'fill-rule');
    const polygons = this.#fill(rings, context.matrix, rule);
    if (color && polygons.length > 0) return [{ polygons, color, name: own.get('id') }];
    if ((keyword(style, 'stroke') ?? 'none') !== 'none') this.skipped.push('stroke');
    return [];
  }

  #fill(own: readonly Ring[], matrix: Matrix, rule: string | undefined): Polygon[] {
    const rings = own.map((ring) => ring.map((point) => matrixApply(matrix, point)));
    const points = rings.flat();
    this.#points += points.length;
    if (this.#points > MOST_POINTS) {
      throw new Error(
        `The SVG has too many points: a scene holds ${countText(LIMITS.scenePoints)}.`,
      );
    }
    if (!points.every(([x, y]) => Math.abs(x) <= LIMITS.extent && Math.abs(y) <= LIMITS.extent)) {
      throw new Error(
        `The SVG has a coordinate past the limit of ±${countText(LIMITS.extent)} px.`,
      );
    }
    return fillPolygons({ rings, rule: rule === 'evenodd' ? 'evenodd' : 'nonzero' });
  }
}
