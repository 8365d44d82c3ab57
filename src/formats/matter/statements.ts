import { partRings, shapeConvexParts } from '../../geometry/convex-parts';
import { poseApply } from '../../geometry/pose';
import { shapeProperties } from '../../geometry/shape';
import type { CompoundPart, Ring, Shape } from '../../geometry/types';
import { vecAdd, vecEquals, vecSub } from '../../geometry/vec';
import type { Copies } from '../../scene/model/copies';
import { BODY_DEFAULTS } from '../../scene/model/defaults';
import type { Body, BodyTemplate, Emitter } from '../../scene/model/types';
import { stringLiteral } from '../../code/identifier';
import { convexOutline, partRingsAsWritten } from '../../geometry/written-parts';
import { bodyCentroid } from '../../scene/model/materials';
import { carriedScatter } from './force-statements';
import { tuningCalls } from './game-statements';
import type HELPERS from './helper-text.json';
import type { AddOptions } from './helpers';
import { bodyReference, indented, listOf, object, point, type Fields } from './literals';

export type Helper = keyof typeof HELPERS;

/** The identifier of each filter's constant, by the filter's name. */
export type FilterIdentifiers = ReadonlyMap<string, string>;

interface ShapeKind<Kind extends Shape> {
  readonly helper: Helper;
  /** A game's outlines are taken `asWritten`. */
  parameters(shape: Kind, asWritten: boolean): string;
}

function ringLiteral(ring: Ring): string {
  return `[${ring.map(point).join(', ')}]`;
}

function partLiterals(part: CompoundPart, asWritten: boolean): string[] {
  const { shape, offset, angle } = part;
  const ringsOf = asWritten ? partRingsAsWritten : partRings;
  if (shape.type !== 'circle') return ringsOf(part).map(ringLiteral);
  return [object({ at: point(offset), radius: shape.radius, angle: angle !== 0 && angle })];
}

function areaAndParts(shape: Shape, parts: readonly string[]): string {
  const { area, moment, centroid } = shapeProperties(shape);
  const centre = !vecEquals(centroid, [0, 0]) && point(centroid);
  return `${object({ area, moment, centre })}, [\n${parts.map((part) => `  ${part},\n`).join('')}]`;
}

const FROM_PARTS: ShapeKind<Shape> = {
  helper: 'polygon',
  parameters(shape, asWritten) {
    const outline = asWritten && shape.type === 'polygon' && convexOutline(shape);
    return areaAndParts(shape, (outline ? [outline] : shapeConvexParts(shape)).map(ringLiteral));
  },
};

const SHAPES: { [Kind in Shape as Kind['type']]: ShapeKind<Kind> } = {
  box: { helper: 'box', parameters: ({ width, height }) => `${width}, ${height}` },
  circle: {
    helper: 'circle',
    parameters: ({ radius, innerRadius }) =>
      innerRadius ? `${radius}, ${innerRadius}` : `${radius}`,
  },
  polygon: FROM_PARTS,
  track: FROM_PARTS,
  compound: {
    helper: 'compound',
    parameters: (shape, asWritten) =>
      areaAndParts(
        shape,
        shape.parts.flatMap((part) => partLiterals(part, asWritten)),
      ),
  },
};

function shapeCall(shape: Shape, asWritten = false): string {
  const kind: ShapeKind<Shape> = SHAPES[shape.type];
  return `${kind.helper}(${kind.parameters(shape, asWritten)})`;
}

/** How a body's id, label and sensors' ids are spelled, as code. */
interface Naming {
  readonly id: string;
  readonly reference: string;
  readonly label: string | undefined;
  sensorId(id: string): string;
}

type OptionWriter = (body: BodyTemplate, naming: Naming) => Fields<keyof AddOptions>;

function unlessDefault(field: keyof typeof BODY_DEFAULTS, option: keyof AddOptions): OptionWriter {
  return (body) => ({ [option]: body[field] !== BODY_DEFAULTS[field] && body[field] });
}

