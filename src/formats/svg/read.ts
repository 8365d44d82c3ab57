import { boundsCentre, boundsOfPoints, boundsSize } from '../../geometry/bounds';
import type { Bounds } from '../../geometry/types';
import { LIMITS } from '../../scene/model/limits';
import { Budget } from './budget';
import { cascadeOf } from './cascade';
import { svgParse } from './document';
import type { Detail } from './flatten';
import { visibleIslands, type Island } from './layers';
import { IDENTITY, matrixProduct, matrixScale, scaling, translation, type Matrix } from './matrix';
import type { Styled } from './paint';
import { progressWithin, type OnProgress } from './progress';
import { pointCount, TOO_FAR } from './regions';
import type { Note } from './report';
import type { Reading } from './shape';
import { pageBox, sizeOf } from './viewport';
import { Walk } from './walk';

export interface Drawing {
  /** In the file's order. None overlaps another. */
  readonly islands: readonly Island[];
  readonly notes: readonly Note[];
}

const FINE: Detail = { turn: Math.PI / 20, fewestSides: 4 };
const COARSE: Detail = { turn: Math.PI / 6, fewestSides: 2 };

/** px, in the file or as it arrives. A thinner stroke would make a speck. */
const HAIRLINE = 2;
/** Of the page's longer side. An icon's strokes are thin in px, but they are its whole substance. */
const HAIRLINE_SHARE = 1 / 50;
/** px. In a drawing that is scaled to fit, an open hairline is made this wide. */
const THINNEST = 3;

function readingOf(styled: Styled, detail: Detail, matrix: Matrix, thinnest: number): Reading {
  const scale = matrixScale(matrix);
  const root = styled.propertiesOf(styled.document.root);
  const page = pageBox(root)?.size;
  const [shownWidth] = sizeOf(root, [0, 0]);
  const ofPage = page ? HAIRLINE_SHARE * Math.max(...page) * scale : Infinity;
  return {
    styled,
    detail,
    budget: new Budget(),
    notes: [],
    // Less a rounding error, so that a stroke of just that width is none however it is turned.
    hairline: Math.min(HAIRLINE * Math.max(1, scale), ofPage) * (1 - 1e-4),
    thinnest,
    pixel: page && shownWidth > 0 ? (scale * page[0]) / shownWidth : scale,
  };
}

/** `matrix` takes the file's user units to px. */
function drawingOf(styled: Styled, matrix: Matrix, onProgress: OnProgress, thinnest = 0): Drawing {
  const read = (detail: Detail): Drawing => {
    const reading = readingOf(styled, detail, matrix, thinnest);
    const painted = new Walk(reading, progressWithin(onProgress, 0, 0.7)).drawing(matrix);
    const islands = visibleIslands(painted, reading, progressWithin(onProgress, 0.7, 1));
    return { islands, notes: reading.notes };
  };
  const fine = read(FINE);
  const polygons = fine.islands.map(({ polygon }) => polygon);
  const fits =
    pointCount(polygons) <= LIMITS.scenePoints &&
    polygons.every((polygon) => pointCount([polygon]) <= LIMITS.shapePoints);
  return fits ? fine : read(COARSE);
}

export function islandsBounds(islands: readonly Island[]): Bounds {
  return boundsOfPoints(islands.flatMap(({ polygon }) => polygon.outline));
}

function inPlace(styled: Styled, onProgress: OnProgress): Drawing {
  const drawing = drawingOf(styled, IDENTITY, onProgress);
  const reach = Math.max(...Object.values(islandsBounds(drawing.islands)).map(Math.abs));
  if (drawing.islands.length > 0 && reach > LIMITS.extent) throw new Error(TOO_FAR);
  return drawing;
}

/** Takes the middle of the bounds to the origin, and makes their longer side `size`. */
function fitting(bounds: Bounds, size: number): Matrix {
  const scale = size / Math.max(...boundsSize(bounds));
  const [x, y] = boundsCentre(bounds);
  const isUsable = scale > 0 && scale < Infinity;
  return isUsable ? matrixProduct(scaling(scale, scale), translation(-x, -y)) : IDENTITY;
}

/** What shows is known only once it is read, and what is too thin to keep depends on the scale. */
function fitted(styled: Styled, size: number, onProgress: OnProgress): Drawing {
  const survey = new Walk(
    readingOf(styled, COARSE, IDENTITY, 0),
    progressWithin(onProgress, 0, 0.2),
  );
  const rough = fitting(survey.bounds(), size);
  const first = drawingOf(styled, rough, progressWithin(onProgress, 0.2, 0.6), THINNEST);
  if (first.islands.length === 0) return first;
  const again = fitting(islandsBounds(first.islands), size);
  if (Math.abs(matrixScale(again) - 1) < 1e-9) return first;
  return drawingOf(
    styled,
    matrixProduct(again, rough),
    progressWithin(onProgress, 0.6, 1),
    THINNEST,
  );
}

/** The shapes of an SVG: `size` px long near the origin, or else in place, a user unit to a px. */
export function svgRead(text: string, size?: number, onProgress: OnProgress = () => {}): Drawing {
  const document = svgParse(text);
  let unreadColors = 0;
  const styled = { document, propertiesOf: cascadeOf(document, () => unreadColors++) };
  const { islands, notes } =
    size === undefined ? inPlace(styled, onProgress) : fitted(styled, size, onProgress);
  return { islands, notes: [...notes, ...Array<Note>(unreadColors).fill('color')] };
}
