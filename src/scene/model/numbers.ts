import { boundsSize } from '../../geometry/bounds';
import { memoize } from '../../geometry/memo';
import { shapeBounds, shapeProperties } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { BODY_DEFAULTS, SCATTER_DEFAULTS } from './defaults';
import type { Force, Push } from './forces';
import type { NumberName } from './trials';
import type { Body, BodyTemplate, Emitter, Joint, Rope, Scene, Slider } from './types';
import { type Unit, unit, type UnitSystem, verticalUnit } from './unit-systems';
import { PIXELS_PER_METRE as METRE, STEPS_PER_SECOND } from './units';

// The numbers of a scene that `{target, field}` can name, with their labels and units.

interface NumberKind {
  readonly label: string;
  /** One of the unit system's, or one that is the same in all of them. */
  readonly unit: 'length' | 'speed' | 'angle' | 'spin' | Unit;
  readonly vertical?: boolean;
  /** What it is where the scene leaves it out. */
  readonly absent?: number;
}

type Fields = Readonly<Record<string, NumberKind>>;

const PLAIN = unit('');
const SECONDS = unit('s');
const STEPS = unit('s', STEPS_PER_SECOND);
const ACCELERATION = unit('m/s²', METRE);
const DENSITY: NumberKind = { label: 'Density', unit: unit('kg/m²', 1 / (METRE * METRE)) };
const LENGTH: NumberKind = { label: 'Length', unit: 'length' };

function vector(field: string, label: string, across: NumberKind['unit']): Fields {
  return {
    [`${field}.0`]: { label: `${label} x`, unit: across },
    [`${field}.1`]: { label: `${label} y`, unit: across, vertical: true },
  };
}

function limits(of: NumberKind['unit']): Fields {
  return {
    'limits.0': { label: 'Lower limit', unit: of },
    'limits.1': { label: 'Upper limit', unit: of },
  };
}

const ANCHORS = {
  ...vector('anchorA', 'Anchor A', 'length'),
  ...vector('anchorB', 'Anchor B', 'length'),
};

const SIZES: Fields = {
  'shape.radius': { label: 'Radius', unit: 'length' },
  'shape.innerRadius': { label: 'Inner radius', unit: 'length' },
  'shape.width': { label: 'Width', unit: 'length' },
  'shape.height': { label: 'Height', unit: 'length' },
};

type TargetKind = 'world' | 'body' | 'sensor' | 'emitter' | Joint['type'] | Force['type'];

const FIELDS: Readonly<Record<TargetKind, Fields>> = {
  world: {
    'gravity.0': { label: 'Gravity across', unit: ACCELERATION },
    // Downward, as g is in a formula.
    'gravity.1': { label: 'Gravity', unit: ACCELERATION },
    substeps: { label: 'Substeps', unit: PLAIN },
  },
  body: {
    mass: { label: 'Mass', unit: unit('kg') },
    density: DENSITY,
    ...SIZES,
    angle: { label: 'Angle', unit: 'angle' },
    ...vector('position', 'Position', 'length'),
    ...vector('velocity', 'Velocity', 'speed'),
    angularVelocity: { label: 'Spin', unit: 'spin' },
    friction: { label: 'Friction', unit: PLAIN },
    restitution: { label: 'Restitution', unit: PLAIN },
    airDrag: { label: 'Air drag', unit: unit('/s') },
    surfaceSpeed: { label: 'Surface speed', unit: 'speed', absent: 0 },
    ...vector('motion.travel', 'Travel', 'length'),
    'motion.period': { label: 'Round trip', unit: SECONDS },
    'motion.spin': { label: 'Spin', unit: 'spin' },
  },
  sensor: { ...SIZES, ...vector('offset', 'Offset', 'length') },
  emitter: {
    every: { label: 'Time between copies', unit: STEPS },
    delay: { label: 'Delay', unit: STEPS },
    limit: { label: 'Most alive', unit: PLAIN },
    'scatter.position': { label: 'Scatter of position', unit: 'length' },
    'scatter.angle': { label: 'Scatter of angle', unit: 'angle' },
    'scatter.speed': { label: 'Scatter of speed', unit: unit('%', 0.01) },
    'scatter.seed': { label: 'Seed', unit: PLAIN },
  },
  rod: { length: LENGTH, ...ANCHORS },
  rope: { length: LENGTH, ...ANCHORS },
  spring: {
    length: { label: 'Rest length', unit: 'length' },
    stiffness: { label: 'Stiffness', unit: unit('N/m') },
    damping: { label: 'Damping', unit: unit('N·s/m') },
    ...ANCHORS,
  },
  weld: ANCHORS,
  pin: {
    'motor.speed': { label: 'Motor speed', unit: 'spin' },
    'motor.maxTorque': { label: 'Motor torque', unit: unit('N·m') },
    ...limits('angle'),
    ...ANCHORS,
  },
  slider: {
    'motor.speed': { label: 'Motor speed', unit: 'speed' },
    'motor.maxForce': { label: 'Motor force', unit: unit('N') },
    ...limits('length'),
    ...ANCHORS,
  },
  push: {
    ...vector('force', 'Force', unit('N')),
    torque: { label: 'Torque', unit: unit('N·m') },
    ...vector('anchor', 'Anchor', 'length'),
    from: { label: 'Start of push', unit: SECONDS },
    until: { label: 'End of push', unit: SECONDS },
    period: { label: 'Period of push', unit: SECONDS },
  },
  attraction: { strength: { label: 'Strength', unit: unit('m³/s²') } },
  fluid: {
    density: { ...DENSITY, label: 'Fluid density' },
    drag: { label: 'Drag', unit: unit('N·s/m') },
    quadraticDrag: { label: 'Quadratic drag', unit: unit('N·s²/m²') },
    ...vector('flow', 'Flow', 'speed'),
  },
};

