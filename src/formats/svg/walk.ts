import { boundsGrow, boundsOfPoints } from '../../geometry/bounds';
import type { Bounds, Vec } from '../../geometry/types';
import { shapePathData } from './basic-shapes';
import { overspent } from './budget';
import type { Properties } from './cascade';
import { hrefTarget, MOST_DEPTH, urlTarget, type SvgElement } from './document';
import { pathLines } from './flatten';
import { Ground } from './ground';
import { lengthOf } from './lengths';
import { maskBox, maskWindow, type Window } from './mask';
import {
  boundsMatrix,
  IDENTITY,
  matrixApply,
  matrixProduct,
  matrixScale,
  matrixUnapply,
  transformOf,
  translation,
  type Matrix,
} from './matrix';
import { keyword, opacityOf, paintOf, styleAt, styleWithin } from './paint';
import { penOf } from './pen';
import type { OnProgress } from './progress';
import { regionFilled, type Region } from './regions';
import type { Note } from './report';
import { shapePainted, type Context, type Painted, type Reading } from './shape';
import { boxCorners, pageBox, sizeOf, viewBoxMatrix, viewBoxOf, type ViewBox } from './viewport';

/** What a browser gives a drawing that states no size. */
const DEFAULT_VIEWPORT: Vec = [300, 150];

const UNREADABLE = new Map<string, Note>([
  ['text', 'text'],
  ['flowRoot', 'text'],
  ['image', 'image'],
  ['foreignObject', 'foreign'],
]);

/** A mask or a clip path that seems empty may owe that to one of these. */
const UNSEEN = new Set<Note>([...UNREADABLE.values(), 'filter']);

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

function boxRegion(box: ViewBox, matrix: Matrix): Region {
  return box.size[0] > 0 && box.size[1] > 0
    ? regionFilled([boxCorners(box)], matrix, 'nonzero')
    : [];
}

function isCropping(own: Properties): boolean {
  return !/visible|auto/.test(keyword(own, 'overflow') ?? '');
}

/** Goes through a drawing in the order in which a browser paints it. */
export class Walk {
  readonly #reading: Reading;
  /** The points of every shape so far, in px. An element's bounding box is that of its own. */
  readonly #points: Vec[] = [];
  readonly #onProgress: OnProgress;
  readonly #visited = new Set<SvgElement>();

  constructor(reading: Reading, onProgress: OnProgress) {
    this.#reading = reading;
    this.#onProgress = onProgress;
  }