/** Each field as an option of `add`. Null is for those that templateStatements writes itself. */
const BODY_FIELDS: Record<keyof BodyTemplate, OptionWriter | null> = {
  position: (body) => ({ at: point(poseApply(body, shapeProperties(body.shape).centroid)) }),
  angle: unlessDefault('angle', 'angle'),
  velocity: ({ velocity }) => ({ velocity: !vecEquals(velocity, [0, 0]) && point(velocity) }),
  angularVelocity: unlessDefault('angularVelocity', 'spin'),
  static: unlessDefault('static', 'isStatic'),
  density: unlessDefault('density', 'density'),
  friction: unlessDefault('friction', 'friction'),
  restitution: unlessDefault('restitution', 'restitution'),
  airDrag: unlessDefault('airDrag', 'airDrag'),
  label: (_, { label }) => ({ label }),
  color: ({ color }) => ({ color: color && stringLiteral(color) }),
  shape: null,
  filter: null,
  sensor: null,
  sensors: null,
  fixedRotation: null,
  surfaceSpeed: null,
  oneWay: null,
  motion: null,
  matter: null,
};

/** The calls that follow `add`: each helper, and what it takes after the body. */
function behaviours(body: BodyTemplate): [helper: Helper, ...settings: string[]][] {
  const { fixedRotation, surfaceSpeed, oneWay, motion, position } = body;
  const calls: ReturnType<typeof behaviours> = tuningCalls(body);
  if (fixedRotation && !body.static) calls.push(['fixRotation']);
  if (surfaceSpeed) calls.push(['makeConveyor', `${surfaceSpeed}`]);
  if (oneWay) calls.push(['makeOneWay']);
  if (motion && body.static) {
    const path = object({ ...motion, travel: point(motion.travel) });
    calls.push(['makePlatform', path, point(position), point(bodyCentroid(body))]);
  }
  return calls;
}

/** Those that a body's statements call. */
export function bodyHelpers(body: BodyTemplate): Helper[] {
  return [
    'add',
    ...[body, ...body.sensors].map(({ shape }) => SHAPES[shape.type].helper),
    ...behaviours(body).map(([helper]) => helper),
    ...(body.sensor ? (['makeSensor'] as const) : []),
    ...body.sensors.map(() => 'attachSensor' as const),
  ];
}

function templateStatements(
  body: BodyTemplate,
  naming: Naming,
  filters: FilterIdentifiers,
  varied = (options: string): string => options,
): string {
  const centroid = bodyCentroid(body);
  const fields = Object.values(BODY_FIELDS).map((write) => write?.(body, naming));
  const options = varied(object(Object.assign({}, ...fields)));
  const add = `add(${naming.id}, ${shapeCall(body.shape, body.matter !== undefined)}, ${filters.get(body.filter)}, ${options})`;
  const sensors = body.sensors.map(({ id, shape, offset, filter }) => {
    const at = point(vecSub(vecAdd(offset, shapeProperties(shape).centroid), centroid));
    return `attachSensor(${naming.sensorId(id)}, ${naming.reference}, ${shapeCall(shape)}, ${filters.get(filter)}, ${at});`;
  });
  const calls = behaviours(body).map(
    ([helper, ...settings]) => `${helper}(${[naming.reference, ...settings].join(', ')});`,
  );
  const made = body.sensor ? `makeSensor(${naming.id}, ${add});` : `${add};`;
  return [made, ...calls, ...sensors].join('\n');
}

export function bodyStatements(body: Body, filters: FilterIdentifiers): string {
  const naming: Naming = {
    id: stringLiteral(body.id),
    reference: bodyReference(body.id),
    label: body.label === body.id ? undefined : stringLiteral(body.label),
    sensorId: stringLiteral,
  };
  return templateStatements(body, naming, filters);
}

export function emitterStatement(
  emitter: Emitter,
  living: Copies | undefined,
  filters: FilterIdentifiers,
): string {
  const { id, every, delay, limit, body } = emitter;
  const scatter = carriedScatter(emitter);
  const numbered = (stem: string): string => `${stringLiteral(`${stem}-`)} + number`;
  const label = body.label === undefined ? undefined : numbered(body.label);
  const create = templateStatements(
    body,
    { id: 'id', reference: 'bodies[id]', label, sensorId: numbered },
    filters,
    scatter &&
      ((options) => `scatterCopy(${stringLiteral(id)}, ${object({ ...scatter })}, ${options})`),
  );
  const copies = [...(living?.values() ?? [])].map((ids) => listOf(ids.map(stringLiteral)));
  const timing = object({
    every,
    delay: delay > 0 && delay,
    limit,
    alive: copies.length > 0 && listOf(copies),
  });
  const parameters = label !== undefined || body.sensors.length > 0 ? 'id, number' : 'id';
  return `emitter(${stringLiteral(id)}, ${timing}, (${parameters}) => {\n${indented(create)}\n});`;
}