/** Something that has numbers. */
export interface Target {
  readonly id: string;
  readonly label: string;
  readonly kind: TargetKind;
  readonly item: object;
  /** What a sensor is attached to, or what a force is on. */
  readonly holder?: () => Target;
}

/** All that holds numbers. A view will do, but for its bodies' poses and velocities. */
export type Numbered = Pick<Scene, 'world' | 'forces' | 'joints' | 'bodies' | 'emitters'>;

function bodyTarget(item: Body): Target {
  return { id: item.id, label: item.label, kind: 'body', item };
}

function targetsAmong(
  scene: Numbered,
  wanted: (item: { readonly id: string }) => boolean,
): Target[] {
  const { world, forces, joints, bodies, emitters } = scene;
  const named = (
    item: { readonly id: string },
    kind: TargetKind,
    holder?: () => Target,
  ): Target => ({ id: item.id, label: item.id, kind, item, holder });
  const sensorsOf = ({ sensors }: BodyTemplate, holder: () => Target): Target[] =>
    sensors.filter(wanted).map((sensor) => named(sensor, 'sensor', holder));
  return [
    ...[{ id: 'world', label: 'World', kind: 'world' as const, item: world }].filter(wanted),
    ...forces
      .filter(wanted)
      .map((force) =>
        named(force, force.type, () => bodyTarget(bodies.find(({ id }) => id === force.body)!)),
      ),
    ...joints.filter(wanted).map((joint) => named(joint, joint.type)),
    ...bodies
      .filter(wanted)
      .sort((a, b) => Number(b.static) - Number(a.static))
      .map(bodyTarget),
    ...emitters.filter(wanted).map((emitter) => named(emitter, 'emitter')),
    ...bodies.flatMap((body) => sensorsOf(body, () => bodyTarget(body))),
    ...emitters.flatMap((emitter) => sensorsOf(emitter.body, () => named(emitter, 'emitter'))),
  ];
}

/** The world, forces, joints, static bodies, other bodies, emitters and attached sensors, in that order. */
export const sceneTargets = memoize((scene: Numbered) => targetsAmong(scene, () => true));

/** A body, a joint and a force may share an id. */
export function targetsWithId(scene: Numbered, id: string): Target[] {
  return targetsAmong(scene, (item) => item.id === id);
}

/** An emitter's body, whose numbers are the emitter's under `body.`. */
export function templateTarget(emitter: Target): Target {
  return { ...emitter, kind: 'body', item: (emitter.item as Emitter).body };
}

function fieldValue({ kind, item }: Target, field: string): number | undefined {
  if (kind === 'body' && field === 'mass') {
    const { density, shape } = item as Body;
    return density * shapeProperties(shape).area;
  }
  const value = field
    .split('.')
    .reduce<unknown>((at, key) => (at as Record<string, unknown> | undefined)?.[key], item);
  return (value as number | undefined) ?? FIELDS[kind][field]?.absent;
}

/** Those of `FIELDS` that it has. Saved runs list exactly these, so new ones go in `furtherNumbers`. */
export function basicNumbers(target: Target): Map<string, number> {
  return new Map(
    Object.keys(FIELDS[target.kind]).flatMap((field) => {
      const value = fieldValue(target, field);
      return value === undefined ? [] : [[field, value]];
    }),
  );
}