  /** Back to front. The root's view box crops but does not scale: `matrix` takes its units to px. */
  drawing(matrix: Matrix, purpose: Context['purpose'] = 'bodies'): Painted[] {
    const { document, propertiesOf } = this.#reading.styled;
    const own = propertiesOf(document.root);
    const painted = this.#all(document.root.children, {
      matrix,
      style: styleWithin(new Map(), own),
      viewport: viewBoxOf(own)?.size ?? sizeOf(own, DEFAULT_VIEWPORT),
      path: [document.root],
      purpose,
    });
    const page = pageBox(own);
    return page ? this.#cropped(painted, own, page, matrix) : painted;
  }

  /** Roughly where the drawing is, in its user units. Nothing is painted, so any size will do. */
  bounds(): Bounds {
    this.drawing(IDENTITY, 'bounds');
    const { document, propertiesOf } = this.#reading.styled;
    const own = propertiesOf(document.root);
    const page = pageBox(own);
    const drawn = boundsOfPoints(this.#points);
    if (!page || !isCropping(own)) return drawn;
    const { minX, minY, maxX, maxY } = boundsOfPoints(boxCorners(page));
    return {
      minX: Math.max(minX, drawn.minX),
      minY: Math.max(minY, drawn.minY),
      maxX: Math.min(maxX, drawn.maxX),
      maxY: Math.min(maxY, drawn.maxY),
    };
  }

  #all(elements: readonly SvgElement[], context: Context): Painted[] {
    return elements.flatMap((element) => this.#visit(element, context));
  }

  /** `user` holds the properties of the `use` that refers to the element, if one does. */
  #visit(element: SvgElement, outer: Context, user?: Properties): Painted[] {
    const { styled, budget, notes } = this.#reading;
    budget.spend('elements', 1);
    this.#onProgress(this.#visited.add(element).size / styled.document.elements.length);
    if (outer.path.length > MOST_DEPTH) throw overspent('elements');
    const own = styled.propertiesOf(element);
    const opacity = outer.purpose === 'clip' ? 1 : opacityOf(own.get('opacity'));
    if (keyword(own, 'display') === 'none' || opacity === 0 || outer.path.includes(element))
      return [];
    const context = contextWithin(outer, element, own);
    const start = this.#points.length;
    const content = this.#content(element, own, context, user);
    if (content.length === 0) return content;
    if ((keyword(own, 'filter') ?? 'none') !== 'none') notes.push('filter');
    const painted = content.map((shape) => ({ ...shape, opacity: shape.opacity * opacity }));
    return this.#masked(painted, own, context, start);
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
    const target = hrefTarget(this.#reading.styled.document, element);
    if (target) return this.#visit(target, { ...context, matrix: placed(own, context) }, own);
    this.#reading.notes.push('reference');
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
    return this.#cropped(painted, own, { corner: [0, 0], size }, frame);
  }

  #through(painted: readonly Painted[], { region, opacity }: Window): Painted[] {
    const open = new Ground(this.#reading.budget, region);
    return painted
      .map((shape) => ({
        ...shape,
        polygons: open.within(shape.polygons),
        opacity: shape.opacity * opacity,
      }))
      .filter(({ polygons }) => polygons.length > 0);
  }

  #cropped(painted: Painted[], own: Properties, box: ViewBox, matrix: Matrix): Painted[] {
    if (painted.length === 0 || !isCropping(own)) return painted;
    return this.#through(painted, { region: boxRegion(box, matrix), opacity: 1 });
  }

  /** After the element's clip path and mask. Its own points are those from `start` on. */
  #masked(content: Painted[], own: Properties, context: Context, start: number): Painted[] {
    const { styled, notes, budget } = this.#reading;
    const end = this.#points.length;
    // Takes the unit square to the element's bounding box.
    const unitBox = (): Matrix => {
      budget.spend('comparisons', end - start);
      const points = this.#points.slice(start, end).map((p) => matrixUnapply(context.matrix, p));
      return boundsMatrix(boundsOfPoints(points));
    };
    let painted = content;
    for (const name of ['clipPath', 'mask']) {
      const value =
        name === 'mask' ? (own.get('mask-image') ?? own.get('mask')) : own.get('clip-path');
      if (!value || /^(none|inherit|initial|unset)$/i.test(value)) continue;
      const source = urlTarget(styled.document, value);
      if (source?.name !== name || context.path.includes(source)) {
        notes.push('mask');
        continue;
      }
      if (name === 'mask' || context.purpose === 'clip') budget.spend('masks', 1);
      const noted = notes.length;
      const window =
        name === 'mask'
          ? this.#mask(source, context, unitBox)
          : this.#clip(source, context, unitBox);
      this.#points.length = end;
      const isUnread = window.region.length === 0 && notes.slice(noted).some((n) => UNSEEN.has(n));
      if (isUnread) notes.push('mask');
      else painted = this.#through(painted, window);
      // A clip path may have one of its own.
      const inner = { ...context, path: [...context.path, source] };
      if (name === 'clipPath')
        painted = this.#masked(painted, styled.propertiesOf(source), inner, start);
    }
    return painted;
  }

  /** What a mask or a clip path holds. It inherits from where it stands, not from its user. */
  #held(source: SvgElement, context: Context): Painted[] {
    const style = styleAt(this.#reading.styled, source);
    return this.#all(source.children, { ...context, style, path: [...context.path, source] });
  }

  #clip(clip: SvgElement, context: Context, unitBox: () => Matrix): Window {
    const own = this.#reading.styled.propertiesOf(clip);
    const units = own.get('clipPathUnits') === 'objectBoundingBox' ? unitBox() : IDENTITY;
    const matrix = matrixProduct(context.matrix, transformOf(own, context.viewport), units);
    const content = this.#held(clip, { ...context, matrix, purpose: 'clip' });
    return { region: content.flatMap(({ polygons }) => polygons), opacity: 1 };
  }

  #mask(mask: SvgElement, context: Context, unitBox: () => Matrix): Window {
    const { styled, budget } = this.#reading;
    const own = styled.propertiesOf(mask);
    const boxed = (): Matrix => matrixProduct(context.matrix, unitBox());
    const frame =
      own.get('maskUnits') === 'userSpaceOnUse'
        ? boxRegion(maskBox(own, context.viewport), context.matrix)
        : boxRegion(maskBox(own, [1, 1]), boxed());
    const matrix = own.get('maskContentUnits') === 'objectBoundingBox' ? boxed() : context.matrix;
    const content = this.#held(mask, { ...context, matrix, purpose: 'mask' });
    return maskWindow(this.#through(content, { region: frame, opacity: 1 }), own, budget);
  }

  #shape(element: SvgElement, own: Properties, context: Context): Painted[] {
    const { styled, detail, budget, notes } = this.#reading;
    const { style, matrix, viewport } = context;
    if (/hidden|collapse/.test(keyword(style, 'visibility') ?? '')) return [];
    const data = shapePathData(element.name, own, viewport);
    if (data === undefined) {
      const kind = UNREADABLE.get(element.name);
      if (kind) notes.push(kind);
      return [];
    }
    const { lines, broken } = pathLines(data, detail, budget);
    if (broken) notes.push('broken');
    const points = lines.flatMap((line) => line.points.map((point) => matrixApply(matrix, point)));
    if (context.purpose !== 'bounds') {
      for (const point of points) this.#points.push(point);
      return shapePainted(lines, own, context, this.#reading);
    }
    const isStroked = paintOf(styled, style, 'stroke', notes);
    if (points.length === 0 || !(isStroked ?? paintOf(styled, style, 'fill', notes))) return [];
    const width = isStroked ? penOf(style, viewport, detail.turn).width * matrixScale(matrix) : 0;
    const { minX, minY, maxX, maxY } = boundsGrow(boundsOfPoints(points), width / 2);
    this.#points.push([minX, minY], [maxX, maxY]);
    return [];
  }
}
