import { shapeConvexParts } from '../../geometry/convex-parts';
import { poseApply } from '../../geometry/pose';
import { shapeProperties } from '../../geometry/shape';
import type { Shape, Vec } from '../../geometry/types';
import { vecAdd, vecEquals, vecSub } from '../../geometry/vec';
import { livingCopies } from '../../scene/model/copies';
import { BODY_DEFAULTS } from '../../scene/model/defaults';
import type { Body, BodyTemplate, Emitter, Joint } from '../../scene/model/types';
import { commentText, stringLiteral } from '../../code/identifier';

/** The identifier of each filter's constant, by the filter's name. */
export type FilterIdentifiers = ReadonlyMap<string, string>;

type Fields = Record<string, string | number | boolean | undefined>;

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

function shapeCall(shape: Shape): string {
  if (shape.type === 'box') return `box(${shape.width}, ${shape.height})`;
  if (shape.type === 'circle') return `circle(${shape.radius})`;
  const { area, moment, centroid } = shapeProperties(shape);
  const parts = shapeConvexParts(shape).map((ring) => `  [${ring.map(point).join(', ')}],\n`);
  const centre = !vecEquals(centroid, [0, 0]) && point(centroid);
  return `polygon(${object({ area, moment, centre })}, [\n${parts.join('')}])`;
}

/** How a body's id, label and sensors' ids are spelled, as code. */
interface Naming {
  readonly id: string;
  readonly reference: string;
  readonly label: string | undefined;
  sensorId(id: string): string;
}

function templateStatements(
  body: BodyTemplate,
  naming: Naming,
  filters: FilterIdentifiers,
): string {
  const { centroid } = shapeProperties(body.shape);
  const unusual = (
    field: 'angle' | 'angularVelocity' | 'density' | 'friction' | 'restitution' | 'airDrag',
  ): number | false => body[field] !== BODY_DEFAULTS[field] && body[field];
  const options = object({
    at: point(poseApply(body, centroid)),
    angle: unusual('angle'),
    velocity: !vecEquals(body.velocity, [0, 0]) && point(body.velocity),
    spin: unusual('angularVelocity'),
    isStatic: body.static,
    density: unusual('density'),
    friction: unusual('friction'),
    restitution: unusual('restitution'),
    airDrag: unusual('airDrag'),
    label: naming.label,
    color: body.color && stringLiteral(body.color),
  });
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

export function jointStatement(
  joint: Joint,
  bodyOf: (id: string) => Body | undefined,
  note = '',
): string {
  const end = (id: string | undefined, anchor: Vec): string => {
    if (id === undefined) return `null, ${point(anchor)}`;
    return `${bodyReference(id)}, ${point(vecSub(anchor, shapeProperties(bodyOf(id)!.shape).centroid))}`;
  };
  const ends = `${end(joint.a, joint.anchorA)}, ${end(joint.b, joint.anchorB)}`;
  const comment = `// ${commentText(joint.id)}${note}`;
  if (joint.type !== 'spring')
    return `join(${ends}, ${joint.type === 'rod' ? joint.length : 0}); ${comment}`;
  const { length, stiffness, damping } = joint;
  return `spring(${ends}, ${object({ length, stiffness, damping: damping > 0 && damping })}); ${comment}`;
}
