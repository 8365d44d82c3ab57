import Matter from 'matter-js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { rulerReading } from '../canvas/layers/ruler';
import { unitsStore } from '../canvas/state/units';
import { angleText, velocityText } from '../canvas/tools/readouts';
import { QUANTITIES } from '../scene/model/measures';
import { fromScene, MATTER, METRIC, toScene } from '../scene/model/unit-systems';
import { viewBody } from '../scene/view/view';
import { sampleValue } from '../sim/measure/sample';
import { simulate } from '../sim/testing/simulation';
import { watchSamples } from '../sim/testing/watch-samples';
import { fieldUnit } from './inspector/units';
import { numberFromText, numberToText } from './kit/number-text';
import { quantityText } from './plots/quantities';

const THROW = {
  world: { gravity: [30, 981], substeps: 1 },
  plots: [{ quantities: QUANTITIES, bodies: ['crate'] }],
  bodies: [
    {
      id: 'crate',
      shape: { type: 'box', width: 80, height: 50 },
      position: [-120, -172],
      angle: 0.4,
      velocity: [350, -500],
      angularVelocity: 2.5,
      density: 0.00237,
      airDrag: 0.5,
    },
  ],
};

/** The number that the inspector writes, to its last digit and no further. */
function inField(units, kind, value, vertical = false) {
  const unit = fieldUnit(units, kind, vertical);
  return Number(numberToText(fromScene(value, unit), unit));
}

/** The throw, and what a plot reads of it at a step. */
async function openThrow(changes = {}) {
  const simulation = await simulate({ ...THROW, bodies: [{ ...THROW.bodies[0], ...changes }] });
  const samples = watchSamples(simulation.session, simulation.session.start.plots);
  const sampled = (quantity, step) => sampleValue(samples().plots.rows[step], 0, quantity);
  return { simulation, sampled };
}

describe.each([METRIC, MATTER])('in $name units', (units) => {
  test.each([
    ['x', 'coordinate', (body) => body.position[0], false],
    ['height', 'coordinate', (body) => body.position[1], true],
    ['velocityX', 'velocity', (body) => body.velocity[0], false],
    ['velocityUp', 'velocity', (body) => body.velocity[1], true],
    ['angle', 'angle', (body) => body.angle, false],
    ['spin', 'spin', (body) => body.angularVelocity, false],
  ])('a plot of %s agrees with the inspector', async (quantity, kind, read, vertical) => {
    const { simulation, sampled } = await openThrow();
    const body = viewBody(simulation.step(10).view(), 'crate');
    const { unit, factor } = quantityText(quantity, units);
    const field = fieldUnit(units, kind, vertical);
    expect(unit).toBe(field.symbol);
    expect(sampled(quantity, 10) * factor).toBeCloseTo(fromScene(read(body), field), 4);
  });
});

test.each([
  [METRIC, ['5.00 m · 36.9°', '5.00 m/s, 36.9° up', '3.00 m/s, level', '−90°']],
  [
    MATTER,
    ['500 px · 0.644 rad', '8.33 px/step, 0.644 rad up', '5.00 px/step, level', '−1.571 rad'],
  ],
])('the canvas follows the switch', (units, expected) => {
  unitsStore.setState(units, true);
  onTestFinished(() => unitsStore.setState(METRIC, true));
  const ruler = rulerReading([
    [0, 0],
    [400, -300],
  ]);
  const readings = [velocityText([400, -300]), velocityText([-300, 0]), angleText(-Math.PI / 2)];
  expect([ruler, ...readings]).toEqual(expected);
});

test('typed amounts reach the scene without rounding noise', () => {
  expect(toScene(1.1, fieldUnit(METRIC, 'size'))).toBe(110);
  expect(toScene(-9.81, fieldUnit(METRIC, 'gravity', true))).toBe(981);
  expect(toScene(0, fieldUnit(METRIC, 'gravity', true))).toBe(0);
  expect(toScene(30, fieldUnit(METRIC, 'density'))).toBe(0.003);
  expect(toScene(0.01, fieldUnit(MATTER, 'airDrag'))).toBe(0.6);
});

describe("Matter's units, copied into a game on stock Matter.js,", () => {
  const copied = (kind, value) => inField(MATTER, kind, value);
  const copiedVector = (kind, [x, y]) => ({
    x: copied(kind, x),
    y: inField(MATTER, kind, y, true),
  });

  function game({ shape, position, angle, velocity, angularVelocity, density, airDrag }, gravity) {
    const engine = Matter.Engine.create();
    Object.assign(engine.gravity, copiedVector('gravity', gravity));
    const { x, y } = copiedVector('coordinate', position);
    const size = [copied('size', shape.width), copied('size', shape.height)];
    const body = Matter.Bodies.rectangle(x, y, ...size, {
      angle: copied('angle', angle),
      density: copied('density', density),
      frictionAir: copied('airDrag', airDrag),
    });
    Matter.Body.setVelocity(body, copiedVector('velocity', velocity));
    Matter.Body.setAngularVelocity(body, copied('spin', angularVelocity));
    Matter.Composite.add(engine.world, body);
    return { body, update: () => Matter.Engine.update(engine, 1000 / 60) };
  }

  test('give the same mass and the same flight, which the plots read as the game does', async () => {
    const { simulation, sampled } = await openThrow();
    const { body, update } = game(THROW.bodies[0], THROW.world.gravity);
    expect(body.mass).toBeCloseTo(copied('mass', simulation.body('crate').mass), 9);

    for (let step = 0; step < 120; step++) update();
    simulation.step(120);
    const plotted = (quantity) => sampled(quantity, 120) * quantityText(quantity, MATTER).factor;
    const velocity = Matter.Body.getVelocity(body);
    expect(plotted('x')).toBeCloseTo(body.position.x, 1);
    expect(plotted('height')).toBeCloseTo(body.position.y, 1);
    expect(plotted('angle')).toBeCloseTo(body.angle, 3);
    expect(plotted('velocityX')).toBeCloseTo(velocity.x, 2);
    expect(plotted('velocityUp')).toBeCloseTo(velocity.y, 2);
    expect(plotted('spin')).toBeCloseTo(Matter.Body.getAngularVelocity(body), 5);
    expect(plotted('momentumUp')).toBeCloseTo(body.mass * velocity.y, 1);
  });

  test("give, from the slope of a plot of momentum, the force for Matter's applyForce", async () => {
    const { simulation, sampled } = await openThrow({ airDrag: 0 });
    simulation.step(60);
    const slope = (quantity) =>
      (sampled(quantity, 60) - sampled(quantity, 0)) * quantityText(quantity, MATTER).slopeFactor;
    const force = { x: slope('momentumX'), y: slope('momentumUp') };

    const { body, update } = game({ ...THROW.bodies[0], airDrag: 0 }, [0, 0]);
    for (let step = 0; step < 60; step++) {
      Matter.Body.applyForce(body, body.position, force);
      update();
    }
    const [x, y] = simulation.body('crate').position;
    expect(body.position).toEqual({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
  });
});

test.each([METRIC, MATTER])(
  'in $name units, a field refuses an absurd number in its own terms',
  (units) => {
    for (const kind of ['density', 'mass', 'velocity', 'spin', 'gravity', 'ratio', 'stiffness']) {
      const unit = fieldUnit(units, kind);
      const most = `Must be at most 1000000000 ${unit.symbol}`.trim();
      expect(() => numberFromText('1e308', unit, unit.symbol)).toThrow(`${most}.`);
    }
    expect(() => numberFromText('1e-300', fieldUnit(units, 'density'))).toThrow('at least 1e-9.');
  },
);
