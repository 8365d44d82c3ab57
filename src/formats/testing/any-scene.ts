import fc from 'fast-check';
import { categoryNameProblem } from '../../filters/registry';
import { anyPolygon } from '../../geometry/testing/shapes';
import type { PartShape, Shape } from '../../geometry/types';
import { MATTER_WORLD_DEFAULTS } from '../../scene/model/matter-values';
import { QUANTITIES } from '../../scene/model/measures';
import type { Rule } from '../../scene/model/rules';
import { parseScene } from '../../scene/schema/parse';
import type { BodyTemplate, Joint, Scene } from '../../scene/model/types';
import { anyForce, anyScatter } from './any-force';
import { anyControl, anyPlayer } from './any-player';
import { anyTrials } from './any-trials';
import {
  anyBits,
  anyColor,
  anyKeys,
  anyName,
  anyVec,
  between,
  named,
  on,
  optional,
  some,
} from './any-value';

const PART_SHAPES: Record<PartShape['type'], fc.Arbitrary<PartShape>> = {
  box: fc.record({ type: fc.constant('box'), width: between(1, 900), height: between(1, 900) }),
  circle: fc
    .tuple(between(1, 400), fc.option(between(0.1, 0.95), { freq: 2 }))
    .map(([radius, hole]) => ({
      type: 'circle',
      radius,
      ...(hole && { innerRadius: hole * radius }),
    })),
  polygon: anyPolygon,
};
const anyPart = fc.record({
  shape: fc.oneof(...Object.values(PART_SHAPES)),
  offset: anyVec,
  angle: between(-7, 7),
});
const SHAPES: Record<Shape['type'], fc.Arbitrary<Shape>> = {
  ...PART_SHAPES,
  compound: fc
    .array(anyPart, { minLength: 1, maxLength: 3 })
    .map((parts) => ({ type: 'compound', parts })),
  track: fc
    .uniqueArray(fc.tuple(fc.nat(300), fc.nat(300)), {
      minLength: 2,
      maxLength: 5,
      selector: String,
    })
    .map((points) => ({ type: 'track', points })),
};
const anyShape = fc.oneof(...Object.values(SHAPES));
const hasArea = ({ shape }: { shape: Shape }): boolean => shape.type !== 'track';

function anyTemplate(filter: fc.Arbitrary<string>) {
  const sensor = fc
    .record({ shape: anyShape, offset: anyVec, filter }, { requiredKeys: ['shape'] })
    .filter(hasArea);
  return fc
    .record(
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
        fixedRotation: on,
        surfaceSpeed: between(-10_000, 10_000).filter(Boolean),
        oneWay: on,
        motion: optional({
          travel: anyVec,
          period: between(2, 60),
          spin: between(-100, 100),
          phase: between(0.001, 1),
        }),
        matter: optional({
          inertiaScale: between(0.1, 9),
          centre: anyVec,
          frictionStatic: between(0, 9),
          slop: between(0, 1),
          gravityScale: between(-2, 2),
          keepsMass: on,
        }),
        filter,
        color: anyColor,
        sensors: some(sensor, 2),
      } satisfies Record<keyof BodyTemplate, unknown>,
      { requiredKeys: ['shape', 'sensors'] },
    )
    .map((body) => (hasArea(body) ? body : { ...body, static: true }));
}

const anyLimits = fc.tuple(between(-3, 0), between(0, 3));
const anyGive = optional({
  stiffness: between(0, 1),
  damping: between(0, 1),
  angularStiffness: between(0, 1),
});
const anyRest = { restAngle: between(-100, 100), restOffset: anyVec };

function anyMotor(strength: 'maxTorque' | 'maxForce') {
  return fc.record(
    { speed: between(-100, 100), [strength]: between(0, 1e6), keys: anyKeys },
    { requiredKeys: ['speed', strength] },
  );
}

function anyJoint(body: fc.Arbitrary<string>) {
  const ends = fc.record(
    { a: body, b: body, anchorA: anyVec, anchorB: anyVec, collide: fc.constant(false) },
    { requiredKeys: ['a'] },
  );
  const kinds: Record<Joint['type'], fc.Arbitrary<object>> = {
    pin: optional({
      motor: anyMotor('maxTorque'),
      limits: anyLimits,
      restAngle: anyRest.restAngle,
      matter: anyGive,
    }),
    rod: optional({ matter: anyGive }),
    spring: fc.record({
      length: between(0, 500),
      stiffness: between(0, 500),
      damping: between(0, 5),
    }),
    weld: optional(anyRest),
    slider: optional({
      axis: anyVec.filter(([x, y]) => Math.hypot(x, y) > 0.001),
      motor: anyMotor('maxForce'),
      limits: anyLimits,
      ...anyRest,
    }),
    rope: optional({ length: between(0, 5000), pulleys: some(anyVec) }),
  };
  return fc.tuple(ends, named('type', kinds)).map(([{ b, ...rest }, fields]) => ({
    ...rest,
    ...fields,
    b: b === rest.a ? undefined : b,
  }));
}