/** With no kind, it is as `FIELDS` has it. */
type Further = readonly [field: string, value: number | undefined, kind?: NumberKind];

/** The numbers that are worked out, that stand for a default, or that belong to a part. */
function furtherNumbers(target: Target): Further[] {
  const { kind, item } = target;
  const held = (fields: Fields): Further[] =>
    Object.entries(fields).map(([field, one]) => [
      field,
      fieldValue(target, field) ?? one.absent,
      one,
    ]);
  switch (kind) {
    case 'world':
      return held({
        newBodyAirDrag: {
          ...FIELDS.body.airDrag!,
          label: 'Default drag',
          absent: BODY_DEFAULTS.airDrag,
        },
      });
    case 'body':
    case 'sensor': {
      const { shape } = item as Body;
      if (shape.type === 'box' || shape.type === 'circle') return [];
      // A straight track has nothing to stretch sideways.
      const [width, height] = boundsSize(shapeBounds(shape));
      return [
        ['shape.width', width || undefined],
        ['shape.height', height || undefined],
      ];
    }
    case 'emitter': {
      const { position, angle, speed, seed } = (item as Emitter).scatter ?? SCATTER_DEFAULTS;
      return [
        ...Object.entries({ position, angle, speed, seed }).map(([key, value]): Further => [
          `scatter.${key}`,
          value,
        ]),
        ...[...numbersOf(templateTarget(target))].map(([field, one]): Further => [
          `body.${field}`,
          one.value,
          one,
        ]),
      ];
    }
    case 'rope':
      return (item as Rope).pulleys.flatMap((_, at) =>
        held(vector(`pulleys.${at}`, `Pulley ${at + 1}`, 'length')),
      );
    case 'slider': {
      const [x, y] = (item as Slider).axis;
      return [['axis', Math.atan2(y, x), { label: 'Axis', unit: 'angle' }]];
    }
    case 'push': {
      const { period } = item as Push;
      const [x, y] = pushAnchor(target);
      const phase = { label: 'Phase of push', unit: unit('°', 1 / 360), absent: 0 };
      return [['anchor.0', x], ['anchor.1', y], ...(period ? held({ phase }) : [])];
    }
    default:
      return [];
  }
}

/** A push with no anchor acts at its body's centre of mass. */
export function pushAnchor({ item, holder }: Target): Vec {
  return (item as Push).anchor ?? shapeProperties((holder!().item as Body).shape).centroid;
}

function numbersOf(target: Target): Map<string, NumberKind & { readonly value: number }> {
  const all: Further[] = [...basicNumbers(target), ...furtherNumbers(target)];
  return new Map(
    all.flatMap(([field, value, kind = FIELDS[target.kind][field]!]) =>
      value === undefined ? [] : [[field, { ...kind, value }]],
    ),
  );
}

/** By field, in the scene's units. */
export function targetNumbers(target: Target): Map<string, number> {
  return new Map([...numbersOf(target)].map(([field, { value }]) => [field, value]));
}

export function findTarget(scene: Numbered, { target, field }: NumberName): Target | undefined {
  return targetsWithId(scene, target).find(
    (one) => Object.hasOwn(FIELDS[one.kind], field) || numbersOf(one).has(field),
  );
}

/** In the scene's units. Undefined if the scene has no such number. */
export function readNumber(scene: Numbered, name: NumberName): number | undefined {
  const target = findTarget(scene, name);
  return target && numbersOf(target).get(name.field)?.value;
}

export interface NumberText {
  readonly label: string;
  /** The label of what it belongs to. */
  readonly owner: string;
  readonly unit: Unit;
}

/** A number whose target is gone is known by its field alone. */
export function numberText(scene: Scene, name: NumberName, units: UnitSystem): NumberText {
  const target = findTarget(scene, name);
  const fields = target
    ? FIELDS[target.kind]
    : Object.values(FIELDS).find((some) => Object.hasOwn(some, name.field));
  const own = target && numbersOf(target).get(name.field);
  const kind: NumberKind = own ?? fields?.[name.field] ?? { label: name.field, unit: PLAIN };
  const across = typeof kind.unit === 'string' ? units[kind.unit] : kind.unit;
  return {
    label: kind.label,
    owner: target?.label ?? name.target,
    unit: kind.vertical ? verticalUnit(units, across) : across,
  };
}
