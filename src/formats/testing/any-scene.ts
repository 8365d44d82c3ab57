import fc from 'fast-check';
import { categoryNameProblem } from '../../filters/registry';
import { anyPolygon } from '../../geometry/testing/shapes';
import type { Shape } from '../../geometry/types';
import { QUANTITIES } from '../../scene/model/measures';
import { parseScene } from '../../scene/schema/parse';
import type { BodyTemplate, Joint, Scene } from '../../scene/model/types';

const AWKWARD = [
  '__proto__',
  'constructor',
  'ALL',
  '箱',
  'ящик',
  '🪨',
  '"\\\n',
  '<b>',
  '\ud800',
  '#v1.',
];

const anyName = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 }),
);
const between = (min: number, max: number): fc.Arbitrary<number> =>
  fc.oneof(
    fc.double({ min, max, noNaN: true }),
    fc.integer({ min: 0, max: 999_983 }).map((part) => min + ((max - min) * part) / 999_983),
  );
const anyVec = fc.tuple(between(-5000, 5000), between(-5000, 5000));
const anyBits = fc.oneof(fc.integer(), fc.nat(15), fc.constant('all'));
const anyColor = fc.nat(0xffffff).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
const some = <T>(item: fc.Arbitrary<T>, maxLength = 3): fc.Arbitrary<T[]> =>
  fc.array(item, { maxLength });

const SHAPES: Record<Shape['type'], fc.Arbitrary<Shape>> = {
  box: fc.record({ type: fc.constant('box'), width: between(1, 900), height: between(1, 900) }),
  circle: fc.record({ type: fc.constant('circle'), radius: between(1, 400) }),
  polygon: anyPolygon,
};
const anyShape = fc.oneof(...Object.values(SHAPES));

function anyTemplate(filter: fc.Arbitrary<string>) {
  const sensor = fc.record(
    { shape: anyShape, offset: anyVec, filter },
    { requiredKeys: ['shape'] },
  );
  return fc.record(
    {
      shape: anyShape,
      label: fc.string(),
      position: anyVec,
      angle: between(-100, 100),
      velocity: anyVec,
      angularVelocity: between(-50, 50),
      static: fc.boolean(),
      sensor: fc.boolean(),
      density: between(0.0001, 1),
      friction: between(0, 2),
      restitution: between(0, 1),
      airDrag: between(0, 5),
      filter,
      color: anyColor,
      sensors: some(sensor, 2),
    } satisfies Record<keyof BodyTemplate, unknown>,
    { requiredKeys: ['shape', 'sensors'] },
  );
}

function anyJoint(body: fc.Arbitrary<string>) {
  const ends = fc.record(
    { a: body, b: body, anchorA: anyVec, anchorB: anyVec },
    { requiredKeys: ['a'] },
  );
  const kinds: Record<Joint['type'], fc.Arbitrary<object>> = {
    pin: fc.constant({ type: 'pin' }),
    rod: fc.constant({ type: 'rod' }),
    spring: fc.record({
      type: fc.constant('spring'),
      length: between(0, 500),
      stiffness: between(0, 500),
      damping: between(0, 5),
    }),
  };
  return fc.tuple(ends, fc.oneof(...Object.values(kinds))).map(([{ b, ...rest }, fields]) => ({
    ...rest,
    ...fields,
    b: b === rest.a ? undefined : b,
  }));
}

const anySettings = fc.record(
  {
    title: anyName,
    notes: fc.string({ unit: 'binary' }),
    world: fc.record({
      engine: fc.constantFrom('matter', 'box2d'),
      gravity: anyVec,
      substeps: fc.integer({ min: 1, max: 16 }),
    }),
    categories: fc
      .uniqueArray(
        anyName.filter((name) => categoryNameProblem(name) === null),
        { maxLength: 5 },
      )
      .map((names) => names.map((name, at) => ({ name, bit: (at * 31) % 32 }))),
    knife: fc.record(
      { mask: anyBits, static: fc.boolean(), swipe: fc.boolean() },
      { requiredKeys: [] },
    ),
    plots: some(
      fc.record({
        quantities: fc.subarray([...QUANTITIES], { minLength: 1 }),
        bodies: some(anyName),
        total: fc.boolean(),
        firstSeconds: fc.integer({ min: 1, max: 60 }),
      }),
    ),
    overlays: fc.record(
      { grid: fc.boolean(), ruler: fc.tuple(anyVec, anyVec) },
      { requiredKeys: [] },
    ),
    view: anyVec.map(([minX, minY]) => ({ minX, minY, maxX: minX + 800, maxY: minY + 600 })),
  },
  { requiredKeys: [] },
);

const anyFilters = fc.uniqueArray(
  fc.record(
    {
      name: fc.oneof(anyName, fc.constant('default')),
      category: anyBits,
      mask: anyBits,
      group: fc.integer(),
      color: anyColor,
    },
    { requiredKeys: ['name'] },
  ),
  { selector: ({ name }) => name, maxLength: 4 },
);

function withSensorIds<T extends { sensors: object[] }>(template: T, owner: string): T {
  const sensors = template.sensors.map((sensor, at) => ({
    ...sensor,
    id: `${owner} sensor ${at}`,
  }));
  return { ...template, sensors };
}

/** Valid scenes that between them use every field of the format. */
export const anyScene: fc.Arbitrary<Scene> = fc
  .tuple(anySettings, anyFilters, fc.uniqueArray(anyName, { minLength: 1, maxLength: 6 }))
  .chain(([settings, filters, ids]) => {
    const filter = fc.constantFrom('default', ...filters.map(({ name }) => name));
    const template = anyTemplate(filter);
    const timing = {
      every: fc.integer({ min: 1, max: 99 }),
      delay: fc.nat(9),
      limit: fc.integer({ min: 1 }),
    };
    return fc
      .record({
        bodies: fc.array(template, { minLength: ids.length, maxLength: ids.length }),
        joints: some(anyJoint(fc.constantFrom(...ids))),
        emitters: some(fc.record({ ...timing, body: template }), 2),
        expectations: some(fc.record({ a: filter, b: filter, collide: fc.boolean() })),
      })
      .map(({ bodies, joints, emitters, expectations }) =>
        parseScene({
          version: 1,
          ...settings,
          filters,
          expectations,
          bodies: bodies.map((body, at) => ({
            ...withSensorIds(body, `body ${at}`),
            id: ids[at],
            emitter: at < emitters.length ? `emitter ${at}` : undefined,
          })),
          joints: joints.map((joint, at) => ({ ...joint, id: `joint ${at}` })),
          emitters: emitters.map((emitter, at) => ({
            ...emitter,
            id: `emitter ${at}`,
            body: withSensorIds(emitter.body, `emitter ${at}`),
          })),
        }),
      );
  });