function anyRule(filter: fc.Arbitrary<string>) {
  const phases: Record<Rule['on'], fc.Arbitrary<object>> = {
    start: optional({ minSpeed: between(1, 900) }),
    ongoing: optional({ after: between(0.01, 9) }),
    end: fc.constant({}),
  };
  const actions: Record<Rule['do'], fc.Arbitrary<object>> = {
    remove: fc.constant({}),
    shatter: optional({ pieces: fc.integer({ min: 7, max: 20 }) }),
    setFilter: fc.record({ to: filter }),
    count: optional({ count: fc.integer({ min: 1 }), label: anyName }),
  };
  const pair = fc.record({ a: filter, b: filter }, { requiredKeys: ['a'] });
  return fc
    .tuple(pair, named('on', phases), named('do', actions))
    .map((parts): object => Object.assign({}, ...parts));
}

const anyExact = fc.record({
  parts: some(fc.record({ position: anyVec, vertices: some(anyVec), axes: fc.constant([[0, 1]]) })),
  positionPrev: anyVec,
  anglePrev: between(-9, 9),
  deltaTime: between(1, 17),
  mass: between(1, 9),
  inertia: between(1, 9),
});

const anySettings = fc.record(
  {
    title: anyName,
    notes: fc.string({ unit: 'binary' }),
    world: optional({
      engine: fc.constantFrom('matter', 'box2d'),
      gravity: anyVec,
      substeps: fc.integer({ min: 1, max: 16 }),
      fine: on,
      sleep: on,
      newBodyAirDrag: between(0.01, 5),
      matter: optional(
        Object.fromEntries(Object.keys(MATTER_WORLD_DEFAULTS).map((key) => [key, fc.nat(20)])),
      ),
    }),
    categories: fc
      .uniqueArray(
        anyName.filter((name) => categoryNameProblem(name) === null),
        { maxLength: 5 },
      )
      .map((names) => names.map((name, at) => ({ name, bit: (at * 31) % 32 }))),
    underway: optional({
      contacts: some(fc.record({ a: anyName, b: anyName, steps: fc.nat(), fired: some(anyName) })),
      due: some(fc.record({ rule: anyName, body: anyName })),
      counted: some(fc.record({ rule: anyName, times: fc.nat() })),
    }),
    warmStart: fc.record({
      bodies: some(
        fc.record(
          {
            id: anyName,
            positionImpulse: anyVec,
            constraintImpulse: anyVec,
            turn: between(-1, 1),
            exact: anyExact,
          },
          { requiredKeys: ['id'] },
        ),
      ),
      contacts: some(
        fc.record({
          a: anyName,
          b: anyName,
          parts: fc.tuple(fc.nat(3), fc.nat(3)),
          points: some(fc.record({ corner: fc.nat(9), impulse: anyVec }), 2),
        }),
      ),
    }),
    knife: fc.record(
      { mask: anyBits, static: fc.boolean(), swipe: fc.boolean() },
      { requiredKeys: [] },
    ),
    plots: some(
      fc.record({
        quantities: fc.subarray([...QUANTITIES], { minLength: 1 }),
        bodies: some(anyName),
        joints: some(anyName),
        total: fc.boolean(),
        firstSeconds: fc.integer({ min: 1, max: 60 }),
      }),
    ),
    trials: anyTrials,
    player: anyPlayer,
    overlays: fc.record(
      { grid: fc.boolean(), ruler: fc.tuple(anyVec, anyVec), follow: anyName, forces: on },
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
      scatter: fc.option(anyScatter, { nil: undefined, freq: 2 }),
    };
    return fc
      .record({
        bodies: fc.array(template, { minLength: ids.length, maxLength: ids.length }),
        joints: some(anyJoint(fc.constantFrom(...ids)), 6),
        forces: some(anyForce(fc.constantFrom(...ids))),
        rules: some(anyRule(filter)),
        controls: fc.option(some(anyControl(fc.constantFrom(...ids))), { nil: undefined, freq: 2 }),
        emitters: some(fc.record({ ...timing, body: template.filter(hasArea) }), 2),
        expectations: some(fc.record({ a: filter, b: filter, collide: fc.boolean() })),
      })
      .map(({ bodies, joints, emitters, expectations, rules, forces, controls }) =>
        parseScene({
          version: 1,
          ...settings,
          filters,
          expectations,
          controls,
          rules: rules.map((rule, at) => ({ ...rule, id: `rule ${at}` })),
          bodies: bodies.map((body, at) => ({
            ...withSensorIds(body, `body ${at}`),
            ...(forces.some((one) => one.type === 'fluid' && one.body === ids[at]) && {
              sensor: true,
            }),
            id: ids[at],
            emitter: at < emitters.length ? `emitter ${at}` : undefined,
          })),
          joints: joints.map((joint, at) => ({ ...joint, id: `joint ${at}` })),
          forces: forces.map((force, at) => ({ ...force, id: `force ${at}` })),
          emitters: emitters.map((emitter, at) => ({
            ...emitter,
            id: `emitter ${at}`,
            body: withSensorIds(emitter.body, `emitter ${at}`),
          })),
        }),
      );
  });
