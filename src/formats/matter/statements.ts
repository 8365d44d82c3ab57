import { shapeConvexParts } from '../../geometry/convex-parts';
import { poseApply } from '../../geometry/pose';
import { shapeProperties } from '../../geometry/shape';
import type { Shape, Vec } from '../../geometry/types';
import { vecAdd, vecEquals, vecSub } from '../../geometry/vec';
import { livingCopies } from '../../scene/model/copies';
import { BODY_DEFAULTS } from '../../scene/model/defaults';
import { stableSprings } from '../../scene/model/springs';
import type { Body, BodyTemplate, Emitter, Joint, Scene, Spring } from '../../scene/model/types';
import { commentText, stringLiteral } from '../../code/identifier';
import type HELPERS from './helper-text.json';
import type { AddOptions } from './helpers';

export type Helper = keyof typeof HELPERS;

/** The identifier of each filter's constant, by the filter's name. */
export type FilterIdentifiers = ReadonlyMap<string, string>;

type Fields<Key extends string = string> = { [key in Key]?: string | number | boolean };

export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}

function point([x, y]: Vec): string {
  return `[${x}, ${y}]`;
}

/** Leaves out the fields that are false or undefined. */
function object(fields: Fields): string {
  const present = Object.entries(fields).filter(
    ([, value]) => value !== false && value !== undefined,
  );
  return `{ ${present.map(([key, value]) => `${key}: ${value}`).join(', ')} }`;
}

function bodyReference(id: string): string {
  return /^[A-Za-z_]\w*$/.test(id) ? `bodies.${id}` : `bodies[${stringLiteral(id)}]`;
}

interface ShapeKind<Kind extends Shape> {
  readonly helper: Helper;
  parameters(shape: Kind): string;
}

export const SHAPES: { [Kind in Shape as Kind['type']]: ShapeKind<Kind> } = {
  box: { helper: 'box', parameters: ({ width, height }) => `${width}, ${height}` },
  circle: { helper: 'circle', parameters: ({ radius }) => `${radius}` },
  polygon: {
    helper: 'polygon',
    parameters(shape) {
      const { area, moment, centroid } = shapeProperties(shape);
      const parts = shapeConvexParts(shape).map((ring) => `  [${ring.map(point).join(', ')}],\n`);
      const centre = !vecEquals(centroid, [0, 0]) && point(centroid);
      return `${object({ area, moment, centre })}, [\n${parts.join('')}]`;
    },
  },
};

function shapeCall(shape: Shape): string {
  const kind: ShapeKind<Shape> = SHAPES[shape.type];
  return `${kind.helper}(${kind.parameters(shape)})`;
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
};

function templateStatements(
  body: BodyTemplate,
  naming: Naming,
  filters: FilterIdentifiers,
): string {
  const { centroid } = shapeProperties(body.shape);
  const fields = Object.values(BODY_FIELDS).map((write) => write?.(body, naming));
  const options = object(Object.assign({}, ...fields));
  const add = `add(${naming.id}, ${shapeCall(body.shape)}, ${filters.get(body.filter)}, ${options})`;
  const sensors = body.sensors.map(({ id, shape, offset, filter }) => {
    const at = point(vecSub(vecAdd(offset, shapeProperties(shape).centroid), centroid));
    return `attachSensor(${naming.sensorId(id)}, ${naming.reference}, ${shapeCall(shape)}, ${filters.get(filter)}, ${at});`;
  });
  return [body.sensor ? `makeSensor(${naming.id}, ${add});` : `${add};`, ...sensors].join('\n');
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
  { id, every, delay, limit, body }: Emitter,
  bodies: readonly Body[],
  filters: FilterIdentifiers,
): string {
  const numbered = (stem: string): string => `${stringLiteral(`${stem}-`)} + number`;
  const label = body.label === undefined ? undefined : numbered(body.label);
  const create = templateStatements(
    body,
    { id: 'id', reference: 'bodies[id]', label, sensorId: numbered },
    filters,
  );
  const copies = [...livingCopies(bodies, id).values()].map(
    (ids) => `[${ids.map(stringLiteral).join(', ')}]`,
  );
  const timing = object({
    every,
    delay: delay > 0 && delay,
    limit,
    alive: copies.length > 0 && `[${copies.join(', ')}]`,
  });
  const parameters = label !== undefined || body.sensors.length > 0 ? 'id, number' : 'id';
  return `emitter(${stringLiteral(id)}, ${timing}, (${parameters}) => {\n${indented(create)}\n});`;
}

interface JointKind<Kind extends Joint> {
  /** The one to call, and then those that it needs. */
  readonly helpers: readonly [Helper, ...Helper[]];
  /** What follows the two ends in the call, and a remark. `stable` has the springs, by id. */
  write(joint: Kind, stable: ReadonlyMap<string, Spring>): [settings: string, note?: string];
}

export const JOINTS: { [Kind in Joint as Kind['type']]: JointKind<Kind> } = {
  pin: { helpers: ['join'], write: () => ['0'] },
  rod: { helpers: ['join'], write: ({ length }) => [`${length}`] },
  spring: {
    helpers: ['spring', 'springEnd', 'push', 'pull'],
    write(joint, stable) {
      const { length, stiffness, damping } = stable.get(joint.id)!;
      const softened = stiffness < joint.stiffness || damping < joint.damping;
      const law = object({ length, stiffness, damping: damping > 0 && damping });
      return [law, softened ? ', softened to what is stable' : ''];
    },
  },
};

export function jointStatements({ bodies, joints, world }: Scene): string[] {
  const byId = new Map(bodies.map((body) => [body.id, body]));
  const springs = stableSprings(joints, (id) => byId.get(id), world.substeps);
  const stable = new Map(springs.map((spring) => [spring.id, spring]));
  const end = (id: string | undefined, anchor: Vec): string => {
    if (id === undefined) return `null, ${point(anchor)}`;
    return `${bodyReference(id)}, ${point(vecSub(anchor, shapeProperties(byId.get(id)!.shape).centroid))}`;
  };
  return joints.map((joint) => {
    const kind: JointKind<Joint> = JOINTS[joint.type];
    const [settings, note = ''] = kind.write(joint, stable);
    const ends = `${end(joint.a, joint.anchorA)}, ${end(joint.b, joint.anchorB)}`;
    return `${kind.helpers[0]}(${ends}, ${settings}); // ${commentText(joint.id)}${note}`;
  });
}
